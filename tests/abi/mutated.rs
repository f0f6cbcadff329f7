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
fn any_filtered_table_has_the_games_that_a_reader_gives() {
    exercise("table", 500);
}

#[test]
fn any_time_control_is_refused_or_sound() {
    exercise("control", 2000);
}

#[test]
fn any_book_is_refused_or_sound() {
    exercise("book", 1000);
}

#[test]
fn any_list_of_openings_is_refused_or_sound() {
    exercise("openings", 2000);
}

#[test]
fn any_endgame_table_is_refused_or_gives_values_in_range() {
    exercise("tablebase", 1000);
}

#[cfg(unix)]
#[test]
fn any_output_of_an_engine_gives_legal_lines_or_an_error() {
    exercise("engine", 100);
}

#[test]
fn any_sequence_of_calls_keeps_the_conventions() {
    exercise("calls", 400);
}

#[test]
fn any_session_of_play_agrees_with_the_model() {
    exercise("play", 200);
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
