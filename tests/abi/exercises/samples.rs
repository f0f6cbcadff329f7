//! Inputs that reach deep into each parser, for mutation to start from.

use std::fs;

use serde_json::Value;

use crate::host::*;

/// Castling, en passant, promotions, rivals for one square, and draws that are near.
pub const POSITIONS: [&str; 10] = [
    START,
    KIWIPETE,
    "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1",
    "r3k2r/pp1ppppp/8/1PpP1P1P/p3p1p1/8/PPPPPPPP/R3K2R w KQkq c6 0 9",
    "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1",
    "1k6/8/8/N3N3/Q1b4Q/8/1N3B2/K6Q w - - 0 1",
    "rr2k1rr/8/8/8/8/8/8/RR2K1RR w GBgb - 0 1",
    "kn6/8/8/8/8/8/8/KR6 b - - 92 70",
    "kb6/8/1K6/8/8/8/6p1/5B1N w - - 142 99",
    "7k/5Q2/5K2/8/8/8/8/8 w - - 0 1",
];

/// The `input` of each case of a kind, after a first byte.
fn cases(kind: &str, first: impl Fn(usize) -> usize) -> Vec<Vec<u8>> {
    let lines = include_str!("../../data/cases.jsonl").lines();
    let cases = lines.map(|line| serde_json::from_str::<Value>(line).unwrap());
    let inputs = cases.filter(|case| case["kind"] == kind).map(|case| case["input"].clone());
    let texts = inputs.filter_map(|input| input.as_str().map(String::from));
    texts.enumerate().map(|(at, text)| after(first(at), text)).collect()
}

fn after(first: usize, rest: impl AsRef<[u8]>) -> Vec<u8> {
    [&[first as u8], rest.as_ref()].concat()
}

/// Each position under each rule set, in the order in which `parsers::move_text` numbers them.
fn games() -> impl Iterator<Item = (usize, Game)> {
    POSITIONS.iter().flat_map(|fen| RULE_SETS.map(|rules| position(rules, fen))).enumerate()
}

/// In crazyhouse it has pieces in hand, if there is room for them.
pub fn position(rules: i32, fen: &str) -> Game {
    let with_pockets = Game::try_fen(rules, fen.replacen(' ', "[Pn] ", 1));
    with_pockets.unwrap_or_else(|_| Game::at_or_start(rules, fen))
}

pub fn fens() -> Vec<Vec<u8>> {
    let variants = [
        after(4, "r3k3/1Q~6/8/8/8/8/6p1/4K2R/Nbp w Kq - 0 9"),
        after(7, "4k3/8/8/8/8/8/8/3QK3 w - - 0 1 +2+1"),
    ];
    let samples = games().map(|(at, game)| after(at, game.fen()));
    samples.chain(cases("fen", |at| at)).chain(variants).collect()
}

pub fn moves() -> Vec<Vec<u8>> {
    let mut samples = cases("move", |at| at);
    for (at, game) in games().step_by(3) {
        for mv in game.legal_moves() {
            let texts = [game.san(mv).unwrap(), game.long_algebraic(mv).unwrap(), uci(mv)];
            samples.extend(texts.map(|text| after(at, text)));
        }
    }
    samples
}

pub fn boards() -> Vec<Vec<u8>> {
    let cells = |game: Game| {
        let pieces = list!(chess_game_board(game.0)).unwrap().into_iter();
        pieces.map(|piece| static_text(chess_piece_code(piece))).collect::<Vec<_>>().join(",")
    };
    games().map(|(at, game)| after(at, cells(game))).collect()
}

fn sample_saves() -> Vec<Vec<u8>> {
    let folder = std::path::Path::new(crate::TESTS).join("data/saves");
    let mut paths: Vec<_> =
        fs::read_dir(folder).unwrap().map(|file| file.unwrap().path()).collect();
    paths.retain(|path| path.extension().unwrap() == "save");
    paths.sort();
    paths.iter().map(|path| fs::read(path).unwrap()).collect()
}

pub fn saves() -> Vec<Vec<u8>> {
    sample_saves().iter().map(|save| save[4..save.len() - 4].to_vec()).collect()
}

pub fn records() -> Vec<Vec<u8>> {
    let mut samples = cases("pgn", |at| at);
    for save in sample_saves() {
        let pgn = Game::restore(&save).unwrap().pgn();
        let wide = format!("\u{feff}{pgn}");
        let wide: Vec<_> = wide.encode_utf16().flat_map(u16::to_le_bytes).collect();
        samples.extend([after(0, &pgn), after(6, wide)]);
    }
    let loose = "%x\n[A \"\\\"é\"]\r\n1.e4!? {[%clk 0:01:02.5] [%eval #-3]} (1. d4 $2 -- (1…♞f6 ±)) \
        ; rest\n1... e5 2 Ng1–f3 {[%eval 0.31,20] [%emt 3]} ½-½ e4 *";
    samples.push(after(2, loose));
    samples
        .push(after(3, "[Variant \"Atomic\"] 1. Nf3 d5 2. e4 dxe4 (2... a6 3. Ne5 a5 4. Nxf7#) *"));
    samples
}

pub fn epds() -> Vec<Vec<u8>> {
    let operations =
        ["bm O-O Qxf6; id \"a; \\\"b\";", "3 9 ;D1 48", "pv Nxf7 Kxf7; ce -5; c0 x y; sm a3"];
    let fields = KIWIPETE.trim_end_matches(" 0 1");
    let variants = [
        after(4, "4k3/8/8/8/8/8/8/Q~3K3[Np] w - - pv N@f6 Ke7;"),
        after(7, format!("{fields} 1+2 bm Qxf6;")),
    ];
    let samples = operations.iter().map(|operations| after(0, format!("{fields} {operations}")));
    samples.chain(variants).collect()
}

pub fn noise() -> Vec<Vec<u8>> {
    let mut random = fastrand::Rng::with_seed(20);
    (0..200).map(|_| (0..random.usize(..600)).map(|_| random.u8(..)).collect()).collect()
}
