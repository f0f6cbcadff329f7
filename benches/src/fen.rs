//! Reading a FEN into a validated position, and writing it, at every 41st ply of the games.

use std::ffi::{CStr, CString};
use std::hint::black_box;

use shakmaty::fen::Fen;
use shakmaty::{CastlingMode, Chess, EnPassantMode, Position};

use crate::games::{self, Game};
use crate::library::Library;
use crate::measure::Workload;

/// One pass is too short to time.
const PASSES: usize = 5;

pub fn run(library: &Library, games: &[Game]) {
    // Both writers then give back the same text, whatever they do with an idle en passant square.
    let canonical =
        |fen: &String| Fen::from_position(&parse(fen.as_bytes()), EnPassantMode::Legal).to_string();
    let fens: Vec<_> = games::sample_fens(games).iter().map(canonical).collect();
    read(library, &fens);
    write(library, &fens);
}

fn parse(fen: &[u8]) -> Chess {
    let fen = Fen::from_ascii(fen).expect("a good FEN");
    fen.into_position(CastlingMode::Standard).expect("a valid position")
}

/// libchess also makes a game, settles its status and frees it.
fn read(library: &Library, fens: &[String]) {
    let fens: Vec<_> = fens.iter().map(|fen| CString::new(&**fen).expect("no NUL")).collect();
    let ours = |fen: &CString| {
        // SAFETY: `fen` is a C string.
        let game = unsafe { (library.game_create_from_fen)(0, fen.as_ptr()) };
        let turn = (library.game_side_to_move)(game);
        (library.game_free)(game);
        turn
    };
    let theirs = |fen: &CString| i32::from(black_box(&parse(fen.as_bytes())).turn().is_black());
    let all = || (0..PASSES).flat_map(|_| &fens);
    Workload { name: "FEN read", peer: "shakmaty", unit: "a FEN", units: PASSES * fens.len() }
        .compare(|| all().map(ours).sum::<i32>(), || all().map(theirs).sum());

    let game = (library.game_create)(0);
    let load = |fen: &CString| {
        // SAFETY: `fen` is a C string.
        assert_eq!(unsafe { (library.game_load_fen)(game, fen.as_ptr()) }, 0);
        (library.game_side_to_move)(game)
    };
    let (name, units) = ("FEN read into one game", PASSES * fens.len());
    Workload { name, peer: "shakmaty", unit: "a FEN", units }
        .compare(|| all().map(load).sum::<i32>(), || all().map(theirs).sum());
    (library.game_free)(game);
}

fn write(library: &Library, fens: &[String]) {
    let handles: Vec<_> = fens.iter().map(|fen| library.game_at(fen)).collect();
    let boards: Vec<_> =
        fens.iter().map(|fen| gigachess::fen::parse_fen(fen).expect("a good FEN")).collect();
    // SAFETY: the buffer has the capacity that is passed.
    let ours = |game: i64, text: &mut [u8; 128]| unsafe {
        (library.game_fen)(game, text.as_mut_ptr().cast(), 128) as usize
    };
    let mut text = [0; 128];
    for ((fen, &game), board) in fens.iter().zip(&handles).zip(&boards) {
        ours(game, &mut text);
        assert_eq!(CStr::from_bytes_until_nul(&text).map(CStr::to_bytes), Ok(fen.as_bytes()));
        assert_eq!(&board.to_fen(), fen);
    }
    Workload { name: "FEN write", peer: "gigachess", unit: "a FEN", units: PASSES * fens.len() }
        .compare(
            || (0..PASSES).flat_map(|_| &handles).map(|&game| ours(game, &mut text)).sum::<usize>(),
            || (0..PASSES).flat_map(|_| &boards).map(|board| black_box(board.to_fen()).len()).sum(),
        );
    for game in handles {
        (library.game_free)(game);
    }
}
