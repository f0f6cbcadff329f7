//! From what the tables store to the truth.
//!
//! A table knows nothing of en passant. Where the best move is a capture, or for DTZ a pawn's move,
//! it stores whatever compresses best. So those moves are always searched.

use super::material::{Kind, Material, Name};
use super::shelf::Shelf;
use super::table::Table;
use super::wdl::Wdl;
use crate::board::Move;
use crate::board::cpu::{MoveList, Portable};
use crate::error::{Error, Result};
use crate::platform::Shared;
use crate::rules::Position;

pub struct Prober<'a> {
    pub shelf: &'a Shelf,
    /// A file up to this long has its checksum compared before its first use.
    pub checked_bytes: u64,
}

impl Prober<'_> {
    fn table(&self, position: &Position, kind: Kind) -> Result<Shared<Table>> {
        let material = Material::on(position.board()).normalized();
        self.shelf.table(Name { material, kind }, self.checked_bytes)
    }

    /// The result, and whether the DTZ table must not be asked, since a capture decides it.
    pub fn wdl(&self, position: &Position) -> Result<(Wdl, bool)> {
        if position.board().occupied().len() == 2 {
            return Ok((Wdl::Draw, false));
        }
        let (mut capture, mut en_passant, mut has_quiet_move) = (None, None, false);
        for &mut mv in position.legal_moves_apart(&mut MoveList::slots()) {
            if position.captured_by(mv).is_none() {
                has_quiet_move = true;
                continue;
            }
            let wdl = -self.wdl(&position.after(mv))?.0;
            if wdl == Wdl::Win {
                return Ok((wdl, true));
            }
            let best = if position.is_en_passant(mv) { &mut en_passant } else { &mut capture };
            *best = Some(wdl).max(*best);
        }
        if !has_quiet_move && let Some(forced) = capture.max(en_passant) {
            return Ok((forced, true));
        }
        let stored = self.table(position, Kind::Wdl)?.wdl(position)?;
        let ordinary = capture.map_or(stored, |it| it.max(stored));
        let wdl = en_passant.map_or(ordinary, |it| it.max(ordinary));
        Ok((wdl, wdl > ordinary || wdl > Wdl::Draw && capture.max(en_passant) == Some(wdl)))
    }

    pub fn dtz(&self, position: &Position) -> Result<i32> {
        self.dtz_or_deeper(position, true)
    }

    /// A DTZ table has only one side to move. For the other, the moves are tried if that `may_be`.
    fn dtz_or_deeper(&self, position: &Position, may_be: bool) -> Result<i32> {
        let (wdl, is_by_capture) = self.wdl(position)?;
        if is_by_capture || wdl == Wdl::Draw {
            return Ok(wdl.dtz_at_once());
        }
        let mut slots = MoveList::slots();
        let moves = &*position.legal_moves_apart(&mut slots);
        for next in moves.iter().filter(|_| wdl > Wdl::Draw).map(|&mv| position.after(mv)) {
            if next.halfmove_clock() == 0 && -self.wdl(&next)?.0 == wdl {
                return Ok(wdl.dtz_at_once());
            }
        }
        if let Some(dtz) = self.table(position, Kind::Dtz)?.dtz(position, wdl)? {
            return Ok(dtz);
        }
        if !may_be {
            return Err(Error::Corrupt);
        }
        let mut best = (moves.is_empty() && wdl < Wdl::Draw).then_some(-1);
        for &mv in moves {
            let dtz = self.dtz_after(position, mv, false)?;
            if dtz.signum() == (wdl as i32).signum() && best.is_none_or(|best| dtz < best) {
                best = Some(dtz);
            }
        }
        best.ok_or(Error::Corrupt)
    }

    /// The DTZ that a position has if a move is played there.
    pub fn dtz_by(&self, position: &Position, mv: Move) -> Result<i32> {
        self.dtz_after(position, mv, true)
    }

    fn dtz_after(&self, position: &Position, mv: Move, may_go_deeper: bool) -> Result<i32> {
        let next = position.after(mv);
        if let Some(outcome) = next.outcome(Portable) {
            return Ok(outcome.winner().is_some().into());
        }
        if next.halfmove_clock() == 0 {
            return Ok((-self.wdl(&next)?.0).dtz_at_once());
        }
        let dtz = -self.dtz_or_deeper(&next, may_go_deeper)?;
        Ok(dtz + dtz.signum())
    }
}
