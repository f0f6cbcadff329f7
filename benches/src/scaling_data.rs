//! The same for the limits on batches, tables, filters, look-ups and `can_win`.

use std::ffi::{CStr, CString};
use std::ptr::null_mut;

use crate::library::Library;
use crate::scaling::{SHUFFLE, compare};

/// No search within the limit finds out whether White can win.
const UNDECIDED: &CStr = c"8/8/3k4/1B1B4/B1B1B1B1/6p1/B5Pp/7K w";
const LIMIT: i32 = -7;

pub fn run(library: &Library) {
    compare("a batch of 500,000 games, made and stepped", "a game", 500_000, |count| {
        batch(library, count);
    });
    compare("a table's batch of 4 million rows", "a row", 4_000_000, |rows| table(library, rows));
    compare("a filter of a million numbers, on as many games", "a game", 1_000_000, |count| {
        filter(library, count);
    });
    compare("a book of 1 GiB, loaded and pruned", "an entry", 1 << 26, |size| book(library, size));
    compare("64 MiB of opening names", "a byte", 64 << 20, |length| openings(library, length));
    compare("`chess_game_can_win` on 16 million positions", "a position", 16_000_000, |nodes| {
        // SAFETY: the text is a C string.
        let game = unsafe { (library.game_create_from_fen)(0, UNDECIDED.as_ptr()) };
        assert_eq!((library.game_can_win)(game, 0, nodes as i64), LIMIT);
        (library.game_free)(game);
    });
}

fn batch(library: &Library, count: usize) {
    let (batch, game) = ((library.batch_create)(), (library.game_create)(0));
    assert_eq!((library.batch_add_game)(batch, game, count as i32), 0);
    let indices = vec![(library.move_index)(SHUFFLE[0]); count];
    // SAFETY: the array has its length.
    let result = unsafe { (library.batch_step)(batch, indices.as_ptr(), count as i32, null_mut()) };
    assert_eq!(result, 0);
    assert_eq!([(library.batch_free)(batch), (library.game_free)(game)], [0; 2]);
}

/// A table of one column for each move of some games.
fn reader_of(library: &Library, pgn: &str) -> i64 {
    let reader = (library.reader_create)();
    // SAFETY: the array has its length, and the name is a C string.
    unsafe {
        assert_eq!((library.reader_feed)(reader, pgn.as_ptr(), pgn.len() as i32), 0);
        assert_eq!([(library.reader_finish)(reader), (library.reader_set_rows)(reader, 0)], [0; 2]);
        assert_eq!((library.reader_add_column)(reader, c"move".as_ptr()), 0);
    }
    reader
}

fn count_rows(library: &Library, reader: i64) -> usize {
    let mut rows = 0;
    while (library.reader_read_rows)(reader, 1 << 22) == 1 {
        rows += (library.reader_row_count)(reader) as usize;
    }
    (library.reader_free)(reader);
    rows
}

fn table(library: &Library, rows: usize) {
    let game = format!("[A \"\"] {}*\n", "Nf3 Nf6 Ng1 Ng8 ".repeat(25));
    assert_eq!(count_rows(library, reader_of(library, &game.repeat(rows / 100))), rows);
}

fn filter(library: &Library, count: usize) {
    let pgn: String = (0..count).map(|rating| format!("[WhiteElo \"{rating}\"] e4 *\n")).collect();
    let texts = Vec::from_iter((0..count).flat_map(|half| CString::new((2 * half).to_string())));
    let values = Vec::from_iter(texts.iter().map(|text| text.as_ptr()));
    let (reader, tag) = (reader_of(library, &pgn), c"WhiteElo".as_ptr());
    // SAFETY: they are C strings, and the array has its length.
    let result =
        unsafe { (library.reader_add_filter)(reader, tag, 0, values.as_ptr(), count as i32) };
    assert_eq!(result, 0);
    assert_eq!(count_rows(library, reader), count / 2);
}

fn book(library: &Library, entries: usize) {
    let entry = |key: usize| ((key as u128) << 64 | 0x031c_0001 << 32).to_be_bytes();
    let bytes = Vec::from_iter((0..entries).map(entry)).into_flattened();
    // SAFETY: the array has its length.
    let book = unsafe { (library.book_create_from_bytes)(bytes.as_ptr(), bytes.len() as i32) };
    assert_eq!([(library.book_prune)(book, 1), (library.book_free)(book)], [0; 2]);
}

fn openings(library: &Library, length: usize) {
    let (heading, row) = ("eco\tname\tpgn\n", "C60\tRuy Lopez\t1. e4 e5 2. Nf3 Nc6 3. Bb5\n");
    let list = heading.to_owned() + &row.repeat((length - heading.len()) / row.len());
    let openings = (library.openings_create)();
    // SAFETY: the array has its length.
    let result =
        unsafe { (library.openings_add_bytes)(openings, list.as_ptr(), list.len() as i32) };
    assert_eq!(result, 0);
    (library.openings_free)(openings);
}
