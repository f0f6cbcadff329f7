//! Squares, pieces, moves, bitboards and attack tables: geometry, without turns or legality.

mod attackers;
pub mod attacks;
mod bitboard;
#[allow(unsafe_code)]
pub mod cpu;
mod move_index;
mod moves;
mod piece;
mod placement;
mod pockets;
mod square;
pub mod zobrist;

pub use bitboard::Bitboard;
pub use moves::Move;
pub(crate) use piece::with_color;
pub use piece::{Color, Piece, PieceType};
pub use placement::Board;
pub use pockets::Pockets;
pub use square::Square;
