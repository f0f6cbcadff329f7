//! Who can still win, and what that means for a flag fall, a resignation and a dead position.

use crate::exercises::winnable::{judge, mates};
use crate::host::*;

const LOCKED: &str = "4k3/8/8/p2p2p1/P2P2P1/8/8/4K3 w - - 0 1";
const DRAW: i32 = CHESS_STATUS_DRAW;

/// Who can win, whether that is plain without a search, and the position. They are model-labelled.
const CASES: &[(&str, bool, &str)] = &[
    ("WB", false, START),
    ("WB", false, KIWIPETE),
    ("--", true, LOCKED),
    // A king walks through the gap, or a knight jumps the wall.
    ("WB", false, "4k3/8/8/p2p3p/P2P3P/8/8/4K3 w"),
    ("WB", false, "4k3/8/8/p2p2p1/P2P2P1/8/8/1N2K3 w"),
    // Bishops that never meet a pawn, and one that does.
    ("--", true, "2b1k3/8/8/1p1p1p1p/1P1P1P1P/8/8/B3K3 b"),
    ("WB", false, "2b1k3/8/8/1p1p1p1p/1P1P1P1P/8/8/1B2K3 b"),
    // Pawns can still step, but never pass each other.
    ("--", true, "4k3/p7/8/p2p2p1/P2P2P1/8/6P1/4K3 w"),
    ("--", true, "4k3/2p5/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w"),
    // The wall opens by en passant, now or after a double step.
    ("--", true, "4k3/8/8/1p1p1p2/pP1P1P1p/P6P/8/4K3 b"),
    ("WB", false, "4k3/8/8/1p1p1p2/pP1P1P1p/P6P/8/4K3 b - b3"),
    // Pieces that meet, but are too few to attack or fill each square around a king.
    ("--", true, "3B2k1/1p1p1p1p/pPpPpPpP/P1P1PbPb/8/8/5K2/8 b"),
    ("--", true, "8/1p1pBp1k/pPpPpPp1/P1P1P1P1/8/8/8/4K3 b"),
    ("--", true, "b7/4k3/8/1p3p1p/pPpBpPpP/P1P1P1P1/4K3/8 w"),
    ("--", true, "k7/8/b5b1/1p1p1p1p/pPpPpPpP/P1P1P1P1/7B/3K4 w"),
    // A pawn takes a bishop, and so opens the wall.
    ("WB", false, "1k6/8/1p1p1p1p/pPpPpPbP/P1P1P3/7P/8/4K3 b"),
    // The short search gives up before it finds a mate.
    ("WB", false, "8/ppp2k2/7P/p1p1p1p1/P1P1P1P1/8/2P5/7K b"),
    // The only move takes the last piece, or the game is over.
    ("--", false, "7k/6Q1/8/8/8/8/8/K7 b"),
    ("--", true, "7k/5Q2/6K1/8/8/8/8/8 b"),
    ("W-", true, "R5k1/5ppp/8/8/8/8/8/K7 b"),
    // A lone minor piece needs the right blocker, which may have to be promoted.
    ("WB", false, "8/8/2k5/5b2/8/8/1N6/4K3 w"),
    ("WB", false, "8/5p2/2k5/8/8/8/1B6/4K3 w"),
    ("-B", false, "8/5r2/2k5/8/8/8/1B6/4K3 w"),
    ("-B", false, "8/5q2/2k5/8/8/8/1N6/4K3 w"),
    ("WB", false, "8/5q2/2k5/8/8/8/1N4N1/4K3 w"),
    ("W-", false, "8/8/2k5/8/8/8/P7/4K3 b"),
];

#[test]
fn each_case_is_decided_with_a_helpmate_for_each_side_that_can_win() {
    for &(winners, is_plain, fen) in CASES {
        let game = Game::at(fen);
        let before = game.save();
        for (color, can_win) in (0..).zip(winners.bytes().map(|letter| letter != b'-')) {
            assert_eq!(chess_game_can_win(game.0, color, 50_000), i32::from(can_win), "{fen}");
            let mated = game.helpmate(color, 50_000).map(|moves| mates(&game, color, &moves));
            assert_eq!(mated, if can_win { Ok(true) } else { Err(CHESS_ERROR_NOT_FOUND) }, "{fen}");
        }
        let unsearched = [0, 1].map(|color| chess_game_can_win(game.0, color, 0));
        assert_eq!(
            (!unsearched.contains(&CHESS_ERROR_LIMIT), game.save()),
            (is_plain, before),
            "{fen}"
        );
    }
}

