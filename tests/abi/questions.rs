//! The quick questions about a position and its moves, against the calls that say more.

use crate::host::*;
use crate::properties::for_random_positions;

const COLORS: [i32; 2] = [CHESS_WHITE, CHESS_BLACK];
const WINGS: [i32; 2] = [CHESS_WING_KINGSIDE, CHESS_WING_QUEENSIDE];
const MOVE_QUESTIONS: [extern "C" fn(chess_game, chess_move) -> i32; 4] = [
    chess_game_is_capture,
    chess_game_is_en_passant,
    chess_game_is_castling,
    chess_game_gives_check,
];

fn bitboard(game: &Game, color: i32, piece_type: i32) -> u64 {
    let mut squares = 0;
    assert_eq!(unsafe { chess_game_bitboard(game.0, color, piece_type, &mut squares) }, 0);
    squares
}

#[test]
fn a_question_about_a_move_agrees_with_its_facts() {
    let mut yeses = [0; 4];
    for_random_positions(24, |game, _| {
        for mv in game.legal_moves() {
            let facts = list!(chess_game_describe_move(game.0, mv)).unwrap();
            let fact = |index: i32| facts[index as usize];
            let wanted = [
                i32::from(fact(CHESS_FACT_CAPTURED) != CHESS_NO_PIECE),
                fact(CHESS_FACT_EN_PASSANT),
                i32::from(fact(CHESS_FACT_ROOK_FROM) != CHESS_NO_SQUARE),
                fact(CHESS_FACT_CHECK),
            ];
            assert_eq!(MOVE_QUESTIONS.map(|ask| ask(game.0, mv)), wanted, "{}", game.fen());
            yeses.iter_mut().zip(wanted).for_each(|(count, yes)| *count += yes);
        }
    });
    assert!(yeses.iter().all(|&count| count > 10), "{yeses:?}");
}

#[test]
fn a_question_about_a_refused_move_gives_the_refusal() {
    let mut random = fastrand::Rng::with_seed(1);
    for_random_positions(8, |game, _| {
        for mv in (0..50).map(|_| random.i32(0..1 << 12)) {
            if let refusal @ ..0 = chess_game_check_move(game.0, mv) {
                assert_eq!(MOVE_QUESTIONS.map(|ask| ask(game.0, mv)), [refusal; 4]);
            }
        }
    });
    let resigned = Game::at(KIWIPETE);
    chess_game_resign(resigned.0, CHESS_WHITE);
    assert_eq!(MOVE_QUESTIONS.map(|ask| ask(resigned.0, mv("e5g6"))), [CHESS_ERROR_GAME_OVER; 4]);
}

#[test]
fn a_king_onto_its_own_rook_castles_and_captures_nothing() {
    let game = Game::at(KIWIPETE);
    assert_eq!(MOVE_QUESTIONS.map(|ask| ask(game.0, mv("e1h1"))), [0, 0, 1, 0]);
}

#[test]
fn a_question_about_the_board_agrees_with_its_squares_and_its_fen() {
    for_random_positions(24, |game, _| {
        let checkers = list!(chess_game_checkers(game.0)).unwrap();
        assert_eq!(chess_game_is_check(game.0), i32::from(!checkers.is_empty()));

        let board = list!(chess_game_board(game.0)).unwrap();
        for color in COLORS {
            for piece_type in CHESS_PAWN..=CHESS_KING {
                let squares =
                    (0..64).filter(|&at| board[at] == chess_piece_pack(color, piece_type));
                assert_eq!(
                    bitboard(game, color, piece_type),
                    squares.map(|at| 1 << at).sum::<u64>()
                );
            }
            let kings = bitboard(game, color, CHESS_KING);
            let king =
                if kings.count_ones() == 1 { kings.ilog2() as i32 } else { CHESS_ERROR_NOT_FOUND };
            assert_eq!(chess_game_king_square(game.0, color), king);
        }

        let fen = game.fen();
        let fields: Vec<_> = fen.split(' ').collect();
        let rights =
            COLORS.map(|c| WINGS.map(|wing| chess_game_has_castling_right(game.0, c, wing)));
        let count = rights.as_flattened().iter().sum::<i32>() as usize;
        assert_eq!(count, fields[2].trim_matches('-').len());
        let en_passant = if fields[3] == "-" { CHESS_ERROR_NOT_FOUND } else { square(fields[3]) };
        assert_eq!(chess_game_en_passant_square(game.0), en_passant);
    });
}

#[test]
fn check_is_seen_after_an_undo_and_in_a_record() {
    let game = Game::from_pgn("e4 f6 Qh5+ g6");
    assert_eq!(chess_game_is_check(game.0), 0);
    chess_game_undo(game.0);
    assert_eq!(chess_game_is_check(game.0), 1);
    assert_eq!(chess_game_is_check(Game::from_pgn("e4 f6 Qh5+").0), 1);
    assert_eq!(chess_game_is_check(Game::restore(&game.save()).unwrap().0), 1);
}

#[test]
fn a_castling_right_names_its_rook() {
    let game = Game::try_fen(CHESS_RULES_CHESS960, "rr2k2r/8/8/8/8/8/8/R3KR1R w Fb").unwrap();
    let rooks = COLORS.map(|color| WINGS.map(|wing| chess_game_castling_rook(game.0, color, wing)));
    let none = CHESS_ERROR_NOT_FOUND;
    assert_eq!(rooks, [[square("f1"), none], [none, square("b8")]]);
    let rights = COLORS.map(|c| WINGS.map(|wing| chess_game_has_castling_right(game.0, c, wing)));
    assert_eq!(rights, [[1, 0], [0, 1]]);
}

#[test]
fn a_side_with_no_king_or_with_two_has_no_kings_square() {
    let game = Game::try_fen(CHESS_RULES_KING_CAPTURE, "8/p7/8/8/8/8/8/K6K w").unwrap();
    assert_eq!(
        COLORS.map(|color| chess_game_king_square(game.0, color)),
        [CHESS_ERROR_NOT_FOUND; 2]
    );
}

#[test]
fn uci_text_is_read_without_a_game() {
    let read = |text: &str| unsafe { chess_move_from_uci(c(text).as_ptr()) };
    for number in (0..1 << 15).filter(|number| number & 63 != number >> 6 & 63) {
        if let Ok(text) = text!(chess_move_uci(number)) {
            assert_eq!([read(&text), read(&text.to_uppercase())], [number; 2]);
        }
    }
    assert_eq!(read("0000"), 0);
    for text in
        ["", "e2", "e2e", "e2e9", "i2e4", "a1a1", "e7e8x", "e7e8p", "e7e8qq", "e2-e4", " e2e4"]
    {
        assert_eq!(read(text), CHESS_ERROR_SYNTAX, "{text}");
    }
}
