// Generated from include/chess.h by bindings/generate.py; do not edit it.

//! Each class whose instances are numbers, and the type of an argument that takes one.

#![allow(dead_code)]

use crate::arguments::argument;
use crate::shared::Shared;

pub static RULES: Shared = Shared::new("Rules", 11);
pub struct Rules(pub i32);
argument!(Rules, |object| RULES.number(object).map(Rules));

pub static STATUS: Shared = Shared::new("Status", 4);
pub struct Status(pub i32);
argument!(Status, |object| STATUS.number(object).map(Status));

pub static ERROR: Shared = Shared::new("ErrorCode", 117);
pub struct ErrorCode(pub i32);
argument!(ErrorCode, |object| ERROR.number(object).map(ErrorCode));

pub static KIND: Shared = Shared::new("ErrorKind", 13);
pub struct ErrorKind(pub i32);
argument!(ErrorKind, |object| KIND.number(object).map(ErrorKind));

pub static COLOR: Shared = Shared::new("Color", 2);
pub struct Color(pub i32);
argument!(Color, |object| COLOR.number(object).map(Color));

pub static PIECE_TYPE: Shared = Shared::new("PieceType", 7);
pub struct PieceType(pub i32);
argument!(PieceType, |object| PIECE_TYPE.number(object).map(PieceType));

pub static WING: Shared = Shared::new("Wing", 2);
pub struct Wing(pub i32);
argument!(Wing, |object| WING.number(object).map(Wing));

pub static STYLE: Shared = Shared::new("DiagramStyle", 2);
pub struct DiagramStyle(pub i32);
argument!(DiagramStyle, |object| STYLE.number(object).map(DiagramStyle));

pub static ENDING: Shared = Shared::new("Ending", 17);
pub struct Ending(pub i32);
argument!(Ending, |object| ENDING.number(object).map(Ending));

pub static POLICY: Shared = Shared::new("DrawPolicy", 4);
pub struct DrawPolicy(pub i32);
argument!(DrawPolicy, |object| POLICY.number(object).map(DrawPolicy));

pub static METRIC: Shared = Shared::new("Metric", 5);
pub struct Metric(pub i32);
argument!(Metric, |object| METRIC.number(object).map(Metric));

pub static KEEP: Shared = Shared::new("Keep", 3);
pub struct Keep(pub i32);
argument!(Keep, |object| KEEP.number(object).map(Keep));

pub static ARROW_COLOR: Shared = Shared::new("ArrowColor", 6);
pub struct ArrowColor(pub i32);
argument!(ArrowColor, |object| ARROW_COLOR.number(object).map(ArrowColor));

pub static MODE: Shared = Shared::new("Mode", 2);
pub struct Mode(pub i32);
argument!(Mode, |object| MODE.number(object).map(Mode));

pub static SCOPE: Shared = Shared::new("Scope", 3);
pub struct Scope(pub i32);
argument!(Scope, |object| SCOPE.number(object).map(Scope));

pub static DETAIL: Shared = Shared::new("Detail", 3);
pub struct Detail(pub i32);
argument!(Detail, |object| DETAIL.number(object).map(Detail));

pub static SCORE_KIND: Shared = Shared::new("ScoreKind", 2);
pub struct ScoreKind(pub i32);
argument!(ScoreKind, |object| SCORE_KIND.number(object).map(ScoreKind));

pub static COMPARISON: Shared = Shared::new("Comparison", 7);
pub struct Comparison(pub i32);
argument!(Comparison, |object| COMPARISON.number(object).map(Comparison));

pub static ROWS: Shared = Shared::new("Rows", 2);
pub struct Rows(pub i32);
argument!(Rows, |object| ROWS.number(object).map(Rows));

pub static COLUMN_TYPE: Shared = Shared::new("ColumnType", 5);
pub struct ColumnType(pub i32);
argument!(ColumnType, |object| COLUMN_TYPE.number(object).map(ColumnType));

pub static OPTION_TYPE: Shared = Shared::new("OptionType", 5);
pub struct OptionType(pub i32);
argument!(OptionType, |object| OPTION_TYPE.number(object).map(OptionType));

pub static SQUARE: Shared = Shared::new("Square", 64);
pub struct Square(pub i32);
argument!(Square, |object| SQUARE.number(object).map(Square));

pub static PIECE: Shared = Shared::new("Piece", 16);
pub struct Piece(pub i32);
argument!(Piece, |object| PIECE.number(object).map(Piece));

pub static MOVE: Shared = Shared::new("Move", 32768);
pub struct Move(pub i32);
argument!(Move, |object| MOVE.number(object).map(Move));

pub static ALL: &[&Shared] = &[
    &RULES,
    &STATUS,
    &ERROR,
    &KIND,
    &COLOR,
    &PIECE_TYPE,
    &WING,
    &STYLE,
    &ENDING,
    &POLICY,
    &METRIC,
    &KEEP,
    &ARROW_COLOR,
    &MODE,
    &SCOPE,
    &DETAIL,
    &SCORE_KIND,
    &COMPARISON,
    &ROWS,
    &COLUMN_TYPE,
    &OPTION_TYPE,
    &SQUARE,
    &PIECE,
    &MOVE,
];
