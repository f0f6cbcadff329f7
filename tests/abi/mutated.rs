//! The fuzzer's exercises, on seeded mutations of their samples.

use std::panic::catch_unwind;

use crate::exercises::EXERCISES;
use crate::mutation::mutations;

fn exercise(name: &str, rounds: usize) {
    let exercise = EXERCISES.iter().find(|exercise| exercise.name == name).unwrap();
    for input in mutations(&(exercise.samples)()).take(rounds) {
        let passed = catch_unwind(|| (exercise.check)(&input)).is_ok();
        assert!(passed, "b\"{}\"", input.escape_ascii());
    }
}

#[test]
fn any_fen_is_refused_or_sound() {
    exercise("fen", 3000);
}

#[test]
fn any_move_text_is_refused_or_legal() {
    exercise("move", 20_000);
}

#[test]
fn any_board_is_refused_or_sound() {
    exercise("board", 1000);
}

#[test]
fn any_pgn_is_refused_or_sound() {
    exercise("pgn", 4000);
}

#[test]
fn any_epd_is_refused_or_sound() {
    exercise("epd", 5000);
}

#[test]
fn any_save_is_refused_or_sound() {
    exercise("save", 10_000);
}

#[test]
fn any_sequence_of_calls_agrees_with_the_model() {
    exercise("calls", 200);
}

#[test]
fn any_timed_session_agrees_with_a_naive_clock() {
    exercise("clocks", 150);
}

#[test]
fn any_session_on_a_study_agrees_with_a_naive_tree() {
    exercise("study", 400);
}

/// Mutation testing leaves slow tests out.
#[test]
fn the_first_of_those_sessions_agree() {
    exercise("study", 25);
}
