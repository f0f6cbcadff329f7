//! The functions that need no game.

use crate::host::*;

const OFF: i32 = CHESS_ERROR_OFF_BOARD;
const BAD: i32 = CHESS_ERROR_BAD_ARGUMENT;

#[test]
fn a_square_converts_to_its_name_and_coordinates_and_back() {
    for square in 0..64 {
        let (row, col) = (chess_square_row(square), chess_square_col(square));
        assert_eq!((chess_square_at(row, col), chess_is_on_board(row, col)), (square, 1));
        assert_eq!(chess_square_is_light(square), (row + col) % 2);
        let name = text!(chess_square_name(square)).unwrap();
        assert_eq!(name.as_bytes(), [b'a' + col as u8, b'1' + row as u8]);
        assert_eq!(unsafe { chess_square_parse(c(name.to_uppercase()).as_ptr()) }, square);
    }
    assert_eq!(
        (chess_square_at(3, 4), chess_square_at(0, 8), chess_is_on_board(-1, 0)),
        (28, OFF, 0)
    );
    assert_eq!(
        [chess_square_row, chess_square_col, chess_square_is_light].map(|get| get(64)),
        [OFF; 3]
    );
    assert_eq!(text!(chess_square_name(-1)), Err(OFF));
    for name in ["", "e", "e9", "i1", "e44", "é"] {
        assert_eq!(unsafe { chess_square_parse(c(name).as_ptr()) }, CHESS_ERROR_SYNTAX);
    }
}

#[test]
fn two_squares_share_lines_and_have_squares_between_them() {
    let tests = [chess_squares_share_rank, chess_squares_share_file, chess_squares_share_diagonal];
    for (from, to, shared, between) in [
        ("a1", "d1", [1, 0, 0], "b1 c1"),
        ("e8", "e5", [0, 1, 0], "e7 e6"),
        ("h1", "e4", [0, 0, 1], "g2 f3"),
        ("h1", "a2", [0, 0, 0], ""),
        ("h1", "a3", [0, 0, 0], ""),
        ("c3", "c3", [1, 1, 1], ""),
    ] {
        assert_eq!(tests.map(|test| test(square(from), square(to))), shared);
        assert_eq!(list!(chess_squares_between(square(from), square(to))), squares(between));
    }
    assert_eq!(tests.map(|test| test(0, 64)), [OFF; 3]);
    assert_eq!(list!(chess_squares_between(-1, 0)), Err(OFF));
}

#[test]
fn a_shape_depends_on_the_piece_and_the_rules() {
    let fits = |rules, piece, uci| chess_piece_fits_shape(rules, piece, mv(uci) & 63, mv(uci) >> 6);
    assert_eq!(
        ["e2e3", "e2e4", "e2d3", "e3e5", "e2e1"].map(|uci| fits(0, CHESS_PAWN, uci)),
        [1, 1, 1, 0, 0]
    );
    assert_eq!(
        RULE_SETS.map(|rules| fits(rules, 8 + CHESS_PAWN, "e7e5")),
        [1, 1, 0, 1, 1, 1, 1, 1, 1, 1, 1]
    );
    assert_eq!([2, 3, 4, 5, 6].map(|piece| fits(0, piece, "e1g1")), [0, 0, 1, 1, 0]);
    assert_eq!(
        [fits(11, 1, "e2e3"), fits(0, 0, "e2e3"), chess_piece_fits_shape(0, 1, 0, 64)],
        [BAD, BAD, OFF]
    );
}

#[test]
fn pieces_and_moves_pack_and_unpack() {
    assert_eq!([0, 1, 2].map(|color| chess_color_other(color)), [1, 0, BAD]);
    let knight = chess_piece_pack(CHESS_BLACK, CHESS_KNIGHT);
    assert_eq!((knight, chess_piece_color(knight), chess_piece_type(knight)), (10, 1, 2));
    assert_eq!(
        [chess_piece_pack(2, 1), chess_piece_pack(0, 7), chess_piece_color(0), chess_piece_type(8)],
        [BAD; 4]
    );
    let parsed = ["BH", "bn", "", "B"].map(|code| unsafe { chess_piece_parse(c(code).as_ptr()) });
    assert_eq!(parsed, [10, 10, 0, CHESS_ERROR_SYNTAX]);

    let parts = [chess_move_from, chess_move_to, chess_move_promotion];
    assert_eq!(chess_move_pack(52, 60, CHESS_ROOK), mv("e7e8r"));
    assert_eq!(parts.map(|get| get(mv("e7e8r"))), [52, 60, CHESS_ROOK]);
    assert_eq!(parts.map(|get| get(chess_move_pack(12, 28, 0))), [12, 28, 0]);
    assert_eq!(parts.map(|get| get(-1)), [BAD; 3]);
    assert_eq!([chess_move_pack(64, 0, 0), chess_move_pack(0, 1, 7)], [OFF, BAD]);
    assert_eq!(
        [chess_move_pack(52, 60, CHESS_KING), chess_move_promotion(7 << 12)],
        [CHESS_ERROR_BAD_PROMOTION; 2]
    );
}
