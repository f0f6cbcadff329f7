//! Resigning, flag fall, offers and claims.

use crate::host::*;

const WHITE: i32 = CHESS_WHITE;
const BLACK: i32 = CHESS_BLACK;
const GOING_ON: (i32, i32) = (CHESS_STATUS_IN_PROGRESS, CHESS_ENDING_NONE);

#[test]
fn resigning_or_running_out_of_time_loses_unless_the_opponent_cannot_mate() {
    // Whether White can mate.
    for (rules, placement, can_mate) in [
        (0, "k7/q7/8/8/8/8/8/1K6", false),
        (0, "k7/q7/8/8/8/8/8/1KN5", false),
        (0, "k7/r7/8/8/8/8/8/1KN5", true),
        (0, "k7/p7/8/8/8/8/8/1KN5", true),
        (0, "k7/8/8/8/8/8/8/1KNN4", true),
        (0, "k7/r7/8/8/8/8/8/1KB5", false),
        (0, "k7/n7/8/8/8/8/8/1KB5", true),
        (0, "k7/p7/8/8/8/8/8/1KB5", true),
        (0, "kb6/r7/8/8/8/8/8/1KB1B3", false),
        (0, "k1b5/8/8/8/8/8/8/1KB5", true),
        (1, "k7/q7/8/8/8/8/7P/1K6", true),
        (2, "k7/q7/8/8/8/8/8/1K6", true),
        (3, "k7/8/8/8/8/8/7P/8", true),
    ] {
        for (forfeit, ending) in [chess_game_resign, chess_game_flag_fall].into_iter().zip([10, 11])
        {
            let game = Game::try_fen(rules, placement).unwrap();
            assert_eq!(
                chess_game_has_mating_material(game.0, WHITE),
                i32::from(can_mate),
                "{placement}"
            );
            assert_eq!(forfeit(game.0, 2), CHESS_ERROR_BAD_ARGUMENT);
            assert_eq!(forfeit(game.0, BLACK), 0);
            assert_eq!(
                game.outcome(),
                (if can_mate { CHESS_STATUS_WHITE_WON } else { CHESS_STATUS_DRAW }, ending)
            );
            assert_eq!(forfeit(game.0, WHITE), CHESS_ERROR_GAME_OVER);
            assert_eq!((chess_game_turn(game.0), chess_game_side_to_move(game.0)), (-1, WHITE));
        }
    }
    assert_eq!(chess_game_has_mating_material(Game::new(0).0, -1), CHESS_ERROR_BAD_ARGUMENT);
}

#[test]
fn a_declared_ending_belongs_to_the_last_point() {
    let game = Game::at(START);
    chess_game_undo(game.play("e4 e5 Nf3").0);
    chess_game_resign(game.0, WHITE);
    let resigned = (CHESS_STATUS_BLACK_WON, CHESS_ENDING_RESIGNATION);
    assert_eq!((game.outcome(), game.legal_moves()), (resigned, vec![]));
    assert_eq!(chess_game_redo(game.0), CHESS_ERROR_NOT_FOUND);
    assert_eq!((chess_game_undo(game.0), game.outcome()), (mv("e7e5"), GOING_ON));
    assert_eq!((chess_game_redo(game.0), game.outcome()), (mv("e7e5"), resigned));
    chess_game_undo(game.0);
    assert_eq!(game.play("e5").outcome(), GOING_ON);

    let unplayed = Game::at(START);
    chess_game_resign(unplayed.0, WHITE);
    assert_eq!(
        (chess_game_undo(unplayed.0), unplayed.outcome()),
        (CHESS_ERROR_NOT_FOUND, resigned)
    );
}

#[test]
fn an_offer_stands_until_the_opponent_moves_or_answers() {
    let game = Game::at(START);
    game.play("e4 e5");
    assert_eq!(chess_game_accept_draw(game.0, BLACK), CHESS_ERROR_NOT_FOUND);
    assert_eq!(chess_game_offer_draw(game.0, WHITE), 0);
    assert_eq!(chess_game_accept_draw(game.0, WHITE), CHESS_ERROR_NOT_FOUND);
    assert_eq!(chess_game_decline_draw(game.0, WHITE), CHESS_ERROR_NOT_FOUND);
    assert_eq!(chess_game_draw_offer(game.play("Nf3").0), WHITE);
    assert_eq!(chess_game_draw_offer(game.play("Nc6").0), CHESS_ERROR_NOT_FOUND);

    chess_game_offer_draw(game.0, BLACK);
    assert_eq!(chess_game_decline_draw(game.0, WHITE), 0);
    assert_eq!(chess_game_accept_draw(game.0, WHITE), CHESS_ERROR_NOT_FOUND);
    chess_game_offer_draw(game.0, BLACK);
    chess_game_undo(game.0);
    assert_eq!(chess_game_draw_offer(game.0), CHESS_ERROR_NOT_FOUND);

    chess_game_offer_draw(game.0, BLACK);
    assert_eq!(chess_game_accept_draw(game.0, WHITE), 0);
    assert_eq!(game.outcome(), (CHESS_STATUS_DRAW, CHESS_ENDING_AGREEMENT));
    for answer in [chess_game_offer_draw, chess_game_accept_draw, chess_game_decline_draw] {
        assert_eq!(answer(game.0, WHITE), CHESS_ERROR_GAME_OVER);
        assert_eq!(answer(game.0, 2), CHESS_ERROR_BAD_ARGUMENT);
    }
}

