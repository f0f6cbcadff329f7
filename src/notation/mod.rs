//! Positions and moves as text: FEN, SAN, long algebraic, UCI and piece codes; and as bytes.

pub mod cells;
mod common_san;
pub mod diagram;
pub mod fen;
mod move_syntax;
mod move_text;
mod packed;
mod placement;
pub mod san;
mod setup_error;
mod text;

pub use common_san::read_common_san;
pub use move_text::{MoveError, read_move};
pub use packed::PackedPosition;
pub use setup_error::SetupError;
pub use text::{Excerpt, MAX_INPUT, is_blank, is_dash};
