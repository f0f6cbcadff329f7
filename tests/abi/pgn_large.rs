//! Reading only what is wanted of a large file.

use std::fs;

use crate::host::*;
use crate::reader::*;

#[test]
fn a_game_is_chosen_by_its_tags_and_the_rest_are_not_played() {
    let input = b"[A \"1\"] Zz9 {1-0} (*) *\n[A \"2\"] [B \"\"] d4 *\n[A \"3\"]\n\n[A \"4\"] e5";
    for piece in [1, 7, 100] {
        let (reader, mut pieces) = (Reader::new(), input.chunks(piece));
        let mut call = |function: &dyn Fn() -> i64| loop {
            match function() {
                error if error == i64::from(CHESS_ERROR_NEED_INPUT) => {}
                answer => return answer,
            }
            pieces.next().map_or_else(|| chess_reader_finish(reader.0), |piece| reader.feed(piece));
        };
        let tag = || text!(chess_reader_tag(reader.0, c"A".as_ptr()));
        let mut seen = Vec::new();
        while call(&|| chess_reader_peek(reader.0).into()) == 1 {
            seen.push(tag().unwrap());
            if chess_reader_tag_count(reader.0) == 2 {
                assert_eq!(text!(chess_reader_tag_name(reader.0, 1)).unwrap(), "B");
                assert_eq!(Game(call(&|| chess_reader_next(reader.0))).movetext(), "1. d4 *");
            } else {
                assert_eq!(call(&|| chess_reader_skip(reader.0).into()), 1);
            }
            assert_eq!(tag(), Err(CHESS_ERROR_NOT_FOUND));
            assert!(
                input[reader.bytes()].starts_with(
                    format!("[A \"{}\"]", chess_reader_game_number(reader.0)).as_bytes()
                )
            );
        }
        assert_eq!(seen, ["1", "2", "3", "4"]);
        assert_eq!((chess_reader_skip(reader.0), reader.bytes().end), (0, input.len()));
    }
}

#[test]
fn a_reader_can_keep_less() {
    for (keep, wanted) in [
        (CHESS_KEEP_ALL, "SYNTAX"),
        (CHESS_KEEP_MAIN_LINE, "1. e4 $1 { a } 1... e5 *"),
        (CHESS_KEEP_MOVES, "1. e4 e5 *"),
    ] {
        let reader = Reader::of("e4! {a} (d4? {b} (Zz9) 1-0) e5");
        assert_eq!(chess_reader_set_keep(reader.0, keep), 0);
        assert_eq!(summaries(&reader.drain()), [wanted]);
    }
}

#[test]
fn adjacent_ranges_give_each_game_exactly_once() {
    let kinds = [
        "[Event \"A\"]\n[Site \"B\"]\n\n1. e4 {[%clk 0:01:00]} e5 1-0\n\n",
        "\u{feff}[Event \"A\"]\r\n\r\n1. d4 *\r\n",
        "[Event \"tags only\"]\n",
        "[Event \"no result\"]\n1. c4\n",
        "[Event \"A\"] e4 {it ended 0-1\n\n[Event \"quoted\"]\n} e5 * d4 *\n",
        "[Event \"bad\"]\n1. e5 *\n{between}\n",
    ];
    let mut random = fastrand::Rng::with_seed(13);
    let mut text: String = (0..5000).map(|_| *random.choice(&kinds).unwrap()).collect();
    text += &format!("[Event \"long\"]\ne4 {{{}}} *\n{}", "word\n".repeat(40_000), kinds[0]);
    let utf16 = format!("\u{feff}{}", kinds.concat().repeat(20))
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let path = format!("{}/ranges.pgn", env!("CARGO_TARGET_TMPDIR"));
    let games = |reader: chess_reader| {
        let items = Reader(reader).drain();
        summaries(&items).into_iter().zip(items.into_iter().map(|item| item.1)).collect::<Vec<_>>()
    };
    for bytes in [text.into_bytes(), utf16] {
        fs::write(&path, &bytes).unwrap();
        let whole = games(unsafe { chess_reader_open(c(&*path).as_ptr()) });
        assert!(whole.len() > 100);
        let starts = (0..30)
            .map(|_| random.choice(&whole).unwrap().1.start + random.usize(..2))
            .collect::<Vec<_>>();
        let mut cuts: Vec<_> = (0..30)
            .map(|_| random.usize(..bytes.len()))
            .chain(starts)
            .chain([0, bytes.len() + 9])
            .collect();
        cuts.sort();
        for cut in cuts.windows(2) {
            let part = games(unsafe {
                chess_reader_open_range(c(&*path).as_ptr(), cut[0] as i64, cut[1] as i64)
            });
            let wanted = whole.iter().filter(|game| (cut[0]..cut[1]).contains(&game.1.start));
            assert!(part.iter().eq(wanted), "{cut:?}");
        }
    }
}
