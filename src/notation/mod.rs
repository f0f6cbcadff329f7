//! Positions and moves as text: FEN, EPD, SAN, long algebraic, UCI and piece codes; and as bytes.

pub mod cells;
mod common_fen;
mod common_san;
pub mod diagram;
mod epd;
pub mod fen;
pub mod fen_rules;
mod letters;
mod move_syntax;
mod move_text;
mod packed;
mod placement;
pub mod planes;
pub mod san;
mod setup_error;
pub mod svg;
mod text;
mod variant_fen;
mod word;

pub use common_san::{read_common_castling, read_common_san};
pub use epd::{Epd, EpdError};
pub use letters::{Languages, PieceLetters};
pub use move_syntax::MoveSyntax;
pub use move_text::{MoveError, read_move, read_move_apart};
pub use packed::PackedPosition;
pub use setup_error::SetupError;
pub use text::{Excerpt, MAX_INPUT, is_blank, is_dash, write_quoted};
pub use word::{Word, Words};
