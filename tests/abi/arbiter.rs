//! Adjudicating, aborting and reopening, wrong claims, and the Termination tag.

use crate::host::*;
use crate::reader::*;

const MATE: &str = "f3 e5 g4 Qh4#";
const OPEN: (i32, i32) = (CHESS_STATUS_IN_PROGRESS, CHESS_ENDING_NONE);
const MATED: (i32, i32) = (CHESS_STATUS_BLACK_WON, CHESS_ENDING_CHECKMATE);
const ABORTED: (i32, i32) = (CHESS_STATUS_DRAW, CHESS_ENDING_ABORTED);
const THREEFOLD: i32 = CHESS_ENDING_THREEFOLD_REPETITION;

fn after(moves: &str) -> Game {
    let game = Game::at(START);
    game.play(moves);
    game
}

fn with_named_endings(pgn: &str) -> Game {
    read_with(pgn, |reader| chess_reader_set_named_endings(reader, 1)).remove(0).0.unwrap()
}

fn termination(game: &Game) -> String {
    game.written_tag("Termination").unwrap_or_default()
}

#[test]
fn an_adjudication_sets_any_result_and_reads_back_with_it() {
    for status in CHESS_STATUS_WHITE_WON..=CHESS_STATUS_DRAW {
        let games = [
            after(""),
            after(MATE),
            after("e4"),
            Game::at("7k/5Q2/6K1/8/8/8/8/8 b"),
            Game::at("k7/8/K7/8/8/8/8/8 w"),
            Game::from_pgn("[Result \"1-0\"][Termination \"Time forfeit\"] e4"),
        ];
        chess_game_resign(games[2].0, CHESS_WHITE);
        for game in games {
            let wanted = (status, CHESS_ENDING_ADJUDICATION);
            assert_eq!((chess_game_adjudicate(game.0, status), game.outcome()), (0, wanted));
            assert_eq!((game.reloaded().outcome(), game.save()[4]), (wanted, 2));
            assert_eq!((termination(&game), game.legal_moves()), ("adjudication".into(), vec![]));
            let read = Game::from_pgn(&game.pgn()).reloaded();
            assert_eq!((read.outcome().0, read.pgn()), (status, game.pgn()));
            assert_eq!(with_named_endings(&game.pgn()).outcome(), wanted);
        }
    }
    for status in [CHESS_STATUS_IN_PROGRESS, 4, -1] {
        assert_eq!(chess_game_adjudicate(after("").0, status), CHESS_ERROR_BAD_ARGUMENT);
    }
}

#[test]
fn an_adjudication_belongs_to_the_last_point() {
    let game = after("e4 e5 Nf3");
    chess_game_undo(game.0);
    chess_game_adjudicate(game.0, CHESS_STATUS_DRAW);
    chess_game_undo(game.0);
    assert_eq!(
        (game.outcome(), chess_game_last_ply(game.0), termination(&game)),
        (OPEN, 2, "".into())
    );
    chess_game_redo(game.0);
    assert_eq!(game.outcome(), (CHESS_STATUS_DRAW, CHESS_ENDING_ADJUDICATION));
}

#[test]
fn only_an_adjudicated_record_overrules_its_board() {
    let read = |tags: &str, result| Game::from_pgn(&format!("{tags} {MATE} {result}"));
    let recorded = (CHESS_STATUS_WHITE_WON, CHESS_ENDING_RECORDED);
    for (tags, result, wanted, version) in [
        ("[Termination \"Adjudication \"]", "1-0", recorded, 2),
        ("[Termination \"adjudication\"]", "0-1", MATED, 1),
        ("[Termination \"adjudication\"]", "*", MATED, 1),
        ("[Termination \"normal\"]", "1-0", MATED, 1),
        ("", "1-0", MATED, 1),
    ] {
        let game = read(tags, result);
        assert_eq!(
            (game.reloaded().outcome(), game.save()[4]),
            (wanted, version),
            "{tags} {result}"
        );
    }
    let game = read("[Termination \"adjudication\"]", "1-0");
    game.set_tag("Termination", "death");
    chess_game_set_mode(game.0, CHESS_MODE_STUDY);
    assert_eq!((game.outcome(), Game::from_pgn(&game.pgn()).outcome()), (MATED, recorded));
    chess_game_set_mode(game.0, CHESS_MODE_PLAY);
    assert_eq!((chess_game_reopen(game.0), game.outcome(), game.save()[4]), (0, MATED, 1));
}

