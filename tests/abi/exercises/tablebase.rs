//! Any Syzygy table is refused, or gives values in range. The input is given its padding and its
//! checksum, which would otherwise stop nearly all of it. The library checks none past 64 MiB.

#[path = "../../../src/lookup/syzygy/city_hash.rs"]
mod city_hash;

use std::fs;

use super::dice::Dice;
use crate::host::*;

const MATERIALS: [&str; 12] = [
    "KRvK", "KPvK", "KQvK", "KNNvK", "KNvKN", "KBvKP", "KRvKR", "KRPvK", "KPvKP", "KPPvKP",
    "KRRvKNN", "KQRPvKRP",
];
const KINDS: [(&str, [u8; 4]); 2] =
    [("rtbw", *b"\x71\xe8\x23\x5d"), ("rtbz", *b"\xd7\x66\x0c\xa5")];

/// The first two bytes choose the material and the kind.
pub fn run(input: &[u8]) {
    let dice = &mut Dice(input);
    let (material, kind) = (dice.pick(&MATERIALS).unwrap(), dice.below(2) as usize);
    let tables = Owned::adopt(chess_tablebase_create(), chess_tablebase_free).unwrap();
    let add = |kind: usize, body: &[u8]| {
        let (name, bytes) = (c(format!("{material}.{}", KINDS[kind].0)), sealed_table(body));
        let length = bytes.len() as i32;
        unsafe { chess_tablebase_add_bytes(tables.0, name.as_ptr(), bytes.as_ptr(), length) }
    };
    match add(kind, dice.0) {
        0 => assert_eq!(add(1 - kind, &made_up(material, 1 - kind)), 0),
        error => return assert_eq!(error, CHESS_ERROR_CORRUPT),
    }
    let mut random = fastrand::Rng::with_seed(dice.0.iter().map(|&byte| u64::from(byte)).sum());
    for game in (0..8).filter_map(|_| scattered(material, &mut random)) {
        let (mut wdl, mut dtz) = (0, 0);
        let best = chess_tablebase_best_move(tables.0, game.0);
        let results = unsafe {
            [
                chess_tablebase_wdl(tables.0, game.0, &mut wdl),
                chess_tablebase_dtz(tables.0, game.0, &mut dtz),
                if game.legal_moves().contains(&best) { 0 } else { best },
            ]
        };
        let fair = [0, CHESS_ERROR_CORRUPT, CHESS_ERROR_NOT_FOUND, CHESS_ERROR_GAME_OVER];
        assert!(results.iter().all(|result| fair.contains(result)), "{results:?}");
        assert!(wdl.abs() <= 2 && (results[1] < 0 || dtz.signum() == wdl.signum()), "{wdl} {dtz}");
    }
}

/// Made-up tables, and the small real ones if they lie beside the repository.
pub fn samples() -> Vec<Vec<u8>> {
    let mut samples = Vec::new();
    for (number, material) in (0..).zip(MATERIALS) {
        for (kind, (extension, _)) in KINDS.iter().enumerate() {
            let path = format!("{}/../../shared/syzygy/{material}.{extension}", crate::TESTS);
            let real = fs::read(path).ok().filter(|bytes| bytes.len() < 8000);
            let real = real.map(|bytes| bytes[..bytes.len() - 16].to_vec());
            let bodies = real.into_iter().chain([made_up(material, kind)]);
            samples.extend(bodies.map(|body| [&[number, kind as u8], &body[..]].concat()));
        }
    }
    samples
}

fn align(bytes: &mut Vec<u8>, multiple: usize) {
    bytes.resize(bytes.len().next_multiple_of(multiple), 0);
}

pub fn sealed_table(body: &[u8]) -> Vec<u8> {
    let mut bytes = body.to_vec();
    align(&mut bytes, 64);
    let hash = city_hash::city_hash_crc_256(&bytes).map(u64::to_le_bytes);
    let checksum = cityhash_rs::cityhash_103_128(hash.as_flattened());
    bytes.extend(checksum.rotate_left(64).to_le_bytes());
    bytes
}

fn pieces_of(material: &str) -> Vec<i32> {
    let (white, black) = material.split_once('v').unwrap();
    let piece = |letter| " PNBRQK  pnbrqk".find(letter).unwrap() as i32;
    white.chars().chain(black.to_lowercase().chars()).map(piece).collect()
}

fn scattered(material: &str, random: &mut fastrand::Rng) -> Option<Game> {
    let (kings, flip) = (Game::at("k7/8/8/8/8/8/8/7K w"), 8 * random.i32(0..2));
    let placed =
        pieces_of(material).into_iter().flat_map(|piece| [piece ^ flip, random.i32(8..56)]);
    let pairs: Vec<_> = [0, 7, 0, 56].into_iter().chain(placed).collect();
    let (length, turn) = (pairs.len() as i32, random.i32(0..2));
    Game::adopt(unsafe { chess_game_edit(kings.0, pairs.as_ptr(), length, turn) }).ok()
}

/// A well-formed table without its checksum. With more than three pieces, the side to move wins.
pub fn made_up(material: &str, kind: usize) -> Vec<u8> {
    let (all, mut pieces) = (pieces_of(material), pieces_of(material));
    let is_pawn = |piece: i32| piece & 7 == CHESS_PAWN;
    pieces.sort_by_key(|&it| (!is_pawn(it), all.iter().filter(|&&other| other == it).count(), it));
    let pawn_sides = [CHESS_PAWN, CHESS_PAWN + 8].iter().filter(|it| all.contains(it)).count();
    let is_split = material.split_once('v').is_some_and(|(white, black)| white != black);
    let files = if pawn_sides > 0 { 4 } else { 1 };
    let parts = files * if kind == 0 && is_split { 2 } else { 1 };

    let mut bytes = KINDS[kind].1.to_vec();
    bytes.push(u8::from(is_split) | u8::from(pawn_sides > 0) << 1 | (all.len() as u8) << 4);
    let layout = (0..pawn_sides.max(1) as i32).chain(pieces).map(|number| number as u8 * 0x11);
    bytes.extend(Vec::from_iter(layout).repeat(files));
    align(&mut bytes, 2);
    if all.len() > 3 {
        bytes.extend([0x80, 4].repeat(parts));
        return bytes;
    }
    // The flags, one block of 32 bytes, a span of 2^15, and codes of one and two bits.
    let mut part = vec![2 * kind as u8, 5, 15, 0, 1, 0, 0, 0, 2, 1, 2, 0, 0, 0, 12, 0];
    // The three symbols that have codes are 256 values each, which the rest build up by doubling.
    let doubled = (5..11).map(|half| (half, half));
    let symbols = [(11, 11), (11, 11), (11, 11), (0, 0xfff), (4, 0xfff), (3, 4)];
    for (first, second) in symbols.into_iter().chain(doubled) {
        part.extend(&u32::to_le_bytes(first | second << 12)[..3]);
    }
    bytes.extend(part.repeat(parts));
    bytes.extend([5, 0, 1, 2, 3, 60].repeat(4 * parts * kind));
    bytes.extend([0, 0, 0, 0, 0, 0x40].repeat(parts));
    bytes.extend([0xff, 0x7f].repeat(parts));
    for _ in 0..parts {
        align(&mut bytes, 64);
        bytes.extend([0xb4; 32]);
    }
    bytes
}
