//! What each column holds for a game.

use super::cells::Cells;
use super::column::{Column, GameColumn, MoveColumn, PositionColumn, Rows};
use crate::board::Move;
use crate::error::{Error, Result};
use crate::game::{Game, Kind, Line};
use crate::notation::{fen, san};
use crate::pgn::field::{Date, FieldType, read_number};
use crate::pgn::parallel::Origin;
use crate::rules::Position;

/// Adds one cell for a column of the game, and otherwise one for each of the game's rows.
pub fn add(
    cells: &mut Cells,
    column: &Column,
    rows: Rows,
    game: &Game,
    origin: &Origin,
) -> Result<()> {
    match *column {
        Column::Game(ref column) => of_game(cells, column, game, origin),
        Column::Position(column) if rows == Rows::Games => {
            of_position(cells, column, game.position())
        }
        Column::Position(column) => {
            replay(game, |position, _| of_position(cells, column, position))
        }
        Column::Move(column) => of_moves(cells, column, game),
    }
}

/// Gives each move with the position before it.
#[inline(always)]
fn replay(game: &Game, mut take: impl FnMut(&Position, Move) -> Result<()>) -> Result<()> {
    let mut position = game.start();
    for mv in game.history() {
        take(&position, mv)?;
        position.replay(mv);
    }
    Ok(())
}

fn of_game(cells: &mut Cells, column: &GameColumn, game: &Game, origin: &Origin) -> Result<()> {
    let number = match column {
        GameColumn::Number => Some(origin.number as i64),
        GameColumn::Offset => Some(origin.bytes.start as i64),
        GameColumn::Plies => Some(game.ply() as i64),
        GameColumn::Year => game.year().map(i64::from),
        GameColumn::Tag(field) => match (field.field_type, field.text(game.tag_table())) {
            (FieldType::Text, text) => return cells.add_bytes(text.map(str::as_bytes)),
            (FieldType::Number, text) => text.and_then(read_number),
            (FieldType::Date, text) => {
                text.and_then(Date::read).and_then(Date::days).map(i64::from)
            }
        },
        GameColumn::Result => return cells.add_text(&game.pgn_result()),
        GameColumn::Variant => return cells.add_text(&game.rules().pgn_name()),
        GameColumn::Ending => {
            return cells.add_bytes(game.apparent_ending().map(|it| it.name().as_bytes()));
        }
        GameColumn::StartFen => return cells.add_bytes(Some(fen::write(&game.start()).as_bytes())),
        GameColumn::San => return cells.add_text(&game.history_san()),
        GameColumn::Uci => return cells.add_text(&game.history_uci()),
    };
    cells.add_number(number);
    Ok(())
}

#[inline(always)]
fn of_position(cells: &mut Cells, column: PositionColumn, position: &Position) -> Result<()> {
    match column {
        PositionColumn::Turn => cells.add_number(Some(position.turn() as i64)),
        PositionColumn::Hash => cells.add_number(Some(position.polyglot_key() as i64)),
        PositionColumn::Board => cells.add_board(&position.board().numbers()),
        PositionColumn::Fen => cells.add_bytes(Some(fen::write(position).as_bytes()))?,
    }
    Ok(())
}

fn of_moves(cells: &mut Cells, column: MoveColumn, game: &Game) -> Result<()> {
    let (notes, after_moves) = (game.notes(), (1..=game.ply()).map(|ply| Line::MAIN.at(ply)));
    match column {
        MoveColumn::Ply => cells.add_numbers(0..game.ply() as i64),
        MoveColumn::Move => cells.add_numbers(game.history().map(|mv| mv.bits().into())),
        MoveColumn::Index => {
            game.history().for_each(|mv| cells.add_number(mv.index().map(|index| index as i64)));
        }
        MoveColumn::Uci => game.history().try_for_each(|mv| cells.add_text(&mv))?,
        MoveColumn::San => {
            let mut position = game.start();
            for mv in game.history() {
                cells.add_bytes(Some(san::play(&mut position, mv).as_bytes()))?;
            }
        }
        MoveColumn::Metric(metric) if !notes.may_have_command(metric.command()) => {
            cells.add_missing_numbers(game.ply());
        }
        MoveColumn::Metric(metric) => {
            for point in after_moves {
                cells.add_number(match game.metric_in_comment(point, metric) {
                    Err(Error::NotFound | Error::Syntax) => None,
                    value => Some(value?),
                });
            }
        }
        MoveColumn::Comment => {
            for point in after_moves {
                match Kind::COMMENTS.into_iter().any(|kind| notes.has(point, kind)) {
                    true => cells.add_text(&game.comment(point)?)?,
                    false => cells.add_bytes(None)?,
                }
            }
        }
    }
    Ok(())
}