#[test]
fn a_mate_that_needs_the_losers_bishops_beside_its_king_is_found() {
    let game = Game::at("1k4b1/7b/8/Bp1p1p1p/1PpPpPpP/2P1P1P1/2K4B/8 b");
    assert!(mates(&game, CHESS_WHITE, &game.helpmate(CHESS_WHITE, 1_000_000).unwrap()));
}

#[test]
fn a_flag_fall_or_a_resignation_draws_just_where_the_opponent_cannot_win() {
    for &(winners, _, fen) in CASES {
        for (winner, letter) in (0..).zip(winners.bytes()) {
            let status = if letter == b'-' { DRAW } else { CHESS_STATUS_WHITE_WON + winner };
            let [resigned, flagged, timed] = [fen; 3].map(Game::at);
            if timed.outcome().0 != CHESS_STATUS_IN_PROGRESS {
                continue;
            }
            chess_game_resign(resigned.0, 1 - winner);
            chess_game_flag_fall(flagged.0, 1 - winner);
            assert_eq!(resigned.reloaded().outcome(), (status, CHESS_ENDING_RESIGNATION), "{fen}");
            assert_eq!(flagged.reloaded().outcome(), (status, CHESS_ENDING_TIMEOUT), "{fen}");
            if chess_game_turn(timed.0) != winner {
                assert_eq!(
                    [timed.set_time_control("1"), chess_game_start_clock(timed.0, 0)],
                    [0; 2]
                );
                assert_eq!(chess_game_set_time(timed.0, 1000), status, "{fen}");
            }
        }
    }
}

#[test]
fn helpmates_mate_and_random_play_finds_none_where_there_is_said_to_be_none() {
    let mut random = fastrand::Rng::with_seed(16);
    let inputs = (0..600).map(|_| [(); 48].map(|()| random.u8(..)));
    let answers: Vec<_> = inputs.filter_map(|input| judge(&input)).flatten().collect();
    let count = |wanted| answers.iter().filter(|&&answer| answer == wanted).count();
    assert!(count(0) > 100 && count(1) > 100, "{} and {}", count(0), count(1));
}

#[test]
fn every_position_of_a_random_game_that_ends_in_mate_could_be_won() {
    let (mut random, mut mates) = (fastrand::Rng::with_seed(17), 0);
    while mates < 40 {
        let game = Game::random_start(random.i32(0..2), &mut random);
        while game.play_any(&mut random).is_some() {}
        let (status, CHESS_ENDING_CHECKMATE) = game.outcome() else { continue };
        while chess_game_undo(game.0) >= 0 {
            assert_ne!(
                chess_game_can_win(game.0, status - CHESS_STATUS_WHITE_WON, 10),
                0,
                "{}",
                game.fen()
            );
        }
        mates += 1;
    }
}

/// The count and the line are the search's signature: only a change to the search may alter them.
#[test]
fn a_search_stops_at_its_budget_and_is_the_same_on_every_platform() {
    let game = Game::at(START);
    assert_eq!(game.helpmate(CHESS_BLACK, 2015), Err(CHESS_ERROR_LIMIT));
    for nodes in [2016, i64::MAX] {
        let moves = game.helpmate(CHESS_BLACK, nodes).unwrap().into_iter().map(uci);
        let wanted = "a2a4 a7a5 a1a2 a8a6 b2b4 a5b4 c1b2 a6a4 b2a1 a4a2 a1b2 a2b2 d1c1 b2b1 e1d1 b7b5 d1e1 b1c1";
        assert_eq!(moves.collect::<Vec<_>>().join(" "), wanted);
    }
    for (color, nodes) in [(2, 10), (0, -1)] {
        assert_eq!(chess_game_can_win(game.0, color, nodes), CHESS_ERROR_BAD_ARGUMENT);
    }
}

#[test]
fn move_counts_and_declared_results_are_ignored() {
    let game = Game::at("4k3/8/8/8/8/8/8/R3K3 w - - 200 150");
    assert_eq!(game.outcome(), (DRAW, CHESS_ENDING_SEVENTY_FIVE_MOVES));
    assert_eq!(chess_game_adjudicate(game.0, CHESS_STATUS_BLACK_WON), 0);
    assert_eq!([0, 1].map(|color| chess_game_can_win(game.0, color, 50_000)), [1, 0]);
}

#[test]
fn in_chess960_castling_can_free_a_king_that_cannot_step() {
    let fen = "7k/8/8/8/8/2p1p1p1/2PpP1P1/3B1KRB w";
    let can_win = |rights: &str| {
        let game = Game::try_fen(CHESS_RULES_CHESS960, format!("{fen} {rights}")).unwrap();
        chess_game_can_win(game.0, CHESS_WHITE, 50_000)
    };
    assert_eq!([can_win("-"), can_win("G")], [0, 1]);
}

