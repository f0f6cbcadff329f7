//! A comment's prose, its commands, and what stands before a move.

use crate::host::*;

const BAD_ARGUMENT: i32 = CHESS_ERROR_BAD_ARGUMENT;
const NOT_FOUND: i32 = CHESS_ERROR_NOT_FOUND;

fn commented(comment: &str) -> Game {
    Game::from_pgn(&format!("e4 {{{comment}}}"))
}

fn command(game: &Game, name: &str) -> Result<String, i32> {
    text!(chess_game_command(game.0, 0, 1, c(name).as_ptr()))
}

#[test]
fn prose_is_a_comment_without_its_commands() {
    for (comment, prose) in [
        ("best [%eval 0.2] by\ntest [%clk 1][%x]", "best by\ntest"),
        ("[%tqu \"En\",\"why [not]?\",e2e4] é", "é"),
        ("[see 5] [% a] [%b. c] [%d [%clk 1] [%e", "[see 5] [% a] [%b. c] [%d [%e"),
        ("[%a \"open] b", "b"),
        ("[%a 5\"] and 6\"]", "and 6\"]"),
    ] {
        assert_eq!(text!(chess_game_prose(commented(comment).0, 0, 1)).unwrap(), prose);
    }
}

#[test]
fn editing_the_prose_keeps_the_commands_and_can_add_none() {
    let game = commented("best [%eval 0.2] by test} {[%clk 0:01:00]");
    assert_eq!(game.set_prose(0, 1, " risky [%"), 0);
    assert_eq!(game.set_prose(0, 1, "a [%clk 9:00:00]"), BAD_ARGUMENT);
    assert_eq!(game.comment(0, 1).unwrap(), "[%eval 0.2] [%clk 0:01:00] risky [%");
    assert_eq!([game.set_prose(0, 1, ""), game.set_prose(0, 2, "a")], [0, NOT_FOUND]);
    assert_eq!(game.comment(0, 1).unwrap(), "[%eval 0.2] [%clk 0:01:00]");
}

#[test]
fn any_command_is_read_set_and_removed_by_name() {
    let game = commented("a [%ts 1] b [%tsx] [%ts\n2 ]");
    let set = |name, operand| unsafe {
        chess_game_set_command(game.0, 0, 1, c(name).as_ptr(), c(operand).as_ptr())
    };
    let remove = |name| unsafe { chess_game_remove_command(game.0, 0, 1, c(name).as_ptr()) };
    let found = ["ts", "tsx", "t", "%ts"].map(|name| command(&game, name));
    assert_eq!(text!(chess_game_command(game.0, 1, 1, c"ts".as_ptr())), Err(NOT_FOUND));
    assert_eq!(found, [Ok("1".into()), Ok("".into()), Err(NOT_FOUND), Err(BAD_ARGUMENT)]);
    for (name, operand) in
        [("", "1"), ("a b", "1"), ("a", "1] [%clk 2"), ("a", "["), ("a", "\"open")]
    {
        assert_eq!(set(name, operand), BAD_ARGUMENT, "{name} {operand}");
    }
    assert_eq!(
        [set("ts", "\"[é]\",3"), remove("tsx"), remove("tsx"), set("new", "")],
        [0, 1, 0, 0]
    );
    assert_eq!(game.comment(0, 1).unwrap(), "[%new] [%ts \"[é]\",3] a b");
    assert_eq!(command(&Game::from_pgn(&game.pgn()), "ts").unwrap(), "\"[é]\",3");
}

#[test]
fn removing_a_command_that_is_absent_changes_nothing() {
    let game = commented("a} {b");
    let saved = game.save();
    assert_eq!(unsafe { chess_game_remove_command(game.0, 0, 1, c"clk".as_ptr()) }, 0);
    assert_eq!(game.save(), saved);
}

#[test]
fn arrows_and_marked_squares_are_read_as_numbers() {
    let [e2, e4, f7] = ["e2", "e4", "f7"].map(square);
    for (comment, wanted) in [
        ("none [%cal ]", Ok(vec![])),
        ("[%csl Rf7][%cal Ge2e4]", Ok(vec![CHESS_ARROW_RED, f7, f7, CHESS_ARROW_GREEN, e2, e4])),
        ("[%cal ye2e4,\nBE4E2,]", Ok(vec![CHESS_ARROW_YELLOW, e2, e4, CHESS_ARROW_BLUE, e4, e2])),
        ("[%csl Oe2] a [%csl Ce4]", Ok(vec![CHESS_ARROW_ORANGE, e2, e2, CHESS_ARROW_CYAN, e4, e4])),
        ("[%cal Xe2e4]", Err(CHESS_ERROR_SYNTAX)),
        ("[%cal Ge2e9]", Err(CHESS_ERROR_SYNTAX)),
        ("[%cal Geé4]", Err(CHESS_ERROR_SYNTAX)),
    ] {
        assert_eq!(list!(chess_game_arrows(commented(comment).0, 0, 1)), wanted, "{comment}");
    }
}

