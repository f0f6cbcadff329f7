//! Adding up the terms.

use super::measures::{OPENING, sign};
use super::terms::WEIGHT_COUNT;
use super::weights;
use crate::board::Color;

/// Takes the terms that apply to a position: the search adds them up, and the tuner lists them.
pub trait Tally {
    fn add(&mut self, side: Color, weight: usize, times: i32);
}

/// White's advantage: the middlegame's in the low half and the endgame's in the high half.
pub struct Sum(pub i64);

static PACKED: [i64; WEIGHT_COUNT] = {
    let mut packed = [0; WEIGHT_COUNT];
    let mut at = 0;
    while at < WEIGHT_COUNT {
        let (middlegame, endgame) = weights::WEIGHTS[at];
        packed[at] = ((endgame as i64) << 32) + middlegame as i64;
        at += 1;
    }
    packed
};

impl Tally for Sum {
    #[inline(always)]
    fn add(&mut self, side: Color, weight: usize, times: i32) {
        self.0 += PACKED[weight] * i64::from(times * sign(side));
    }
}

impl Sum {
    #[inline(always)]
    pub fn blend(self, phase: i32) -> i32 {
        let (middlegame, endgame) = (self.0 as i32, ((self.0 + (1 << 31)) >> 32) as i32);
        (middlegame * phase + endgame * (OPENING - phase)) / OPENING
    }
}
