//! Listing the tree
//!
//! A node is a move with its place in the tree: CHESS_NODE_SIZE numbers, read by the indices below.
//! Nodes come in the order of PGN, so a move's variations follow it. In play mode they stop at the
//! current point.

use std::ffi::c_char;
use std::fmt;

use super::chess_game;
use super::plumbing::answer::Answer;
use super::plumbing::output::{ListOut, TextOut};
use super::plumbing::{GAMES, input};
use crate::error::Result;
use crate::game::{Line, Node};

/// In place of a line: the main line with all its variations.
pub const CHESS_WHOLE_TREE: i32 = -1;

/// The line that holds the move.
pub const CHESS_NODE_LINE: i32 = 0;
/// The ply that the move leads to, where its annotations are. It is played at the ply before.
pub const CHESS_NODE_PLY: i32 = 1;
/// The move.
pub const CHESS_NODE_MOVE: i32 = 2;
/// The side that moves.
pub const CHESS_NODE_COLOR: i32 = 3;
/// The number that PGN writes before the move.
pub const CHESS_NODE_MOVE_NUMBER: i32 = 4;
/// The number of variations that it lies in.
pub const CHESS_NODE_DEPTH: i32 = 5;
/// For a variation's first move, the line that it leaves. For any other move, CHESS_NO_LINE.
pub const CHESS_NODE_BRANCHES_FROM: i32 = 6;
/// The number of NAGs after the move.
pub const CHESS_NODE_NAG_COUNT: i32 = 7;
/// 1 if a comment follows the move, even one of commands alone, and otherwise 0.
pub const CHESS_NODE_HAS_COMMENT: i32 = 8;
/// 1 if a comment stands before the move, and otherwise 0.
pub const CHESS_NODE_HAS_COMMENT_BEFORE: i32 = 9;
/// The length of a node, which will never change.
pub const CHESS_NODE_SIZE: i32 = 10;

/// A line that a node does not have.
pub const CHESS_NO_LINE: i32 = -1;

/// Lists the numbers of the nodes of a line's own moves, or of CHESS_WHOLE_TREE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_nodes(
    game: chess_game,
    line: i32,
    nodes: *mut i32,
    capacity: i32,
) -> i32 {
    // SAFETY: the host lends `capacity` numbers.
    let out = unsafe { ListOut::new(nodes, capacity) };
    GAMES.with(game, |game| {
        let nodes = game.nodes(line_or_tree(line)?)?;
        out.put_rows(nodes.iter().map(numbers))
    })
}

/// Writes the same moves in SAN, with a space between each two.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_nodes_san(
    game: chess_game,
    line: i32,
    text: *mut c_char,
    capacity: i32,
) -> i32 {
    // SAFETY: the host lends `capacity` bytes.
    let out = unsafe { TextOut::new(text, capacity) };
    GAMES.with(game, |game| {
        let nodes = game.nodes(line_or_tree(line)?)?;
        let words = nodes.iter().flat_map(|node| [" ", node.san()]).skip(1);
        out.display(fmt::from_fn(|f| words.clone().try_for_each(|word| f.write_str(word))))
    })
}

fn line_or_tree(line: i32) -> Result<Option<Line>> {
    (line != CHESS_WHOLE_TREE).then(|| input::line(line)).transpose()
}

fn numbers(node: &Node<'_>) -> [i32; CHESS_NODE_SIZE as usize] {
    [
        node.point().line().number(),
        node.point().ply().number(),
        node.mv().number(),
        node.color().number(),
        node.move_number().number(),
        node.depth().number(),
        node.branches_from().map_or(CHESS_NO_LINE, Answer::number),
        node.nags().count().number(),
        node.has_comment().number(),
        node.has_comment_before().number(),
    ]
}
