//! CityHashCrc256 as CityHash 1.0.3 has it, which no Rust library does.

use crc::{Algorithm, CRC_32_ISCSI, Crc};

const K0: u64 = 0xc3a5_c85c_97cb_3127;
/// CRC-32C as the processor's instruction has it, with nothing inverted.
static CRC: Crc<u32> = Crc::<u32>::new(&Algorithm { xorout: 0, ..CRC_32_ISCSI });

pub fn city_hash_crc_256(bytes: &[u8]) -> [u64; 4] {
    const ROUND: usize = 240;
    let mut padded = [0; ROUND];
    let (bytes, seed) = if bytes.len() < ROUND {
        padded[..bytes.len()].copy_from_slice(bytes);
        (&padded[..], !(bytes.len() as u32))
    } else {
        (bytes, 0)
    };
    let word = |at: usize| u64::from_le_bytes(std::array::from_fn(|byte| bytes[at + byte]));
    let len = bytes.len() as u64;
    let [a, b] = [56, 96].map(|at| sum(&[word(at), K0]));
    let first = [fold(b, len), sum(&[word(120).wrapping_mul(K0), len])];

    // Six lanes pass their values round. Five of them take in a word each, and feed a CRC each.
    let mut lanes = [a, b, first[0], first[1], sum(&[word(184), seed.into()]), sum(&first)];
    let mut crcs = [seed.reverse_bits(), 0, 0, 0, 0].map(|it| CRC.digest_with_initial(it));
    for at in (0..bytes.len()).step_by(40) {
        let is_light = at % 80 == 0 && at < bytes.len() / ROUND * ROUND;
        let (start, factor) = (at.min(bytes.len() - 40), if is_light { 1 } else { K0 });
        lanes.rotate_left(1);
        for (lane, turn) in [41, 27, 41, 33, 25].into_iter().enumerate() {
            let turned = lanes[lane].rotate_right(turn ^ u32::from(is_light));
            lanes[lane] = sum(&[turned.wrapping_mul(factor), word(start + 8 * lane)]);
            crcs[lane].update(&lanes[lane].to_le_bytes());
        }
    }

    let ([a, b, c, d, e, t], [f, g, h, i, j]) = (lanes, crcs.map(|it| u64::from(it.finalize())));
    let (h, j) = (g << 32 | h, i << 32 | j);
    let (a, b, c, d) =
        (fold(a, j), sum(&[b, h]), sum(&[fold(c, f), i]), fold(d, sum(&[e, first[0]])));
    let (i, j) = (sum(&[i, fold(h, t)]), sum(&[j, e]));
    let (e, f, g) = (sum(&[fold(a, d), j]), sum(&[fold(b, c), a]), sum(&[fold(j, i), c]));
    let stir = |it: u64| shift_mix(it.wrapping_mul(K0)).wrapping_mul(K0);
    let second = sum(&[stir(sum(&[a, g])), b]);
    let third = sum(&[stir(second), c]);
    let mut total = 0;
    [sum(&[e, f, g, h]), sum(&[first[1], second]), third, stir(sum(&[third, e]))].map(|step| {
        total = sum(&[total, step]);
        total
    })
}

fn sum(terms: &[u64]) -> u64 {
    terms.iter().fold(0, |sum, &term| sum.wrapping_add(term))
}

fn shift_mix(number: u64) -> u64 {
    number ^ number >> 47
}

/// Hashes two words to one.
fn fold(low: u64, high: u64) -> u64 {
    let step = |it: u64| it.wrapping_mul(0x9ddf_ea08_eb38_2d69);
    step(shift_mix(step(high ^ shift_mix(step(low ^ high)))))
}
