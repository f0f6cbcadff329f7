//! The limits on look-ups, batches, tables and engines. What is past one is refused before any
//! memory is taken for it, and what is within one takes memory in proportion.

use std::fs::File;
use std::ptr::null_mut;

use crate::allocator::{with_allocations, within_kib};
use crate::files::scratch;
use crate::host::*;
use crate::reader::Reader;

const LIMIT: i64 = CHESS_ERROR_LIMIT as i64;
/// For a message, or a new block of slots in a registry.
const LITTLE_KIB: usize = 512;

#[track_caller]
fn assert_refused<N: Into<i64>>(call: impl FnOnce() -> N) {
    assert_eq!(within_kib(LITTLE_KIB, call).into(), LIMIT);
}

/// Does some work on a number of items, and on ten times as many, with so many bytes for each.
#[track_caller]
fn assert_linear<Input>(
    bytes: usize,
    count: usize,
    make: impl Fn(usize) -> Input,
    work: impl Fn(&Input),
) {
    for count in [count, 10 * count] {
        let input = make(count);
        within_kib(LITTLE_KIB + bytes * count / 1024, || work(&input));
    }
}

#[test]
fn a_book_has_1_gib_and_a_list_of_openings_64_mib() {
    let path = format!("{}/sparse", scratch("limits-of-data"));
    let openings = Owned::adopt(chess_openings_create(), chess_openings_free).unwrap();
    let (file, path) = (File::create(&path).unwrap(), c(path));
    file.set_len((64 << 20) + 1).unwrap();
    assert_refused(|| unsafe { chess_openings_open(path.as_ptr()) });
    let bytes = vec![0; (1 << 30) + 16];
    assert_refused(|| unsafe {
        chess_openings_add_bytes(openings.0, bytes.as_ptr(), (64 << 20) + 1)
    });
    assert_refused(|| unsafe { chess_book_create_from_bytes(bytes.as_ptr(), bytes.len() as i32) });
    file.set_len(bytes.len() as u64).unwrap();
    assert_refused(|| unsafe { chess_book_open(path.as_ptr()) });
    file.set_len(0).unwrap();
}

#[test]
fn a_book_and_a_list_of_openings_take_memory_in_proportion() {
    assert_linear(
        32,
        20_000,
        |entries| vec![1; 16 * entries],
        |bytes| {
            let book = unsafe { chess_book_create_from_bytes(bytes.as_ptr(), bytes.len() as i32) };
            assert_eq!(chess_book_free(book), 0);
        },
    );
    let list = |rows| format!("eco\tname\tpgn\n{}", "B00\tKing's Pawn\t1. e4\n".repeat(rows));
    assert_linear(300, 2000, list, |list| {
        let openings = chess_openings_create();
        let added = unsafe { chess_openings_add_bytes(openings, list.as_ptr(), list.len() as i32) };
        assert_eq!([added, chess_openings_free(openings)], [0; 2]);
    });
}

#[test]
fn a_batch_has_500_000_games() {
    let (batch, game) =
        (Owned::adopt(chess_batch_create(), chess_batch_free).unwrap(), Game::at(START));
    let fens = vec![c"k7/8/8/8/8/8/8/KR6".as_ptr(); 500_001];
    assert_refused(|| chess_batch_add_game(batch.0, game.0, 500_001));
    let (most, _) = with_allocations(0, || chess_batch_add_game(batch.0, game.0, 500_000));
    assert_eq!(most, CHESS_ERROR_OUT_OF_MEMORY);
    assert_refused(|| unsafe {
        chess_batch_add_fens(batch.0, 0, fens.as_ptr(), 500_001, null_mut())
    });
    assert_linear(
        600,
        2000,
        |count| count as i32,
        |&count| {
            let batch = chess_batch_create();
            assert_eq!(
                [chess_batch_add_game(batch, game.0, count), chess_batch_free(batch)],
                [0; 2]
            );
        },
    );
}

#[test]
fn a_reader_has_1000_filters_of_a_million_values() {
    let (reader, values) = (Reader::new(), vec![c"2000".as_ptr(); 1_000_001]);
    let add = |reader: &Reader, count| unsafe {
        chess_reader_add_filter(reader.0, c"WhiteElo".as_ptr(), 0, values.as_ptr(), count)
    };
    assert_refused(|| add(&reader, 1_000_001));
    assert!(within_kib(LITTLE_KIB, || (0..1000).all(|_| add(&reader, 1) == 0)));
    assert_refused(|| add(&reader, 1));
    assert_linear(
        64,
        100_000,
        |count| count as i32,
        |&count| assert_eq!(add(&Reader::new(), count), 0),
    );
}

#[test]
fn a_table_takes_memory_for_its_rows_and_not_for_those_that_it_may_have() {
    let game = format!("[A \"\"] {}*\n", "Nf3 Nf6 Ng1 Ng8 ".repeat(25));
    let table =
        |rows| Reader::of(game.repeat(rows / 100)).with_columns(CHESS_ROWS_POSITIONS, "move");
    assert_refused(|| chess_reader_read_rows(table(100).0, (1 << 22) + 1));
    assert_linear(64, 10_000, table, |reader| {
        assert_eq!(chess_reader_read_rows(reader.0, 1 << 22), 1)
    });
}

#[test]
fn a_search_for_a_mate_takes_memory_for_the_positions_that_it_may_visit() {
    let game = Game::at("8/8/3k4/1B1B4/B1B1B1B1/6p1/B5Pp/7K w");
    assert_linear(
        200,
        5000,
        |nodes| nodes as i64,
        |&nodes| {
            assert_eq!(chess_game_can_win(game.0, CHESS_WHITE, nodes), CHESS_ERROR_LIMIT);
        },
    );
}

#[test]
fn a_short_text_has_4_kib() {
    let (game, reader, long) = (Game::at(START), Reader::new(), c("1".repeat(50 << 20)));
    let (long, player) =
        (long.as_ptr(), Owned::adopt(chess_player_create(1), chess_player_free).unwrap());
    unsafe {
        assert_refused(|| chess_game_set_time_control(game.0, long));
        assert_refused(|| chess_game_load_fen(game.0, long));
        assert_refused(|| chess_rules_of_fen(long));
        assert_refused(|| chess_game_create_from_epd(0, long));
        assert_refused(|| {
            chess_game_parse_moves(game.0, 0, -1, &long, 1, null_mut(), null_mut(), 0)
        });
        assert_refused(|| chess_reader_add_filter(reader.0, c"White".as_ptr(), 0, &long, 1));
        assert_refused(|| chess_player_set_option(player.0, c"Hash".as_ptr(), long));
        assert_refused(|| chess_player_open_uci_with_arguments(c"none".as_ptr(), &long, 1));
    }
}

#[test]
fn threads_and_an_engines_arguments_are_at_most_256() {
    let player = Owned::adopt(chess_player_create(1), chess_player_free).unwrap();
    let (reader, arguments) = (Reader::new(), [c"".as_ptr(); 257]);
    assert_refused(|| chess_player_set_threads(player.0, 257));
    assert_refused(|| chess_reader_set_threads(reader.0, 257));
    assert_refused(|| unsafe {
        chess_player_open_uci_with_arguments(c"none".as_ptr(), arguments.as_ptr(), 257)
    });
}
