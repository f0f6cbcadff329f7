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

/// Each position under each rule set, with its number.
fn games() -> impl Iterator<Item = (usize, Game)> {
    (0..POSITIONS.len() * RULE_SETS.len()).map(|number| (number, numbered_position(number)))
}

/// One of those, by a number.
pub fn numbered_position(number: usize) -> Game {
    let fen = POSITIONS[number / RULE_SETS.len() % POSITIONS.len()];
    position(RULE_SETS[number % RULE_SETS.len()], fen)
}

/// In crazyhouse it has pieces in hand, if there is room for them.
fn position(rules: i32, fen: &str) -> Game {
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

fn records() -> Vec<Vec<u8>> {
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

/// Each record with the reader's defaults and with other settings, and some that need theirs.
pub fn records_with_settings() -> Vec<Vec<u8>> {
    let records = records();
    let plain = records.iter().map(|record| [&[0; 5], &record[..]].concat());
    let others = records.iter().zip(noise()).filter(|it| it.1.len() >= 5);
    let foreign: [&[u8]; 3] = [
        b"\x01\0\0\0\0\x03[White \"\xd2\xe0\xeb\xfc\"] 1. e4 {\xe4\xe0} *",
        b"\x02\0\0\0\0\0[White \"\x95\x5c\"] 1. e4 {\x83\x7d} *",
        b"\0\x01\0\x01\x01\x09[Termination \"time forfeit\"] 1. Sf3 e5 2. Tg1 Lc5 (2... Dh4) 1-0",
    ];
    let others = others.map(|(record, noise)| [&noise[..5], record].concat());
    plain.chain(others).chain(foreign.map(Vec::from)).collect()
}

pub fn filtered_records() -> Vec<Vec<u8>> {
    let filters = ["White|Black\nR", "WhiteElo\n2000,15", "date\n2020-02", "tag:a\n", "Round\n3"];
    let tags = "[White \"R\"][WhiteElo \"2000\"][UTCDate \"2020.02.29\"][Round \"3.1\"] e4 *\n";
    let sample = |(at, record): (usize, &Vec<u8>)| {
        [&after(at, format!("{}\n{tags}", filters[at % filters.len()])), &record[1..]].concat()
    };
    records().iter().enumerate().map(sample).collect()
}

pub fn controls() -> Vec<Vec<u8>> {
    let controls =
        ["600", "180+2", "2/5400+30:1800+30", "1/86400", "0.5+5d", "300+5b|240", "-", "?", "*180"];
    controls.iter().flat_map(|control| [40, 52, 63].map(|pace| after(pace, control))).collect()
}

/// For each position, a book of its moves.
pub fn books() -> Vec<Vec<u8>> {
    let sample = |(at, game): (usize, Game)| {
        let book = Owned::adopt(chess_book_create(), chess_book_free).unwrap();
        for mv in game.legal_moves() {
            chess_game_play(game.0, mv);
            assert_eq!(chess_book_add_game(book.0, game.0, 1), 0);
            chess_game_undo(game.0);
        }
        after(at, list!(chess_book_save(book.0)).unwrap())
    };
    games().map(sample).collect()
}

pub fn opening_lists() -> Vec<Vec<u8>> {
    let lists = [
        include_str!("../../data/openings.tsv"),
        "PGN\tName \tECO\r\n\r\n\"1. d4 d5\"\t Réti\tA09\r\n",
        "{A list}\n[ECO \"C60\"] [Opening \"Ruy\"] [Variation \"Cozio\"]\n1. e4 e5 *\n[ECO \"A\"] d4 *",
    ];
    let wide = |list| format!("\u{feff}{list}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    lists.iter().flat_map(|&list| [list.into(), wide(list)]).collect()
}

#[cfg(unix)]
pub fn engine_outputs() -> Vec<Vec<u8>> {
    let greeting = "id name A 1\noption name MultiPV type spin default 1 min 1 max 9\r\n\
        option name UCI_Chess960 type check default false\noption name B C type button\n\
        option name UCI_Variant type combo default chess var chess var atomic var crazyhouse\n\
        option name Log type string default <empty>\n";
    let searches = [
        "info depth 3 multipv 1 score cp 25 nodes 700 pv b1c3 b8c6 a1a8\ninfo string pv a2a3\n",
        "x info depth 2 multipv 2 score mate -4 lowerbound pv g1f3\nbestmove e2e4 ponder e7e5\n",
    ];
    let outputs = searches.map(|search| format!("{greeting}\0{search}"));
    outputs.iter().flat_map(|output| [0, 1, 4, 5].map(|rules| after(rules, output))).collect()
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