#[test]
fn other_rule_sets_are_judged_by_material() {
    let game = Game::try_fen(CHESS_RULES_KING_CAPTURE, LOCKED).unwrap();
    assert_eq!(chess_game_can_win(game.0, CHESS_WHITE, 0), 1);
    assert_eq!(game.helpmate(CHESS_WHITE, 100), Err(CHESS_ERROR_UNSUPPORTED));
    assert_eq!(chess_game_set_draw_policy(game.0, CHESS_DRAWS_EXACT), 0);
    assert_eq!(chess_game_flag_fall(game.0, CHESS_BLACK), 0);
    assert_eq!(game.outcome(), (CHESS_STATUS_WHITE_WON, CHESS_ENDING_TIMEOUT));
}

#[test]
fn the_exact_policy_alone_ends_a_dead_position_at_the_move_that_closes_it() {
    let (open, dead) = ((CHESS_STATUS_IN_PROGRESS, 0), (DRAW, CHESS_ENDING_DEAD_POSITION));
    for policy in CHESS_DRAWS_FIDE..=CHESS_DRAWS_EXACT {
        let game = Game::at("4k3/8/8/p2p2p1/P2P4/6P1/3P4/4K3 w");
        chess_game_set_draw_policy(game.0, policy);
        assert_eq!(game.outcome(), open);
        let wanted = if policy == CHESS_DRAWS_EXACT { dead } else { open };
        assert_eq!(game.play("g4").reloaded().outcome(), wanted);
        assert_eq!(game.save()[4], if wanted == dead { 2 } else { 1 });
        assert_eq!(
            game.written_tag("Termination").as_deref(),
            (wanted == dead).then_some("normal")
        );
        chess_game_undo(game.0);
        assert_eq!(game.outcome(), open);
        chess_game_redo(game.0);
        assert_eq!(game.outcome(), wanted);
    }
}

#[test]
fn the_exact_policy_has_fides_draws_and_spares_a_position_that_one_side_can_win() {
    for (fen, ending) in [
        ("4k3/8/8/8/8/8/8/1N2K3 w", CHESS_ENDING_INSUFFICIENT_MATERIAL),
        ("4k3/8/8/8/8/8/8/R3K3 w - - 150 99", CHESS_ENDING_SEVENTY_FIVE_MOVES),
        ("4k3/8/8/8/8/8/8/R3K3 w - - 100 99", CHESS_ENDING_NONE),
        ("7k/6Q1/8/8/8/8/8/K7 b - - 150 99", CHESS_ENDING_DEAD_POSITION),
    ] {
        let game = Game::at(fen);
        chess_game_set_draw_policy(game.0, CHESS_DRAWS_EXACT);
        assert_eq!(game.outcome().1, ending, "{fen}");
    }
}

#[test]
fn a_stored_result_is_not_judged_again() {
    let stored = |fen: &str, status: i32| {
        let rest = [0, CHESS_ENDING_TIMEOUT as u8, status as u8, 0, 0, 0, 0];
        sealed(&[&[1, 0, fen.len() as u8], fen.as_bytes(), &rest].concat())
    };
    // Release 1.0 wrote this for a flag fall there.
    let won = Game::restore(&stored(LOCKED, CHESS_STATUS_BLACK_WON)).unwrap();
    assert_eq!(won.outcome(), (CHESS_STATUS_BLACK_WON, CHESS_ENDING_TIMEOUT));
    assert_eq!(won.save(), stored(LOCKED, CHESS_STATUS_BLACK_WON));

    // It would call the draw corrupt, unless that is by material.
    for (fen, version) in [(LOCKED, 2), ("4k3/8/8/8/8/8/8/R3K3 w - - 0 1", 1)] {
        let game = Game::at(fen);
        chess_game_flag_fall(game.0, CHESS_WHITE);
        assert_eq!((game.outcome().0, game.save()[4]), (DRAW, version));
        assert_eq!(Game::restore(&stored(fen, DRAW)).unwrap().save(), game.save());
    }
}

#[test]
fn a_result_that_was_taken_back_chooses_the_version_by_its_own_position() {
    let game = Game::at("4k3/8/8/8/8/8/r7/R3K3 w");
    assert_eq!(chess_game_flag_fall(game.play("Rxa2").0, CHESS_WHITE), 0);
    chess_game_undo(game.0);
    assert_eq!(game.reloaded().save()[4], 1);
}