#[test]
fn an_aborted_study_that_plays_on_to_mate_is_won_as_its_record_would_be_read() {
    let game = after("f3 e5");
    assert_eq!([chess_game_abort(game.0), chess_game_set_mode(game.0, CHESS_MODE_STUDY)], [0; 2]);
    assert_eq!(game.play("g4").movetext(), "1. f3 e5 2. g4 *");
    let pgn = game.play("Qh4#").reloaded().pgn();
    assert_eq!(chess_game_result(game.0), CHESS_STATUS_BLACK_WON);
    assert_eq!(Game::from_pgn(&pgn).pgn(), pgn);
}

#[test]
fn an_aborted_game_is_over_without_a_result() {
    let game = after("e4");
    game.set_tag("Result", "0-0");
    assert_eq!((chess_game_abort(game.0), game.reloaded().outcome()), (0, ABORTED));
    let written = (game.written_tag("Result").unwrap(), termination(&game), game.movetext());
    assert_eq!(written, ("*".into(), "abandoned".into(), "1. e4 *".into()));
    assert_eq!(
        [Game::from_pgn(&game.pgn()).outcome(), with_named_endings(&game.pgn()).outcome()],
        [OPEN, ABORTED]
    );
    for over in [game, after(MATE)] {
        assert_eq!(
            [chess_game_abort(over.0), chess_game_play(over.0, mv("e7e5"))],
            [CHESS_ERROR_GAME_OVER; 2]
        );
    }
}

#[test]
fn reopening_removes_a_declared_or_recorded_result_and_nothing_else() {
    let ends: [fn(chess_game) -> i32; _] = [
        |game| chess_game_resign(game, 0),
        |game| chess_game_flag_fall(game, 1),
        |game| chess_game_abort(game),
        |game| chess_game_adjudicate(game, CHESS_STATUS_DRAW),
        |game| chess_game_offer_draw(game, 0) + chess_game_accept_draw(game, 1),
    ];
    for (end, ply) in ends.into_iter().flat_map(|end| [(end, 2), (end, 1)]) {
        let [game, plain] = [(); 2].map(|()| Game::from_pgn("[A \"b\"] e4 {c} (d4) e5"));
        assert_eq!(end(game.0), 0);
        assert_eq!([&game, &plain].map(|game| chess_game_go_to(game.0, ply)), [0; 2]);
        assert_eq!((chess_game_reopen(game.0), game.save()), (0, plain.save()));
        assert_eq!(chess_game_reopen(game.0), CHESS_ERROR_NOT_FOUND);
    }
    let game = Game::from_pgn("[Result \"1-0\"][Termination \"Normal\"] e4");
    assert_eq!((chess_game_reopen(game.0), termination(&game)), (0, "".into()));
    assert_eq!(game.play("e5").written_tag("Result").unwrap(), "*");

    let game = after(MATE);
    assert_eq!(chess_game_reopen(game.0), CHESS_ERROR_NOT_FOUND);
    chess_game_adjudicate(game.0, CHESS_STATUS_DRAW);
    assert_eq!((chess_game_reopen(game.0), game.outcome()), (0, MATED));
}

#[test]
fn a_game_with_clocks_or_the_setting_is_written_with_its_termination() {
    let asked = || {
        let game = after("");
        assert_eq!(chess_game_set_writes_termination(game.0, 1), 0);
        game.reloaded()
    };
    for make in [asked, || Game::timed("60")] {
        let games = [(); 5].map(|()| make());
        games[1].play(MATE);
        chess_game_resign(games[2].0, 0);
        chess_game_flag_fall(games[3].0, 0);
        chess_game_abort(games[4].0);
        assert_eq!(
            games.each_ref().map(termination),
            ["unterminated", "normal", "normal", "time forfeit", "abandoned"]
        );
    }
    let game = asked();
    assert_eq!((chess_game_set_writes_termination(game.0, 0), game.save()), (0, after("").save()));
    assert_eq!(chess_game_set_writes_termination(game.0, 2), CHESS_ERROR_BAD_ARGUMENT);
}

