//! Merging one game into another.

use crate::host::*;

fn merged(records: &[&str]) -> String {
    let study = Game::study(records[0]);
    for record in &records[1..] {
        let other = Game::from_pgn(record);
        let saved = other.save();
        assert_eq!((chess_game_merge(study.0, other.0), other.save()), (0, saved));
    }
    study.movetext()
}

#[test]
fn common_moves_are_shared_and_the_result_stays() {
    assert_eq!(
        merged(&["e4 e5 1-0", "e4 c5 (e5 Nf3) Nf3 0-1", "d4 (e4 c5 c3) *"]),
        "1. e4 ( 1. d4 ) 1... e5 ( 1... c5 2. Nf3 ( 2. c3 ) ) 2. Nf3 1-0"
    );
}

#[test]
fn no_comment_or_nag_is_lost_and_none_is_repeated() {
    let other = "{t} e4 $1 $14 {good} {[%clk 1]} ($142 {x} d4) {y} e5";
    assert_eq!(
        merged(&["{s} e4 $1 {not good} (d4) e5", other, other]),
        "{ s t } 1. e4 $1 $14 { not good good [%clk 1] } ( $142 { x } 1. d4 ) { y } 1... e5 *"
    );
    assert_eq!(merged(&["d4 e5", "e4 ($142 {x} d4)"]), "{ x } 1. d4 $142 ( 1. e4 ) 1... e5 *");
    assert_eq!(merged(&["e4 {a\nb}", "e4 {a} {b}"]), "1. e4 { a b } *");
    assert_eq!(merged(&["e4 {a b}", "e4 {ab}"]), "1. e4 { a b ab } *");
}

#[test]
fn a_game_merged_into_an_empty_study_or_into_itself_is_the_same() {
    let record = "{s} e4 $1 {a} ({b} d4 (c4 $2) d5) {c} e5 (-- d4) Nf3 *";
    let study = Game::study(record);
    let (saved, wanted) = (study.save(), study.movetext());
    assert_eq!((chess_game_merge(study.0, study.0), study.save()), (0, saved));
    assert_eq!(
        merged(&["*", record]),
        wanted.replace("d4 ( 1. c4 $2 ) 1... d5 )", "d4 d5 ) ( 1. c4 $2 )")
    );
}

#[test]
fn a_game_in_play_mode_is_merged_as_far_as_its_current_point() {
    let (study, other) = (Game::study("*"), Game::from_pgn("e4 {a} (d4) {b} e5"));
    chess_game_go_to(other.0, 1);
    assert_eq!(chess_game_merge(study.0, other.0), 0);
    assert_eq!((study.movetext(), study.point()), (other.movetext(), (0, 0)));
}

#[test]
fn a_merge_that_is_refused_changes_nothing() {
    let study = Game::study("e4 e5 (c5) (e6)");
    assert_eq!(study.set_comment(0, 1, &"x".repeat(9 << 20)), 0);
    let (saved, wordy) = (study.save(), Game::from_pgn("e4 $1 (d4 d5) e5 Nf3 {a} (f4) Nc6"));
    assert_eq!(wordy.set_comment(0, 4, &"y".repeat(9 << 20)), 0);
    for (other, error) in [
        (Game::at(KIWIPETE), CHESS_ERROR_WRONG_START),
        (Game::new(CHESS_RULES_CHESS960), CHESS_ERROR_WRONG_START),
        (wordy, CHESS_ERROR_LIMIT),
    ] {
        assert_eq!(chess_game_merge(study.0, other.0), error);
        assert!(study.save() == saved && study.moves_of_tree().len() == 4);
    }
    let renumbered = Game::at(&START.replace("0 1", "0 9"));
    assert_eq!(chess_game_merge(study.0, renumbered.play("d4").0), 0);
    assert_eq!(list!(chess_game_variations(study.0, 0, 0)), Ok(vec![3]));
}
