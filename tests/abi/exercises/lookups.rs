//! Any book or list of openings is refused, or gives answers that fit the game.

use super::dice::Dice;
use super::samples::numbered_position;
use crate::host::*;

/// The first byte chooses the position.
pub fn book(input: &[u8]) {
    let dice = &mut Dice(input);
    let game = numbered_position(dice.below(256) as usize);
    let book = match book_of(dice.0) {
        Ok(book) => book,
        Err(error) => return assert_eq!(error, CHESS_ERROR_CORRUPT),
    };
    let moves_of = |book: &Owned| {
        let pairs = list!(chess_book_moves(book.0, game.0)).unwrap();
        let (mut moves, weights): (Vec<_>, Vec<_>) =
            pairs.chunks(2).map(|it| (it[0], it[1])).unzip();
        assert!(weights.iter().rev().is_sorted() && weights.iter().all(|&weight| weight > 0));
        moves.sort();
        moves
    };
    let moves = moves_of(&book);
    assert!(moves.is_sorted_by(|one, next| one < next));
    assert!(moves.iter().all(|&mv| [mv, -1].contains(&chess_game_check_move(game.0, mv))));
    let chosen = chess_book_choose(book.0, game.0, input.len() as i64);
    assert!(moves.contains(&chosen) || moves.is_empty() && chosen == CHESS_ERROR_NOT_FOUND);
    let saved = list!(chess_book_save(book.0)).unwrap();
    assert_eq!(moves_of(&book_of(&saved).unwrap()), moves);
    assert_eq!(chess_book_prune(book.0, 2), 0);
    assert!(moves_of(&book).iter().all(|mv| moves.contains(mv)));
}

pub fn openings(input: &[u8]) {
    let openings = Owned::adopt(chess_openings_create(), chess_openings_free).unwrap();
    let add =
        || unsafe { chess_openings_add_bytes(openings.0, input.as_ptr(), input.len() as i32) };
    let find = |moves| {
        let game = Game::at(START);
        let ply = chess_openings_ply(openings.0, game.play(moves).0);
        let name = text!(chess_openings_name(openings.0, game.0));
        let eco = text!(chess_openings_eco(openings.0, game.0));
        assert!(ply == CHESS_ERROR_NOT_FOUND || (0..=chess_game_ply(game.0)).contains(&ply));
        assert_eq!([name.is_ok(), eco.is_ok()], [ply >= 0; 2]);
        name.ok().zip(eco.ok())
    };
    let lines = ["e4 e5 Nf3", "d4 d5", "Nf3 d5 c4"];
    let (result, found) = (add(), lines.map(find));
    assert_ne!(result, CHESS_ERROR_INTERNAL);
    assert_eq!(result == 0, text!(chess_openings_error(openings.0)).unwrap().is_empty());
    assert!(result == 0 || found.iter().all(Option::is_none));
    assert_eq!((add(), lines.map(find)), (result, found));
}