#[test]
fn a_hosts_own_termination_stays_unless_it_contradicts_the_ending() {
    let adjudicate: fn(_) -> _ = |game| chess_game_adjudicate(game, CHESS_STATUS_WHITE_WON);
    let flag = |game| chess_game_flag_fall(game, CHESS_BLACK);
    let cases = [
        (adjudicate, "rules infraction", "rules infraction"),
        (adjudicate, "Ann won on time", "adjudication"),
        (flag, "Ann won on time", "Ann won on time"),
        (flag, "Time forfeit", "Time forfeit"),
        (flag, "Normal", "time forfeit"),
        (flag, "unterminated", "time forfeit"),
    ];
    for (end, own, wanted) in cases {
        let game = Game::timed("60");
        assert_eq!([game.set_tag("Termination", own), end(game.0)], [0; 2]);
        assert_eq!(termination(&game), wanted);
    }
    let record = Game::from_pgn("[Termination \"Time forfeit\"] e4 1-0");
    chess_game_set_writes_termination(record.0, 1);
    assert_eq!(termination(&record), "Time forfeit");
}

#[test]
fn a_setting_gives_a_record_the_ending_that_its_termination_names() {
    for (tag, result, ending) in [
        ("Time forfeit", "0-1", CHESS_ENDING_TIMEOUT),
        ("time forfeit", "1/2-1/2", CHESS_ENDING_TIMEOUT),
        ("time forfeit", "*", CHESS_ENDING_NONE),
        ("adjudication", "1/2-1/2", CHESS_ENDING_ADJUDICATION),
        ("Abandoned", "*", CHESS_ENDING_ABORTED),
        ("Abandoned", "1-0", CHESS_ENDING_RECORDED),
        ("Normal", "1-0", CHESS_ENDING_RECORDED),
        ("Unterminated", "*", CHESS_ENDING_NONE),
        ("Åsa won on time", "1-0", CHESS_ENDING_TIMEOUT),
        ("Åsa won by resignation", "1-0", CHESS_ENDING_RESIGNATION),
        ("Game drawn by agreement", "1/2-1/2", CHESS_ENDING_AGREEMENT),
        ("Game drawn by agreement", "1-0", CHESS_ENDING_RECORDED),
        ("Game drawn by repetition", "1/2-1/2", THREEFOLD),
        ("Game drawn by timeout vs insufficient material", "1/2-1/2", CHESS_ENDING_TIMEOUT),
        ("", "1-0", CHESS_ENDING_RECORDED),
    ] {
        let pgn = format!("[Termination \"{tag}\"] e4 {result}");
        let (named, plain) = (with_named_endings(&pgn), Game::from_pgn(&pgn));
        assert_eq!((named.reloaded().outcome().1, named.pgn()), (ending, plain.pgn()), "{pgn}");
        assert_eq!(plain.outcome().1, if result == "*" { 0 } else { CHESS_ENDING_RECORDED });
    }
    assert_eq!(
        with_named_endings(&format!("[Termination \"time forfeit\"] {MATE} 1-0")).outcome(),
        MATED
    );
}

#[test]
fn a_wrong_claim_is_an_offer_and_its_move_is_played() {
    let claim = |game: &Game, color, intended| {
        chess_game_claim_or_offer_draw(game.0, color, THREEFOLD, intended)
    };
    let agreed = (CHESS_STATUS_DRAW, CHESS_ENDING_AGREEMENT);
    for (intended, ply) in [(CHESS_NO_MOVE, 2), (mv("g1f3"), 3)] {
        let game = after("e4 e5");
        assert_eq!(
            [claim(&game, 0, intended), chess_game_ply(game.0), chess_game_draw_offer(game.0)],
            [0, ply, 0]
        );
        assert_eq!((chess_game_accept_draw(game.0, CHESS_BLACK), game.outcome()), (0, agreed));
    }

    let game = after("e4 e5");
    chess_game_offer_draw(game.0, CHESS_BLACK);
    let before = game.save();
    assert_eq!(claim(&game, CHESS_BLACK, CHESS_NO_MOVE), CHESS_ERROR_WRONG_TURN);
    assert_eq!((claim(&game, 0, mv("e4e5")), game.save()), (CHESS_ERROR_PATH_BLOCKED, before));
    assert_eq!((claim(&game, 0, mv("g1f3")), game.outcome(), game.history().len()), (0, agreed, 2));
    assert_eq!(claim(&game, 0, CHESS_NO_MOVE), CHESS_ERROR_GAME_OVER);

    let game = after("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1");
    assert_eq!((claim(&game, 1, mv("f6g8")), game.outcome()), (1, (CHESS_STATUS_DRAW, THREEFOLD)));
    let game = after("f3 e5 g4");
    assert_eq!((claim(&game, 1, mv("d8h4")), game.reloaded().outcome()), (0, MATED));
}
