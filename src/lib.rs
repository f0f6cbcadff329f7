//! A chess library for embedding: FIDE chess, Chess960 and their [variants](Rules).
//!
//! Rust programs use [`Game`]. Every other language uses the C ABI in [`ffi`].
//!
//! ```
//! use chess::{Error, Game, Rules, Status};
//!
//! let mut game = Game::new(Rules::Standard);
//! assert_eq!(game.play_text("Bc4"), Err(Error::PathBlocked));
//! for text in ["f3", "e5", "g4", "Qh4#"] {
//!     game.play_text(text)?;
//! }
//! assert_eq!(game.status(), Status::BlackWon);
//! # Ok::<(), Error>(())
//! ```

// A module imports only from those above it.
mod error;

#[allow(unsafe_code)]
mod platform;

mod board;

mod rules;

mod notation;

mod game;

mod pgn;

mod lookup;

mod player;

#[allow(unsafe_code)]
pub mod ffi;

pub use board::{Color, Move, Piece, PieceType, Square};
pub use error::Error;
pub use game::{
    Arrow, ArrowColor, DrawPolicy, Game, Line, Metric, Mode, MoveFacts, Node, Pattern, PgnWarning,
    Point, Scope, SvgOptions, TimeControlError,
};
pub use lookup::{Book, Opening, Openings, OpeningsError, Tablebase};
pub use notation::diagram::DiagramStyle;
pub use notation::{Epd, EpdError, PackedPosition, SetupError};
pub use pgn::{Comparison, Detail, Keep, ParallelMap, PgnError, PgnReader};
#[cfg(feature = "tuner")]
#[doc(hidden)]
pub use player::tuning;
pub use player::{Analysis, AnalysisLine, Clock, EngineOption, OptionType, Player, Score};
pub use rules::{Ending, Rules, Status, Wing};
