//! Reading PGN from memory, with every move validated and played, and tags and comments kept.

use std::ffi::CString;
use std::hint::black_box;
use std::ops::ControlFlow::{self, Continue};

use pgn_reader::{RawComment, RawTag, SanPlus, Visitor};
use shakmaty::fen::Fen;
use shakmaty::{CastlingMode, Chess, EnPassantMode, Position};

use crate::library::{Library, text};
use crate::measure::Workload;

const NEED_INPUT: i64 = -12;
const BLOCK: usize = 64 << 10;
/// A shorter text is read several times, since one pass is too short to time.
const BYTES_A_ROUND: usize = 10_000_000;

/// What both sides must find in a game.
#[derive(Debug, PartialEq)]
struct Record {
    plies: usize,
    fen: String,
    tags: Vec<(String, String)>,
    /// The words of the main line's comments.
    comments: Vec<String>,
}

pub fn run(library: &Library, name: &str, pgn: &[u8]) {
    let (mut our_records, mut their_records) = (Vec::new(), Vec::new());
    ours(library, pgn, BLOCK, |game| our_records.push(our_record(library, game)));
    theirs::<true>(pgn, |peer| their_records.push(peer.record()));
    assert_eq!(our_records.len(), their_records.len(), "{name}: the numbers of games differ");
    for (number, (ours, theirs)) in (1..).zip(our_records.iter().zip(&their_records)) {
        assert_eq!(ours, theirs, "{name}: game {number} differs");
    }
    compare::<true>(library, name, "pgn-reader", pgn);
    compare::<false>(library, name, "pgn-reader, keeping nothing", pgn);
}

fn compare<const PEER_KEEPS: bool>(library: &Library, name: &str, peer: &'static str, pgn: &[u8]) {
    let passes = BYTES_A_ROUND.div_ceil(pgn.len().max(1));
    let name = &format!("PGN, {name}");
    Workload { name, peer, unit: "a byte", units: passes * pgn.len() }.compare(
        || (0..passes).map(|_| ours(library, pgn, BLOCK, |_| ())).sum::<usize>(),
        || (0..passes).map(|_| theirs::<PEER_KEEPS>(pgn, |peer| _ = black_box(peer))).sum(),
    );
}

/// Feeds a text in blocks, visits each game, and returns the plies of them all.
pub fn ours(library: &Library, pgn: &[u8], block: usize, mut visit: impl FnMut(i64)) -> usize {
    let (reader, mut blocks, mut plies) = ((library.reader_create)(), pgn.chunks(block), 0);
    loop {
        match (library.reader_next)(reader) {
            0 => break,
            NEED_INPUT => assert_eq!(0, feed(library, reader, blocks.next())),
            ..0 => {
                // SAFETY: `text` passes a buffer and its capacity.
                panic!("{}", text(|out, len| unsafe { (library.reader_error)(reader, out, len) }))
            }
            game => {
                plies += (library.game_ply)(game) as usize;
                visit(game);
                (library.game_free)(game);
            }
        }
    }
    (library.reader_free)(reader);
    plies
}

/// Counts a text's games, good and bad.
pub fn count(library: &Library, pgn: &[u8]) -> usize {
    let reader = (library.reader_create)();
    assert_eq!([Some(pgn), None].map(|block| feed(library, reader, block)), [0, 0]);
    let games =
        std::iter::from_fn(|| Some((library.reader_next)(reader)).filter(|&game| game != 0));
    let count = games.map(|game| (library.game_free)(game)).fold(0, |count, _| count + 1);
    (library.reader_free)(reader);
    count
}

fn feed(library: &Library, reader: i64, block: Option<&[u8]>) -> i32 {
    match block {
        // SAFETY: the block has the length that is passed.
        Some(block) => unsafe { (library.reader_feed)(reader, block.as_ptr(), block.len() as i32) },
        None => (library.reader_finish)(reader),
    }
}

