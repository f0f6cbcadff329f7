//! A board as SVG.

use crate::host::*;

fn svg(game: &Game, color: i32, parts: i32, triples: &[i32]) -> String {
    text!(chess_game_svg(game.0, color, 400, parts, triples.as_ptr(), triples.len() as i32))
        .unwrap()
}

/// The class of each element that has one.
fn classes(svg: &str) -> Vec<&str> {
    svg.split(" class=\"").skip(1).map(|rest| rest.split('"').next().unwrap()).collect()
}

#[test]
fn each_piece_stands_on_its_square_from_either_side() {
    let game = Game::at("7k/8/8/8/8/8/1Q6/K7 b");
    let [white, black] = [CHESS_WHITE, CHESS_BLACK].map(|color| svg(&game, color, 0, &[]));
    assert_eq!(classes(&white), ["white king a1", "white queen b2", "black king h8"]);
    assert!(white.contains(r#"queen b2" transform="translate(100 600)""#));
    assert!(black.contains(r#"queen b2" transform="translate(600 100)""#));
    assert!(white.contains(r#"viewBox="0 0 800 800" width="400" height="400""#));
    let fluid = text!(chess_game_svg(game.0, CHESS_WHITE, 0, 0, [].as_ptr(), 0)).unwrap();
    assert_eq!(fluid, white.replace(r#" width="400" height="400""#, ""));
}

#[test]
fn each_part_is_shown_only_if_it_is_asked_for() {
    let game = Game::from_pgn(
        r#"[Variant "Crazyhouse"] e4 d5 exd5 c6 dxc6 e5 cxb7 Ke7 d4 exd4 Bg5+ {[%cal Gg8f6][%csl Rd8]} *"#,
    );
    let bare = svg(&game, CHESS_WHITE, 0, &[]);
    let added = |parts, triples: &[i32]| {
        let whole = svg(&game, CHESS_WHITE, parts, triples);
        let new = classes(&whole).into_iter().filter(|class| !classes(&bare).contains(class));
        Vec::from_iter(new).join(", ")
    };
    assert_eq!(added(CHESS_SVG_COORDINATES, &[]), "coordinates");
    assert_eq!(added(CHESS_SVG_LAST_MOVE, &[]), "last-move c1, last-move g5");
    assert_eq!(added(CHESS_SVG_CHECK, &[]), "check e7");
    assert_eq!(added(CHESS_SVG_POCKETS, &[]), "black pawn pocket, white pawn pocket");
    assert!(svg(&game, CHESS_WHITE, CHESS_SVG_POCKETS, &[]).contains(">3</text>"));
    assert_eq!(added(CHESS_SVG_ANNOTATIONS, &[]), "arrow g8f6, mark d8");
    assert_eq!(added(0, &[CHESS_ARROW_BLUE, 0, 63, CHESS_ARROW_CYAN, 9, 9]), "arrow a1h8, mark b2");
    assert_eq!(
        text!(chess_game_svg(game.0, 0, 1, 32, [].as_ptr(), 0)),
        Err(CHESS_ERROR_BAD_ARGUMENT)
    );
}

#[test]
fn the_last_move_may_be_a_drop_a_pass_or_castling_onto_a_rook() {
    for (pgn, wanted) in [
        (r#"[Variant "Crazyhouse"] e4 d5 exd5 Qxd5 @e4 *"#, "last-move e4"),
        ("e4 -- *", ""),
        (
            r#"[Variant "Chess960"][FEN "k7/8/8/8/8/8/8/4K2R w K"] O-O *"#,
            "last-move e1,last-move g1",
        ),
    ] {
        let image = svg(&Game::from_pgn(pgn), CHESS_WHITE, CHESS_SVG_LAST_MOVE, &[]);
        let marked = classes(&image).into_iter().filter(|class| class.starts_with("last"));
        assert_eq!(Vec::from_iter(marked).join(","), wanted);
    }
}

#[test]
fn no_text_of_a_games_comes_into_its_picture() {
    let plain = Game::from_pgn("e4 *");
    let hostile = Game::from_pgn(r#"[White "<script>"] e4 {[%cal G"/><script>]} *"#);
    assert_eq!(svg(&hostile, 0, CHESS_SVG_ALL, &[]), svg(&plain, 0, CHESS_SVG_ALL, &[]));
}
