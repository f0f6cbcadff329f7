//! Polyglot books.

use std::fs;

use crate::files::{data, scratch};
use crate::host::*;
use crate::player::Player;

fn open(path: &str) -> Result<Owned, i32> {
    Owned::adopt(unsafe { chess_book_open(c(path).as_ptr()) }, chess_book_free)
}

fn moves(book: &Owned, game: &Game) -> String {
    let pairs = list!(chess_book_moves(book.0, game.0)).unwrap();
    pairs.chunks(2).map(|it| format!("{} {}", uci(it[0]), it[1])).collect::<Vec<_>>().join(", ")
}

fn entry(key: u64, from: &str, to: &str, promotion: i32, weight: u16) -> Vec<u8> {
    let mv = (promotion << 12 | square(from) << 6 | square(to)) as u16;
    [&key.to_be_bytes()[..], &mv.to_be_bytes(), &weight.to_be_bytes(), &[0; 4]].concat()
}

#[test]
fn a_book_gives_its_legal_moves_and_chooses_by_weight() {
    let (book, game) = (open(&data("book.bin")).unwrap(), Game::at(START));
    assert_eq!(moves(&book, &game), "e2e4 3, d2d4 1");
    let chosen: Vec<_> = (0..2000).map(|seed| chess_book_choose(book.0, game.0, seed)).collect();
    let count = |text| chosen.iter().filter(|&&it| it == mv(text)).count();
    assert!((1400..1600).contains(&count("e2e4")) && count("e2e4") + count("d2d4") == 2000);
    assert_eq!(chess_book_choose(book.0, game.0, 7), chosen[7]);
    assert_eq!(moves(&book, game.play("e4")), "");
    assert_eq!(chess_book_choose(book.0, game.0, 0), CHESS_ERROR_NOT_FOUND);
}

#[test]
fn castling_and_promotion_are_spelt_as_polyglot_does() {
    let fen = "4k3/P7/8/8/8/8/8/R3K2R w KQ";
    let key = Game::at(fen).hash();
    let entries = [("e1", "h1", 0, 9), ("e1", "a1", 0, 8), ("a7", "a8", 1, 7), ("a7", "a8", 4, 6)];
    let bytes =
        entries.map(|(from, to, piece, weight)| entry(key, from, to, piece, weight)).concat();
    let book = book_of(&bytes).unwrap();
    assert_eq!(moves(&book, &Game::at(fen)), "e1g1 9, e1c1 8, a7a8n 7, a7a8q 6");
    let chess960 = Game::try_fen(CHESS_RULES_CHESS960, fen).unwrap();
    assert_eq!(moves(&book, &chess960), "e1h1 9, e1a1 8, a7a8n 7, a7a8q 6");
    assert_eq!(list!(chess_book_save(book.0)), Ok(bytes));

    let (made, castled) = (book_of(&[]).unwrap(), Game::at(fen));
    assert_eq!(chess_book_add_game(made.0, castled.play("O-O").0, 9), 0);
    assert_eq!(list!(chess_book_save(made.0)), Ok(entry(key, "e1", "h1", 0, 1)));
}

#[test]
fn a_book_is_made_from_games_by_their_results() {
    let book = Owned::adopt(chess_book_create(), chess_book_free).unwrap();
    for pgn in ["e4 e5 Nf3 (Bc4) Nc6 1-0", "e4 c5 1/2-1/2", "d4 d5 0-1", "Nf3 e5 e4 Nf6 *"] {
        assert_eq!(chess_book_add_game(book.0, Game::from_pgn(pgn).0, 3), 0);
    }
    let after = |book: &Owned, line| moves(book, Game::at(START).play(line));
    let copy = book_of(&list!(chess_book_save(book.0)).unwrap()).unwrap();
    for book in [&book, &copy] {
        let found = ["", "e4", "d4", "e4 e5", "e4 e5 Nf3"].map(|line| after(book, line));
        assert_eq!(found, ["e2e4 3, g1f3 1", "c7c5 1", "d7d5 2", "g1f3 2", ""]);
    }
    assert_eq!(chess_book_prune(book.0, 2), 0);
    assert_eq!([after(&book, ""), after(&book, "e4")], ["e2e4 3", ""]);
}

#[test]
fn heavy_weights_are_scaled_down_together() {
    let game = Game::at(START);
    let entries =
        [("e2", "e4", 60_000), ("e2", "e4", 60_000), ("d2", "d4", 60_000), ("c2", "c4", 1)];
    let book =
        book_of(&entries.map(|it| entry(game.hash(), it.0, it.1, 0, it.2)).concat()).unwrap();
    let saved = book_of(&list!(chess_book_save(book.0)).unwrap()).unwrap();
    assert_eq!(moves(&saved, &game), "e2e4 65535, d2d4 32768, c2c4 1");
}

#[test]
fn a_missing_cut_or_unsorted_book_is_refused() {
    let (bytes, folder) = (fs::read(data("book.bin")).unwrap(), scratch("books"));
    let unsorted = [&bytes[..], &entry(1, "e2", "e4", 0, 1)].concat();
    for bad in [&bytes[..17], &unsorted] {
        fs::write(format!("{folder}/bad.bin"), bad).unwrap();
        assert_eq!(open(&format!("{folder}/bad.bin")).err(), Some(CHESS_ERROR_CORRUPT));
        assert_eq!(book_of(bad).err(), Some(CHESS_ERROR_CORRUPT));
    }
    assert_eq!([open(&folder).err(), open("no such book").err()], [Some(CHESS_ERROR_IO); 2]);
    let too_long = unsafe { chess_book_create_from_bytes(bytes.as_ptr(), i32::MAX) };
    assert_eq!(too_long, i64::from(CHESS_ERROR_LIMIT));
}

#[test]
fn a_player_keeps_the_book_that_it_was_given() {
    let (player, game, book) = (Player::strong(500), Game::at(START), book_of(&[]).unwrap());
    let add = |pgn| assert_eq!(chess_book_add_game(book.0, Game::from_pgn(pgn).0, 9), 0);
    add("a3 *");
    assert_eq!(chess_player_set_book(player.0, book.0), 0);
    add("h3 1-0");
    drop(book);
    assert_eq!((player.choose(&game), player.score().0), (mv("a2a3"), CHESS_ERROR_NOT_FOUND));
    assert_eq!((player.best_line(), chess_player_nodes(player.0)), (vec![mv("a2a3")], 0));

    player.set_candidates("e2e4");
    assert_eq!((player.choose(&game), player.score().0), (mv("e2e4"), CHESS_SCORE_CENTIPAWNS));
    assert_eq!(chess_player_set_book(player.0, book_of(&[]).unwrap().0), 0);
    assert_ne!(player.choose(&game), mv("a2a3"));
}
