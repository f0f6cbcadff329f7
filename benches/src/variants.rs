//! Perft in each variant: from its start, and from a middlegame in which its own rules come up.

use std::hint::black_box;

use shakmaty::CastlingMode;
use shakmaty::fen::Fen;
use shakmaty::variant::{Variant, VariantPosition};

use crate::library::Library;
use crate::measure::Workload;

const KIWIPETE: &str = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";

/// Our number for it, the depth from the start, and the middlegame with its depth.
const VARIANTS: [(Variant, i32, u32, &str, u32); 7] = [
    (
        Variant::Crazyhouse,
        4,
        6,
        "r1bqk2r/ppp2ppp/2n2n2/3p4/3P4/2P2N2/P1P2PPP/R1BQKB1R[BPnp] w KQkq - 0 8",
        4,
    ),
    (Variant::Atomic, 5, 6, KIWIPETE, 5),
    (Variant::Antichess, 6, 6, "rn2k1nr/p1pp1ppp/4p3/8/8/4P3/PPPP1P1P/RNB1K1N1 w - - 0 7", 6),
    (
        Variant::ThreeCheck,
        7,
        6,
        "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 2+1 0 1",
        5,
    ),
    (Variant::KingOfTheHill, 8, 6, "r6r/pp3ppp/2n1bk2/2p5/5P2/2N1K3/PPP3PP/R4B1R w - - 0 15", 5),
    (
        Variant::Horde,
        9,
        7,
        "r2qk2r/1p2bp2/2n1p1p1/1PP1P1P1/P1PPP1PP/PP1P1PPP/1PP2PP1/2P2P2 w kq - 0 20",
        6,
    ),
    (Variant::RacingKings, 10, 5, "8/8/8/8/1k4K1/2n2N2/1rbnNBR1/qrb2BRQ w - - 6 4", 5),
];

pub fn run(library: &Library) {
    for (variant, rules, start_depth, fen, depth) in VARIANTS {
        let start =
            Fen::from_position(&VariantPosition::new(variant), shakmaty::EnPassantMode::Legal);
        compare(library, variant, rules, "start position", &start.to_string(), start_depth);
        compare(library, variant, rules, "middlegame", fen, depth);
    }
}

fn compare(library: &Library, variant: Variant, rules: i32, place: &str, fen: &str, depth: u32) {
    let game = library.game_under(rules, fen);
    let setup = fen.parse::<Fen>().expect("a good FEN").into_setup();
    let position = VariantPosition::from_setup(variant, setup, CastlingMode::Standard);
    let position = position.expect("a good position");
    let ours = || (library.game_perft)(game, depth as i32) as u64;
    let name = &format!("perft, {}, {place}, depth {depth}", variant.uci());
    Workload { name, peer: "shakmaty", unit: "a leaf", units: ours() as usize }
        .compare(ours, || peers_perft(black_box(&position), depth));
    (library.game_free)(game);
}

/// On each variant's own type, so that the peer pays for no dispatch.
fn peers_perft(position: &VariantPosition, depth: u32) -> u64 {
    match position {
        VariantPosition::Chess(position) => shakmaty::perft(position, depth),
        VariantPosition::Crazyhouse(position) => shakmaty::perft(position, depth),
        VariantPosition::Atomic(position) => shakmaty::perft(position, depth),
        VariantPosition::Antichess(position) => shakmaty::perft(position, depth),
        VariantPosition::ThreeCheck(position) => shakmaty::perft(position, depth),
        VariantPosition::KingOfTheHill(position) => shakmaty::perft(position, depth),
        VariantPosition::Horde(position) => shakmaty::perft(position, depth),
        VariantPosition::RacingKings(position) => shakmaty::perft(position, depth),
    }
}
