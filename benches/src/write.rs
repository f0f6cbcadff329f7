//! Writing games that are in memory: their moves as SAN, and their whole records as PGN.

use std::ffi::c_char;
use std::hint::black_box;
use std::io::Write;

use shakmaty::san::SanPlus;
use shakmaty::uci::UciMove;
use shakmaty::{Chess, Move, Position, Square};

use crate::games::{self, Game};
use crate::library::{Library, text};
use crate::measure::Workload;
use crate::pgn;

/// Of the standard's export format.
const MAX_LINE: usize = 79;

/// A game as the peer keeps it.
struct Record {
    /// In the order in which they are written.
    tags: Vec<(String, String)>,
    moves: Vec<Move>,
}

type Export = unsafe extern "C" fn(i64, *mut c_char, i32) -> i32;

pub fn run(library: &Library, games: &[Game]) {
    let (mut handles, mut records) = (Vec::new(), Vec::new());
    let source = games::to_pgn(games, false);
    pgn::ours(library, source.as_bytes(), source.len(), |game| {
        handles.push((library.game_clone)(game));
    });
    for (&handle, game) in handles.iter().zip(games) {
        // SAFETY: `text` passes a buffer and its capacity.
        let written = text(|out, len| unsafe { (library.game_pgn)(handle, out, len) });
        let tags = written.lines().map_while(|line| line.strip_suffix("\"]")?.split_once(" \""));
        let tags = tags.map(|(name, value)| (name[1..].into(), value.into())).collect();
        records.push(Record { tags, moves: peers_moves(game) });
    }
    let (name, peer) = ("a game's moves as SAN", "shakmaty");
    compare(name, peer, (&handles, library.game_history_san), (&records, write_san));
    let (name, peer) = ("PGN write", "a plain writer on shakmaty");
    compare(name, peer, (&handles, library.game_pgn), (&records, write_pgn));
    for game in handles {
        (library.game_free)(game);
    }
}

/// Each side writes into one buffer, which it uses again.
fn compare(
    name: &str,
    peer: &'static str,
    (handles, export): (&[i64], Export),
    (records, write): (&[Record], impl Fn(&Record, &mut Vec<u8>)),
) {
    let theirs = |record: &Record, text: &mut Vec<u8>| {
        text.clear();
        write(record, text);
        black_box(text).len()
    };
    // SAFETY: the buffer has the capacity that is passed.
    let ours = |&game: &i64, text: &mut [u8]| unsafe {
        export(game, text.as_mut_ptr().cast(), text.len() as i32) as usize
    };
    let (mut our_text, mut their_text) = (vec![0; 1 << 20], Vec::new());
    for (game, record) in handles.iter().zip(records) {
        let len = ours(game, &mut our_text);
        theirs(record, &mut their_text);
        assert_eq!(str::from_utf8(&our_text[..len]), str::from_utf8(&their_text), "{name}");
    }
    let units = records.iter().map(|record| record.moves.len()).sum();
    Workload { name, peer, unit: "a move", units }.compare(
        || handles.iter().map(|game| ours(game, &mut our_text)).sum::<usize>(),
        || records.iter().map(|record| theirs(record, &mut their_text)).sum(),
    );
}

fn peers_moves(game: &Game) -> Vec<Move> {
    let mut position = Chess::default();
    let play = |bits: u32| {
        let (from, to) = (Square::new(bits & 63), Square::new(bits >> 6 & 63));
        let uci = UciMove::Normal { from, to, promotion: (bits >> 12).try_into().ok() };
        let mv = uci.to_move(&position).expect("the move is legal");
        position.play_unchecked(mv);
        mv
    };
    game.iter().map(|ply| ply.ours as u32).map(play).collect()
}

fn sans(record: &Record) -> impl Iterator<Item = SanPlus> {
    let mut position = Chess::default();
    record.moves.iter().map(move |&mv| SanPlus::from_move_and_play_unchecked(&mut position, mv))
}

fn write_san(record: &Record, text: &mut Vec<u8>) {
    for san in sans(record) {
        san.append_ascii_to(text);
        text.push(b' ');
    }
    text.pop();
}

/// It escapes nothing, and takes the tags and the result as they are given.
fn write_pgn(record: &Record, text: &mut Vec<u8>) {
    for (name, value) in &record.tags {
        writeln!(text, "[{name} \"{value}\"]").expect("there is memory");
    }
    let mut line_start = text.len() + 1;
    let mut token = |text: &mut Vec<u8>, write: &dyn Fn(&mut Vec<u8>)| {
        let gap = text.len();
        text.push(b' ');
        write(text);
        if gap < line_start || text.len() - line_start > MAX_LINE {
            (text[gap], line_start) = (b'\n', gap + 1);
        }
    };
    for (ply, san) in sans(record).enumerate() {
        if ply % 2 == 0 {
            token(text, &|text| write!(text, "{}.", ply / 2 + 1).expect("there is memory"));
        }
        token(text, &|text| san.append_ascii_to(text));
    }
    let (_, result) = record.tags.iter().find(|tag| tag.0 == "Result").expect("it has a result");
    token(text, &|text| text.extend(result.as_bytes()));
    text.extend(b"\n\n");
}