#[test]
fn agreement_needs_a_move_by_each_side() {
    for rules in RULE_SETS {
        let game = Game::new(rules);
        let step = || chess_game_play(game.0, game.legal_moves()[0]);
        assert!(step() >= 0);
        chess_game_offer_draw(game.0, BLACK);
        assert_eq!(chess_game_accept_draw(game.0, WHITE), CHESS_ERROR_TOO_EARLY);
        assert_eq!(chess_game_offer_draw(game.0, WHITE), CHESS_ERROR_TOO_EARLY);
        assert!(step() >= 0);
        assert_eq!(chess_game_offer_draw(game.0, WHITE), 0);
        assert_eq!(game.outcome(), (CHESS_STATUS_DRAW, CHESS_ENDING_AGREEMENT));
    }
}

fn claims(game: &Game, mv: chess_move) -> Result<Vec<i32>, i32> {
    list!(chess_game_claimable_draws(game.0, mv))
}

#[test]
fn a_repetition_is_claimed_on_the_board_or_with_the_move_that_brings_it() {
    let threefold = CHESS_ENDING_THREEFOLD_REPETITION;
    let game = Game::at(START);
    game.play("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1");
    assert_eq!(claims(&game, CHESS_NO_MOVE), Ok(vec![]));
    assert_eq!(claims(&game, mv("f6g8")), Ok(vec![threefold]));
    assert_eq!(claims(&game, mv("f6f5")), Err(CHESS_ERROR_WRONG_SHAPE));

    let before = game.snapshot();
    for (ending, mv, error) in [
        (threefold, CHESS_NO_MOVE, CHESS_ERROR_NO_CLAIM),
        (threefold, mv("f6h5"), CHESS_ERROR_NO_CLAIM),
        (threefold, mv("f6f5"), CHESS_ERROR_WRONG_SHAPE),
        (CHESS_ENDING_FIFTY_MOVES, mv("f6g8"), CHESS_ERROR_NO_CLAIM),
        (CHESS_ENDING_AGREEMENT, mv("f6g8"), CHESS_ERROR_NO_CLAIM),
        (CHESS_ENDING_NONE, mv("f6g8"), CHESS_ERROR_BAD_ARGUMENT),
    ] {
        assert_eq!((chess_game_claim_draw(game.0, ending, mv), &game.snapshot()), (error, &before));
    }
    assert_eq!(chess_game_claim_draw(game.0, threefold, mv("f6g8")), 0);
    assert_eq!((game.outcome(), chess_game_ply(game.0)), ((CHESS_STATUS_DRAW, threefold), 8));
    assert_eq!(claims(&game, CHESS_NO_MOVE), Ok(vec![]));
    assert_eq!(chess_game_claim_draw(game.0, threefold, CHESS_NO_MOVE), CHESS_ERROR_GAME_OVER);

    chess_game_undo(game.0);
    assert_eq!(chess_game_claim_draw(game.play("Ng8").0, threefold, CHESS_NO_MOVE), 0);
}

#[test]
fn fifty_moves_cannot_be_claimed_with_a_mate_or_a_pawn_move() {
    let game = Game::at("7k/6pp/8/8/8/8/P7/1R4K1 w - - 99 120");
    assert_eq!(claims(&game, CHESS_NO_MOVE), Ok(vec![]));
    assert_eq!(claims(&game, mv("b1b2")), Ok(vec![CHESS_ENDING_FIFTY_MOVES]));
    assert_eq!((claims(&game, mv("b1b8")), claims(&game, mv("a2a3"))), (Ok(vec![]), Ok(vec![])));
}

#[test]
fn draws_that_are_not_automatic_can_be_claimed_but_none_under_king_capture() {
    for (rules, wanted) in [(0, vec![4, 6, 8]), (2, vec![])] {
        let game = Game::try_fen(rules, "k7/8/8/8/8/8/8/K7 w - - 150 99").unwrap();
        chess_game_set_draw_policy(game.0, CHESS_DRAWS_ON_CLAIM);
        assert_eq!(chess_game_draw_policy(game.0), CHESS_DRAWS_ON_CLAIM);
        assert_eq!(claims(&game, CHESS_NO_MOVE).as_ref(), Ok(&wanted));
        let claimed =
            chess_game_claim_draw(game.0, CHESS_ENDING_INSUFFICIENT_MATERIAL, CHESS_NO_MOVE);
        assert_eq!(claimed, if rules == 0 { 0 } else { CHESS_ERROR_NO_CLAIM });
    }
}
