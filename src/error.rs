//! The errors of the whole library, each with its number, name and message.

use std::collections::TryReserveError;
use std::ffi::CStr;
use std::fmt;

pub type Result<T, E = Error> = std::result::Result<T, E>;

macro_rules! errors {
    ($($variant:ident = $code:literal, $name:literal, $message:literal;)*) => {
        /// Why a call failed. The numbers are the `CHESS_ERROR_*` codes of the C ABI.
        ///
        /// From [`OffBoard`](Self::OffBoard) on, each is a reason to refuse a move, and the first
        /// that applies is reported. A variant's own reasons go before [`KingInCheck`](Self::KingInCheck).
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        #[repr(i32)]
        pub enum Error {
            $(#[doc = $message] $variant = $code,)*
        }

        impl Error {
            pub(crate) const fn from_code(code: i32) -> Option<Error> {
                match code {
                    $($code => Some(Error::$variant),)*
                    _ => None,
                }
            }

            pub(crate) const fn name(self) -> &'static CStr {
                match self {
                    $(Error::$variant => const { c_str(concat!("CHESS_ERROR_", $name, "\0")) },)*
                }
            }

            pub(crate) const fn message(self) -> &'static CStr {
                match self {
                    $(Error::$variant => const { c_str(concat!($message, "\0")) },)*
                }
            }
        }
    };
}

errors! {
    GameOver = -1, "GAME_OVER", "the game is over";
    BadHandle = -2, "BAD_HANDLE", "the handle was freed, never issued, or is of another kind";
    BadArgument = -3, "BAD_ARGUMENT", "an argument is null or out of range";
    Syntax = -4, "SYNTAX", "the text cannot be read";
    BadPosition = -5, "BAD_POSITION", "the position cannot be played under these rules";
    AmbiguousMove = -6, "AMBIGUOUS_MOVE", "the text fits more than one legal move";
    Limit = -7, "LIMIT", "a limit of the library would be exceeded";
    OutOfMemory = -8, "OUT_OF_MEMORY", "out of memory";
    Internal = -9, "INTERNAL", "a bug in the library stopped the call";
    NotFound = -10, "NOT_FOUND", "there is no such item";
    Io = -11, "IO", "the file cannot be read";
    NeedInput = -12, "NEED_INPUT", "more input is needed";
    Unsupported = -13, "UNSUPPORTED", "the variant or format is not supported";
    Corrupt = -14, "CORRUPT", "the data is cut short or damaged";
    TooEarly = -15, "TOO_EARLY", "a draw cannot be agreed before each side has moved";
    NoClaim = -16, "NO_CLAIM", "that draw cannot be claimed";
    WrongPly = -17, "WRONG_PLY", "the game is not at the expected ply";
    NoLegalMove = -18, "NO_LEGAL_MOVE", "the piece has no legal move";
    Busy = -19, "BUSY", "the player is searching";
    Interrupted = -20, "INTERRUPTED", "a signal interrupted the wait for input";
    WrongMode = -21, "WRONG_MODE", "that needs a game in study mode";
    WrongStart = -22, "WRONG_START", "the games differ in their rules or their starting position";
    NoClock = -23, "NO_CLOCK", "the game has no clocks";
    ClockStarted = -24, "CLOCK_STARTED", "the clock has been started";
    WrongRevision = -25, "WRONG_REVISION", "the game is not at the expected revision";
    EngineEnded = -26, "ENGINE_ENDED", "the engine's process has ended";
    EngineSilent = -27, "ENGINE_SILENT", "the engine did not answer in time";
    EngineFlood = -28, "ENGINE_FLOOD", "the engine wrote far more than an answer needs";
    EngineMove = -29, "ENGINE_MOVE", "the engine answered with an illegal move";

    OffBoard = -100, "OFF_BOARD", "the square is off the board";
    EmptySquare = -101, "EMPTY_SQUARE", "there is no piece on the starting square";
    WrongTurn = -102, "WRONG_TURN", "it is the other side's turn";
    OwnPiece = -103, "OWN_PIECE", "the target square holds a piece of the same colour";
    WrongShape = -104, "WRONG_SHAPE", "the piece does not move that way";
    PathBlocked = -105, "PATH_BLOCKED", "another piece is in the way";
    NoCastlingRight = -106, "NO_CASTLING_RIGHT", "there is no right to castle on that side";
    CastlingThroughCheck = -107, "CASTLING_THROUGH_CHECK",
        "the king cannot castle out of, through or into check";
    KingInCheck = -108, "KING_IN_CHECK", "the move would leave the king in check";
    PromotionRequired = -109, "PROMOTION_REQUIRED", "the pawn needs a piece to promote to";
    BadPromotion = -110, "BAD_PROMOTION", "the move cannot promote to that piece";
    NoSuchMove = -111, "NO_SUCH_MOVE", "no piece can make that move";
    CaptureRequired = -112, "CAPTURE_REQUIRED", "a capture is compulsory";
    OwnKingExplodes = -113, "OWN_KING_EXPLODES", "the capture would explode the mover's own king";
    CheckForbidden = -114, "CHECK_FORBIDDEN", "giving check is not allowed";
    NotInPocket = -115, "NOT_IN_POCKET", "the pocket holds no such piece";
    BadDrop = -116, "BAD_DROP", "the piece cannot be dropped on that square";
}

/// Makes a C string, at compile time, of text that ends in its only NUL.
pub const fn c_str(text: &str) -> &CStr {
    match CStr::from_bytes_with_nul(text.as_bytes()) {
        Ok(text) => text,
        Err(_) => panic!("not a C string"),
    }
}

impl Error {
    /// The error's negative `CHESS_ERROR_*` code.
    pub const fn code(self) -> i32 {
        self as i32
    }

    pub(crate) const fn kind(self) -> ErrorKind {
        use Error::*;
        match self {
            AmbiguousMove | WrongPly | WrongRevision | NoLegalMove | OffBoard | EmptySquare
            | WrongTurn | OwnPiece | WrongShape | PathBlocked | NoCastlingRight
            | CastlingThroughCheck | KingInCheck | PromotionRequired | BadPromotion
            | NoSuchMove | CaptureRequired | OwnKingExplodes | CheckForbidden | NotInPocket
            | BadDrop => ErrorKind::RefusedMove,
            TooEarly | NoClaim => ErrorKind::RefusedDraw,
            GameOver => ErrorKind::GameOver,
            Syntax => ErrorKind::BadText,
            BadPosition | Limit | Unsupported | Corrupt | WrongStart => ErrorKind::BadInput,
            BadArgument | WrongMode | NoClock | ClockStarted => ErrorKind::BadArgument,
            BadHandle => ErrorKind::BadHandle,
            NotFound => ErrorKind::NotFound,
            NeedInput | Busy | Interrupted => ErrorKind::TryAgain,
            Io => ErrorKind::Io,
            OutOfMemory | Internal => ErrorKind::Failure,
            EngineEnded | EngineSilent | EngineFlood | EngineMove => ErrorKind::Engine,
        }
    }
}

/// What sort of error it is, for a host that treats all of one sort alike. The numbers are the
/// `CHESS_KIND_*` of the C ABI, which describes them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    RefusedMove = 1,
    RefusedDraw,
    GameOver,
    BadText,
    BadInput,
    BadArgument,
    BadHandle,
    NotFound,
    TryAgain,
    Io,
    Failure,
    Engine,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message().to_string_lossy())
    }
}

impl std::error::Error for Error {}

impl From<TryReserveError> for Error {
    fn from(_: TryReserveError) -> Error {
        Error::OutOfMemory
    }
}
