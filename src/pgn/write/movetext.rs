//! A game's moves and annotations.

use super::output::Output;
use super::{comment, tags};
use crate::board::{Color, Move};
use crate::error::Result;
use crate::game::{Game, Kind, Point, Scope, Step};
use crate::notation::{Word, san};
use crate::pgn::result;
use crate::rules::Position;

/// How much PGN says about each move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Detail {
    /// Its comments and its NAGs.
    #[default]
    All = 0,
    /// Its NAGs, and no comments.
    Nags = 1,
    /// The move alone.
    Moves = 2,
}

impl Detail {
    /// Every choice, by number.
    pub(crate) const ALL: [Detail; 3] = [Detail::All, Detail::Nags, Detail::Moves];
}

impl Game {
    /// The game as PGN, with every tag and annotation. In play mode it stops at the current point.
    /// The tags that follow from the game are corrected, and so is any character that PGN cannot hold.
    pub fn pgn(&self) -> Result<String> {
        self.export_pgn(Scope::Tree, Detail::All)
    }

    /// The same, with only some of the moves or less about each.
    pub fn export_pgn(&self, scope: Scope, detail: Detail) -> Result<String> {
        if detail == Detail::All
            && let Some(game) = self.with_times_in_comments(0)?
        {
            return game.export_pgn(scope, detail);
        }
        let (mut out, finish) = (Output::for_plies(self.ply())?, self.finish(scope)?);
        tags::write(&mut out, self, finish)?;
        out.push("\n")?;
        let mut writer = Writer {
            game: self,
            scope,
            detail,
            hidden_preface: self.hidden_preface(),
            out,
            comment: String::new(),
            needs_number: true,
        };
        writer.annotations(Point::START)?;
        self.walk(scope, &mut |step| writer.step(step))?;
        writer.token(result::marker(finish.result()))?;
        writer.out.push("\n\n")?;
        Ok(writer.out.into_string())
    }
}

struct Writer<'a> {
    game: &'a Game,
    scope: Scope,
    detail: Detail,
    hidden_preface: Option<Point>,
    out: Output,
    /// The comments since the last token. A reader would join them, so they are written as one.
    comment: String,
    needs_number: bool,
}

impl Writer<'_> {
    fn step(&mut self, step: Step<'_>) -> Result<()> {
        match step {
            Step::Move { point, position, mv } => self.mv(point, position, mv),
            Step::Open(start) => self.token("(").and_then(|()| self.nags(start)),
            Step::Close => self.token(")"),
        }
    }

    fn mv(&mut self, point: Point, position: &mut Position, mv: Move) -> Result<()> {
        let tree = self.game.notes();
        self.gather(point, tree.kind_before(point))?;
        self.flush()?;
        if self.needs_number || position.turn() == Color::White {
            self.number(position)?;
        }
        self.out.word(san::play(position, mv))?;
        self.needs_number = false;
        // Without a bracket before them, these would be the last move's.
        if self.scope == Scope::Path && tree.starts_variation(point) {
            self.nags(point)?;
        }
        self.annotations(point.next())
    }

    #[inline(always)]
    fn number(&mut self, position: &Position) -> Result<()> {
        let number = Word::number(position.move_number());
        let dots = Word::of(*b".") + Word::of(*b"..").when(position.turn() == Color::Black);
        match number.len() + dots.len() {
            ..=Word::MAX => self.out.word(number + dots),
            _ => self.out.token(&[number.as_str(), dots.as_str()]),
        }
    }

    #[inline(always)]
    fn annotations(&mut self, point: Point) -> Result<()> {
        self.nags(point)?;
        self.gather(point, Kind::Comment)?;
        if self.hidden_preface == Some(point) {
            self.gather(point, Kind::Preface)?;
        }
        Ok(())
    }

    #[inline]
    fn nags(&mut self, point: Point) -> Result<()> {
        let is_wanted = self.detail != Detail::Moves && self.game.notes().has(point, Kind::Nag);
        if is_wanted { self.write_nags(point) } else { Ok(()) }
    }

    #[inline(never)]
    fn write_nags(&mut self, point: Point) -> Result<()> {
        let mut nags = self.game.notes().nags(point);
        nags.try_for_each(|nag| self.out.token(&["$", itoa::Buffer::new().format(nag)]))
    }

    #[inline]
    fn gather(&mut self, point: Point, kind: Kind) -> Result<()> {
        let is_wanted = self.detail == Detail::All && self.game.notes().has(point, kind);
        if is_wanted { self.add_comments(point, kind) } else { Ok(()) }
    }

    #[inline(never)]
    fn add_comments(&mut self, point: Point, kind: Kind) -> Result<()> {
        for text in self.game.notes().comments(point, kind) {
            self.comment.try_reserve(text.len() + 1)?;
            self.comment.extend([text, " "]);
        }
        Ok(())
    }

    #[inline(always)]
    fn flush(&mut self) -> Result<()> {
        if self.comment.is_empty() { Ok(()) } else { self.write_comment() }
    }

    #[inline(never)]
    fn write_comment(&mut self) -> Result<()> {
        comment::write(&mut self.out, &self.comment)?;
        self.comment.clear();
        self.needs_number = true;
        Ok(())
    }

    /// Any token but a move's own.
    fn token(&mut self, token: &str) -> Result<()> {
        self.flush()?;
        self.needs_number = true;
        self.out.token(&[token])
    }
}
