//! What `chess-tune` needs to know of the evaluation. It is no part of the library's interface.

use super::measures::{OPENING, phase, sign};
use super::tally::Tally;
use super::{add_terms, endgame};
use crate::board::Color;
use crate::board::cpu::Portable;
use crate::game::Game;

pub use super::terms::{MATERIAL, SQUARES, TERMS, Term, WEIGHT_COUNT};
pub use super::weights::WEIGHTS;

/// A position as the evaluation sees it.
pub struct Features {
    /// Each weight that applies, and how many more times for White than for Black.
    pub counts: Vec<(u16, i16)>,
    /// The middlegame weights' share, from 0 to 1.
    pub middlegame: f32,
    /// The share of the sum that counts when White leads, and when Black does.
    pub scales: [f32; 2],
}

impl Tally for [i16; WEIGHT_COUNT] {
    fn add(&mut self, side: Color, weight: usize, times: i32) {
        self[weight] += (times * sign(side)) as i16;
    }
}

/// The features of a FIDE game's position, unless more than the weights decide its value.
pub fn features(game: &Game) -> Option<Features> {
    let board = game.position().board();
    let mut counts = [0; WEIGHT_COUNT];
    add_terms(Portable, game.position(), &mut counts);
    Color::ALL.iter().all(|&side| endgame::mop_up(board, side) == 0).then(|| Features {
        counts: (0..).zip(counts).filter(|&(_, count)| count != 0).collect(),
        middlegame: phase(board) as f32 / OPENING as f32,
        scales: Color::ALL
            .map(|side| endgame::scale(board, side) as f32 / endgame::FULL_SCALE as f32),
    })
}
