//! Tags.

use crate::host::*;

#[test]
fn tags_keep_their_order_through_any_changes() {
    let mut random = fastrand::Rng::with_seed(9);
    let game = Game::new(0);
    let mut model: Vec<(String, String)> = Vec::new();
    for _ in 0..3000 {
        let (name, value) =
            (format!("Tag{}", random.u8(..80)), "Ré\"ti ♞".repeat(random.usize(..3)));
        let found = model.iter().position(|tag| tag.0 == name);
        if random.u8(..3) == 0 {
            let result = unsafe { chess_game_remove_tag(game.0, c(&*name).as_ptr()) };
            assert_eq!(result, if found.is_some() { 0 } else { CHESS_ERROR_NOT_FOUND });
            model.retain(|tag| tag.0 != name);
        } else {
            assert_eq!(game.set_tag(&*name, &*value), 0);
            match found {
                Some(at) => model[at].1 = value,
                None => model.push((name, value)),
            }
        }
        assert_eq!(game.tags(), model);
    }
    assert_eq!(Game(chess_game_clone(game.0)).tags(), model);
    assert_eq!(text!(chess_game_tag(game.0, c"tag1".as_ptr())), Err(CHESS_ERROR_NOT_FOUND));
    assert_eq!(text!(chess_game_tag_name(game.0, model.len() as i32)), Err(CHESS_ERROR_NOT_FOUND));
    assert_eq!(text!(chess_game_tag_value(game.0, model.len() as i32)), Err(CHESS_ERROR_NOT_FOUND));
}

#[test]
fn a_tag_that_pgn_cannot_hold_is_refused() {
    let game = Game::new(0);
    for name in ["", "Two words", "_Hidden", "Weiß", "A]"] {
        assert_eq!(game.set_tag(name, "x"), CHESS_ERROR_BAD_ARGUMENT);
    }
    for value in [&b"a\nb"[..], b"\t", b"\x7f", b"\xc2\x85", b"R\xe9ti"] {
        assert_eq!(game.set_tag("White", value), CHESS_ERROR_BAD_ARGUMENT);
    }
    assert_eq!(game.set_tag("A", vec![b'a'; 9 << 20]), 0);
    assert_eq!(game.set_tag("B", vec![b'b'; 9 << 20]), CHESS_ERROR_LIMIT);
    assert_eq!(game.set_tag("A", vec![b'a'; 17 << 20]), CHESS_ERROR_LIMIT);
    assert_eq!(chess_game_tag_count(game.0), 1);
}