#[test]
fn setting_arrows_replaces_them_all_and_leaves_the_rest() {
    let game = Game::from_pgn("e4 {a [%cal junk] [%clk 1]} (d4) {[%csl Ga1] b} e5");
    let set = |triples: &[i32]| unsafe {
        chess_game_set_arrows(game.0, 0, 1, triples.as_ptr(), triples.len() as i32)
    };
    assert_eq!(
        [set(&[0, 1]), set(&[6, 1, 2]), set(&[0, 1, 64])],
        [BAD_ARGUMENT, BAD_ARGUMENT, CHESS_ERROR_OFF_BOARD]
    );
    assert_eq!(set(&[0, 12, 28, 1, 53, 53, 3, 6, 21]), 0);
    assert_eq!(game.comment(0, 1).unwrap(), "[%csl Rf7][%cal Ge2e4,Bg1f3] a [%clk 1] b");
    assert_eq!(
        (set(&[]), &*game.movetext()),
        (0, "1. e4 { a [%clk 1] } ( 1. d4 ) { b } 1... e5 *")
    );
}

#[test]
fn a_comment_after_a_variation_stays_before_the_next_move() {
    for (record, written) in [
        ("e4 {a} (d4) {b} e5", "1. e4 { a } ( 1. d4 ) { b } 1... e5 *"),
        ("e4 (d4 (c4) {a} {b} d5) e5", "1. e4 ( 1. d4 ( 1. c4 ) { a b } 1... d5 ) 1... e5 *"),
        ("e4 (d4) {a} (c4) {b} e5", "1. e4 { a } ( 1. d4 ) ( 1. c4 ) { b } 1... e5 *"),
        ("e4 {a} (d4 (c4) {b}) {c}", "1. e4 { a c } ( 1. d4 { b } ( 1. c4 ) ) *"),
        ("e4 {a} () {b} e5", "1. e4 { a b } 1... e5 *"),
    ] {
        let game = Game::from_pgn(record);
        assert_eq!(
            [game.movetext(), Game::restore(&game.save()).unwrap().movetext()],
            [written; 2]
        );
    }
}

#[test]
fn the_two_parts_of_a_comment_are_read_together_and_changed_apart() {
    let game = Game::from_pgn("e4 {a} (d4) {b [%clk 1]} e5");
    let parts =
        || [text!(chess_game_prose(game.0, 0, 1)), text!(chess_game_prose_before(game.0, 0, 1))];
    assert_eq!(parts(), [Ok("a".into()), Ok("b".into())]);
    assert_eq!([game.set_prose(0, 1, "c"), game.set_prose_before(0, 1, "d")], [0, 0]);
    assert_eq!(chess_game_set_metric(game.0, 0, 1, CHESS_METRIC_CLOCK, 2000), 0);
    assert_eq!(game.comment(0, 1).unwrap(), "c [%clk 0:00:02] d");
    assert_eq!(game.set_prose_before(0, 2, "no move"), NOT_FOUND);
    assert_eq!((game.set_comment(0, 1, "e"), parts()), (0, [Ok("e".into()), Ok("".into())]));
}

#[test]
fn a_metric_is_found_in_any_of_a_points_comments() {
    for record in ["e4 {[%eval 0.1]} {[%clk 0:00:01]} e5", "e4 (d4) {[%clk 0:00:01]} e5"] {
        assert_eq!(Game::from_pgn(record).clock_at(1), Some(1000), "{record}");
    }
}

#[test]
fn play_mode_keeps_a_whole_comment_when_it_hides_or_drops_the_next_move() {
    let game = Game::from_pgn("e4 {a} (d4) {b} e5");
    chess_game_undo(game.0);
    let truncated = Game(chess_game_clone(game.0));
    assert_eq!(game.movetext(), "1. e4 { a b } ( 1. d4 ) *");
    assert_eq!(game.play("c5").movetext(), "1. e4 { a b } ( 1. d4 ) 1... c5 *");
    chess_game_truncate(truncated.0);
    assert_eq!(truncated.movetext(), "1. e4 { a } ( 1. d4 ) *");
    assert_eq!(truncated.set_comment(0, 0, &"x".repeat((16 << 20) - 1)), 0);
}
