//! What the crate has for Rust programs, and the C ABI does not.

use chess::{Color, Ending, Game, Pattern, SvgOptions};

#[test]
fn a_pattern_finds_the_first_ply_with_its_pieces() {
    let game = Game::from_pgn(r#"[FEN "k7/p7/8/8/8/8/8/KR6 w"] Rb7 Kxb7 Kb1 Ka8 Ka1 *"#).unwrap();
    for (fen, ply) in [
        ("k7/p7/8/8/8/8/8/KR6", Some(0)),
        ("k7/pR6/8/8/8/8/8/K7 b", Some(1)),
        ("k7/pR6/8/8/8/8/8/K7 w", None),
        ("k7/p7/8/8/8/8/8/K7", Some(5)),
    ] {
        assert_eq!(game.find(&Pattern::position(fen).unwrap()), ply, "{fen}");
    }
    for (pieces, ply) in [("KPvKR", Some(0)), ("KPvK", Some(2)), ("KRvK", None), ("KvK", None)] {
        assert_eq!(game.find(&Pattern::material(pieces).unwrap()), ply, "{pieces}");
    }
}

#[test]
fn only_a_recorded_draw_has_the_ending_that_its_last_position_suggests() {
    let read =
        |result| Game::from_pgn(format!("{}{result}", "Nf3 Nf6 Ng1 Ng8 ".repeat(2))).unwrap();
    assert_eq!(read("1/2-1/2").apparent_ending(), Some(Ending::ThreefoldRepetition));
    assert_eq!(read("1-0").apparent_ending(), Some(Ending::Recorded));
    let mut agreed = read("*");
    [Color::White, Color::Black].into_iter().for_each(|color| agreed.offer_draw(color).unwrap());
    assert_eq!(agreed.apparent_ending(), Some(Ending::Agreement));
}

#[test]
fn a_picture_shows_everything_by_default() {
    let SvgOptions { coordinates, last_move, check, pockets, annotations, .. } = Default::default();
    assert_eq!([coordinates, last_move, check, pockets, annotations], [true; 5]);
}