fn our_record(library: &Library, game: i64) -> Record {
    let plies = (library.game_ply)(game);
    // SAFETY: `text` passes a buffer and its capacity, and `key` is a C string.
    unsafe {
        let tag = |index| {
            let name = text(|out, len| (library.game_tag_name)(game, index, out, len));
            let key = CString::new(&*name).expect("a name has no NUL");
            (name, text(|out, len| (library.game_tag)(game, key.as_ptr(), out, len)))
        };
        let comment = |ply| text(|out, len| (library.game_comment)(game, 0, ply, out, len));
        Record {
            plies: plies as usize,
            fen: text(|out, len| (library.game_fen)(game, out, len)),
            tags: (0..(library.game_tag_count)(game)).map(tag).collect(),
            comments: (0..=plies).map(comment).flat_map(words).collect(),
        }
    }
}

fn words(comment: String) -> Vec<String> {
    comment.split_ascii_whitespace().map(String::from).collect()
}

fn theirs<const KEEPS: bool>(pgn: &[u8], mut visit: impl FnMut(&Peer<KEEPS>)) -> usize {
    let (mut reader, mut peer, mut plies) = (pgn_reader::Reader::new(pgn), Peer::default(), 0);
    while reader.read_game(&mut peer).expect("the peer reads the text").is_some() {
        plies += peer.plies;
        visit(&peer);
    }
    plies
}

/// One game at a time, in buffers that are used again. It passes over variations.
#[derive(Default)]
struct Peer<const KEEPS: bool> {
    position: Chess,
    plies: usize,
    /// Each name and each value, with a line end after it.
    tags: Vec<u8>,
    comments: Vec<u8>,
}

impl<const KEEPS: bool> Peer<KEEPS> {
    fn record(&self) -> Record {
        let tags = String::from_utf8_lossy(&self.tags);
        let mut lines = tags.lines().map(String::from);
        Record {
            plies: self.plies,
            fen: Fen::from_position(&self.position, EnPassantMode::Legal).to_string(),
            tags: std::iter::from_fn(|| lines.next().zip(lines.next())).collect(),
            comments: words(String::from_utf8_lossy(&self.comments).into()),
        }
    }
}

impl<const KEEPS: bool> Visitor for Peer<KEEPS> {
    type Tags = ();
    type Movetext = ();
    type Output = ();

    fn begin_tags(&mut self) -> ControlFlow<()> {
        (self.position, self.plies) = (Chess::default(), 0);
        self.tags.clear();
        self.comments.clear();
        Continue(())
    }

    fn tag(&mut self, _: &mut (), name: &[u8], value: RawTag<'_>) -> ControlFlow<()> {
        if name == b"FEN" {
            let fen = Fen::from_ascii(value.as_bytes()).expect("a good FEN");
            self.position = fen.into_position(CastlingMode::Standard).expect("a good position");
        }
        if KEEPS {
            for text in [name, &value.decode()] {
                self.tags.extend_from_slice(text);
                self.tags.push(b'\n');
            }
        }
        Continue(())
    }

    fn begin_movetext(&mut self, (): ()) -> ControlFlow<()> {
        Continue(())
    }

    fn san(&mut self, _: &mut (), text: SanPlus) -> ControlFlow<()> {
        let mv = text.san.to_move(&self.position).expect("the move is legal");
        self.position.play_unchecked(mv);
        self.plies += 1;
        Continue(())
    }

    fn partial_comment(&mut self, _: &mut (), text: RawComment<'_>) -> ControlFlow<()> {
        if KEEPS {
            self.comments.extend_from_slice(text.as_bytes());
        }
        Continue(())
    }

    fn comment(&mut self, _: &mut (), text: RawComment<'_>) -> ControlFlow<()> {
        if KEEPS {
            self.comments.extend_from_slice(text.as_bytes());
            self.comments.push(b' ');
        }
        Continue(())
    }

    fn end_game(&mut self, (): ()) {}
}
