//! What the search knows of one position, and of one of its moves.

use super::table::Entry;
use crate::board::Move;
use crate::rules::Position;

/// One position's search.
pub struct Node<'a> {
    pub position: &'a Position,
    pub key: u64,
    pub ply: usize,
    pub depth: i32,
    pub alpha: i32,
    pub beta: i32,
    /// Whether its exact score matters.
    pub is_pv: bool,
    pub was_pv: bool,
    /// Whether it is expected to have a move that reaches `beta`.
    pub is_cut_node: bool,
    pub in_check: bool,
    /// Whether the evaluation has risen since this side's last move.
    pub is_improving: bool,
    pub raw_eval: i32,
    pub eval: i32,
    pub excluded: Move,
    pub entry: Option<Entry>,
}

/// A move of a node.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub mv: Move,
    /// 1 for the first.
    pub number: i32,
    pub is_noisy: bool,
    /// How well it has done before.
    pub history_score: i32,
}
