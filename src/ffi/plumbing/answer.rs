//! The return rule: zero or more is the answer, and a negative number is an error.

use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::board::{Color, Move, Piece, PieceType, Square};
use crate::error::{Error, Result};
use crate::game::Line;
use crate::rules::Ending;

/// A value that a C function can return.
pub trait Answer {
    fn number(self) -> i32;
}

/// Runs `work`, and stops a panic there.
#[inline(always)]
pub fn guard<R>(work: impl FnOnce() -> R) -> Result<R> {
    // The registry retires the one object that the work was changing.
    catch_unwind(AssertUnwindSafe(work)).map_err(|_| Error::Internal)
}

#[inline(always)]
pub fn answer<A: Answer>(work: impl FnOnce() -> Result<A>) -> i32 {
    guard(work).number()
}

/// For handles and counts, which need 64 bits.
#[inline(always)]
pub fn wide_answer(work: impl FnOnce() -> Result<i64>) -> i64 {
    guard(work).flatten().unwrap_or_else(|error| error.code().into())
}

impl<A: Answer> Answer for Result<A> {
    #[inline(always)]
    fn number(self) -> i32 {
        self.map_or_else(Error::code, Answer::number)
    }
}

macro_rules! answers {
    ($($type:ty: $value:pat => $number:expr;)*) => {$(
        impl Answer for $type {
            #[inline(always)]
            fn number(self) -> i32 {
                let $value = self;
                $number
            }
        }
    )*};
}

answers! {
    (): () => 0;
    bool: yes => yes.into();
    i32: number => number;
    u32: count => i32::try_from(count).unwrap_or(Error::Limit.code());
    usize: count => i32::try_from(count).unwrap_or(Error::Limit.code());
    Line: line => line.0 as i32;
    Color: color => color as i32;
    Square: square => square.index() as i32;
    Move: mv => mv.bits().into();
    Piece: piece => Piece::number(piece) as i32;
    Option<PieceType>: piece_type => piece_type.map_or(0, |piece_type| piece_type as i32);
    Option<Piece>: piece => Piece::number_of(piece) as i32;
    Option<Ending>: ending => ending.map_or(0, |ending| ending as i32);
}
