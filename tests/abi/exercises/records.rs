//! A reader gives the same games however its input is split, and the same again as rows.

use super::dice::Dice;
use super::parsers::check_copies;
use crate::host::*;
use crate::reader::*;

const ENCODINGS: [&str; 8] =
    ["", "windows-1251", "shift_jis", "utf-8", "utf-16be", "gb18030", "euc-kr", "iso-2022-jp"];
const LETTERS: [&str; 5] = ["KQRBN", "KDTLS", "RDTFC", "RDTAC", "KQBRO"];

/// Five bytes are settings, and the next is the size of the pieces that the rest is fed in.
pub fn pgn(input: &[u8]) {
    let dice = &mut Dice(input);
    let (label, letters) = (dice.pick(&ENCODINGS).unwrap(), dice.pick(&LETTERS).unwrap());
    let [keep, strict, has_named_endings, size] = [3, 2, 2, 256].map(|count| dice.below(count));
    let (bytes, [whole, fed, skipper]) = (dice.0, [(); 3].map(|()| Reader::new()));
    for &Reader(reader) in [&whole, &fed, &skipper] {
        let results = unsafe {
            [
                if label.is_empty() {
                    0
                } else {
                    chess_reader_set_encoding(reader, c(label).as_ptr())
                },
                chess_reader_set_piece_letters(reader, c(letters).as_ptr()),
                chess_reader_set_keep(reader, keep),
                chess_reader_set_strict(reader, strict),
                chess_reader_set_named_endings(reader, has_named_endings),
            ]
        };
        assert_eq!(results, [0; 5]);
    }
    let items = feed_pieces(whole, [bytes].into_iter());
    assert_eq!(contents(&feed_pieces(fed, bytes.chunks(size as usize + 1))), contents(&items));
    assert_eq!([skipper.feed(bytes), chess_reader_finish(skipper.0)], [0; 2]);
    for (game, place) in &items {
        match game {
            Ok(game) => {
                assert!(strict == 0 || game.warnings().is_empty());
                check_copies(game);
            }
            Err((_, reason)) => assert!(!reason.is_empty()),
        }
        // A skipped game ends where it would have.
        let skipped = chess_reader_skip(skipper.0);
        assert!(skipped == CHESS_ERROR_UNSUPPORTED || skipped == 1 && skipper.bytes() == *place);
        if skipped < 0 {
            break;
        }
    }
}

const OTHER_COLUMNS: &str = "offset result ending variant year start_fen date WhiteElo White turn \
    board hash move move_index uci comment clock elapsed eval mate";

/// A comparison, a line with a filter's tag, a line of its values, and then the games.
pub fn table(input: &[u8]) {
    let dice = &mut Dice(input);
    let (comparison, mut parts) = (dice.below(7), dice.0.splitn(3, |&byte| byte == b'\n'));
    let mut line = || String::from_utf8_lossy(parts.next().unwrap_or_default()).replace('\0', "");
    let (tag, values) = (line(), line());
    let bytes = parts.next().unwrap_or_default();
    let (games, rows) = (Reader::of(bytes), Reader::of(bytes));
    for reader in [&games, &rows] {
        let added = reader.filter(&tag, comparison, &Vec::from_iter(values.split(',')));
        assert!([0, CHESS_ERROR_BAD_ARGUMENT, CHESS_ERROR_LIMIT].contains(&added));
    }
    assert_eq!(chess_reader_set_keep(games.0, CHESS_KEEP_MAIN_LINE), 0);
    let (mut wanted, mut faults) = (Vec::new(), 0);
    for (game, _) in games.drain() {
        let Ok(game) = game.inspect_err(|_| faults += 1) else { continue };
        for (ply, san) in
            (0..).zip(text!(chess_game_history_san(game.0)).unwrap().split_whitespace())
        {
            assert_eq!(chess_game_go_to(game.0, ply), 0);
            wanted.push(format!("{ply} | {} | {san} | ", game.fen()));
        }
    }
    let columns = format!("ply fen san {OTHER_COLUMNS}");
    let (rows, errors) = rows.with_columns(CHESS_ROWS_POSITIONS, &columns).rows(50);
    assert_eq!((rows.len(), errors.len()), (wanted.len(), faults));
    rows.iter().zip(wanted).for_each(|(row, start)| assert!(row.starts_with(&start), "{row}"));
}
