//! The columns that a table can have.

use crate::error::{Error, Result};
use crate::game::Metric;
use crate::pgn::field::{Field, FieldType};

/// What a table has a row for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rows {
    /// Each move of a main line, with the position before it.
    Positions,
    /// Each game, with its last position.
    Games,
}

impl Rows {
    /// Every choice, by number.
    pub const ALL: [Rows; 2] = [Rows::Positions, Rows::Games];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColumnType {
    Number = 0,
    /// All 64 bits of a number, which has no sign.
    Hash = 1,
    /// The days since 1970-01-01.
    Date = 2,
    Text = 3,
    /// The piece on each square.
    Board = 4,
}

#[derive(Debug)]
pub enum Column {
    Game(GameColumn),
    Position(PositionColumn),
    Move(MoveColumn),
}

#[derive(Debug)]
pub enum GameColumn {
    Number,
    Offset,
    Plies,
    Result,
    Ending,
    Variant,
    Year,
    StartFen,
    Uci,
    San,
    Tag(Field),
}

#[derive(Clone, Copy, Debug)]
pub enum PositionColumn {
    Turn,
    Fen,
    Board,
    Hash,
}

#[derive(Clone, Copy, Debug)]
pub enum MoveColumn {
    Ply,
    Move,
    Index,
    Uci,
    San,
    Comment,
    Metric(Metric),
}

impl Column {
    pub fn named(rows: Rows, name: &str) -> Result<Column> {
        let column = match name {
            "game" => Column::Game(GameColumn::Number),
            "offset" => Column::Game(GameColumn::Offset),
            "plies" => Column::Game(GameColumn::Plies),
            "result" => Column::Game(GameColumn::Result),
            "ending" => Column::Game(GameColumn::Ending),
            "variant" => Column::Game(GameColumn::Variant),
            "year" => Column::Game(GameColumn::Year),
            "start_fen" => Column::Game(GameColumn::StartFen),
            "uci" if rows == Rows::Games => Column::Game(GameColumn::Uci),
            "san" if rows == Rows::Games => Column::Game(GameColumn::San),
            "turn" => Column::Position(PositionColumn::Turn),
            "fen" => Column::Position(PositionColumn::Fen),
            "board" => Column::Position(PositionColumn::Board),
            "hash" => Column::Position(PositionColumn::Hash),
            "ply" => Column::Move(MoveColumn::Ply),
            "move" => Column::Move(MoveColumn::Move),
            "move_index" => Column::Move(MoveColumn::Index),
            "uci" => Column::Move(MoveColumn::Uci),
            "san" => Column::Move(MoveColumn::San),
            "comment" => Column::Move(MoveColumn::Comment),
            "clock" => Column::Move(MoveColumn::Metric(Metric::Clock)),
            "elapsed" => Column::Move(MoveColumn::Metric(Metric::Elapsed)),
            "eval" => Column::Move(MoveColumn::Metric(Metric::Eval)),
            "mate" => Column::Move(MoveColumn::Metric(Metric::Mate)),
            _ => Column::Game(GameColumn::Tag(Field::named(name)?)),
        };
        match column {
            Column::Move(_) if rows == Rows::Games => Err(Error::BadArgument),
            column => Ok(column),
        }
    }

    pub fn column_type(&self) -> ColumnType {
        use {GameColumn as G, MoveColumn as M, PositionColumn as P};
        match self {
            Column::Game(G::Tag(field)) => match field.field_type {
                FieldType::Text => ColumnType::Text,
                FieldType::Number => ColumnType::Number,
                FieldType::Date => ColumnType::Date,
            },
            Column::Position(P::Board) => ColumnType::Board,
            Column::Position(P::Hash) => ColumnType::Hash,
            Column::Game(G::Number | G::Offset | G::Plies | G::Year)
            | Column::Position(P::Turn)
            | Column::Move(M::Ply | M::Move | M::Index | M::Metric(_)) => ColumnType::Number,
            _ => ColumnType::Text,
        }
    }

    pub fn needs_comments(&self) -> bool {
        matches!(self, Column::Move(MoveColumn::Comment | MoveColumn::Metric(_)))
    }
}
