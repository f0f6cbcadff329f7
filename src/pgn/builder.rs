//! Making a game of the tokens of its movetext.

use super::encoding::decode;
use super::error::Fault;
use super::token::Token;
use super::visitor::Visitor;
use super::words::{is_en_passant_mark, split_move, tidy};
use super::{glyphs, variant};
use crate::board::Move;
use crate::board::cpu::Portable;
use crate::error::Error;
use crate::game::{Game, Line, MAX_NESTING, MAX_PLIES, Notes, Point, Tags};
use crate::notation::{MoveError, fen, read_common_san, read_move};
use crate::platform::try_push;
use crate::rules::{Position, Rules, Status, Undo};

/// How much of each game a reader keeps. Tags are always kept.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Keep {
    /// Every comment, NAG and variation.
    #[default]
    All = 0,
    /// The main line with its comments and NAGs. Variations are passed over, and not validated.
    MainLine = 1,
    /// The main line's moves alone.
    Moves = 2,
}

impl Keep {
    /// Every choice, by number.
    pub(crate) const ALL: [Keep; 3] = [Keep::All, Keep::MainLine, Keep::Moves];
}

/// A variation that is open.
#[derive(Debug)]
struct Branch {
    /// Where it has come to. It gets a line of its own with its first move.
    point: Point,
    parent: Point,
    position: Position,
    last: Option<Undo>,
}

/// The visitor that makes a [`Game`] of each record.
#[derive(Debug)]
pub struct Builder {
    /// What to keep of the games that have not been started yet.
    pub keep_next: Keep,
    keep: Keep,
    game: Game,
    notes: Notes,
    branches: Vec<Branch>,
    /// What has come in a variation before its first move.
    preface: Notes,
    decoded: String,
}

impl Visitor for Builder {
    type Output = Game;

    fn begin_game(&mut self) {
        *self = Builder::new(self.keep_next);
    }

    /// Sets up the position that the tags give.
    fn begin_movetext(&mut self, tags: &Tags) -> Result<(), Fault> {
        let rules = tags.get("Variant").map_or(Some(Rules::Standard), variant::rules);
        let rules = rules.ok_or(Fault::Variant)?;
        self.game = Game::for_record(match tags.get("FEN").filter(|fen| !fen.is_empty()) {
            Some(text) => fen::read(rules, text.as_bytes()).map_err(Fault::Fen)?,
            None => Position::start(rules),
        });
        Ok(())
    }

    #[inline(always)]
    fn token(&mut self, token: Token<'_>, depth: usize) -> Result<(), Fault> {
        match token {
            Token::Number => Ok(()),
            _ if depth > 0 && self.keep != Keep::All => Ok(()),
            Token::Plain(text) if self.branches.is_empty() => self.main_move(text),
            Token::Plain(text) | Token::Word(text) => self.word(text),
            Token::Comment { text, is_plain } => self.comment(text, is_plain),
            Token::Open => self.open(),
            Token::Close => self.close(),
            // Books end a variation with the result of the game that it quotes.
            Token::Result(status) => self.comment(variant::marker(status).as_bytes(), true),
            _ => Ok(()),
        }
    }

    fn end_game(&mut self, tags: Tags, marker: Status) -> Game {
        let game = std::mem::replace(&mut self.game, Game::new(Rules::Standard));
        let result = tags.get("Result").and_then(variant::result).unwrap_or(marker);
        game.with_record(tags, std::mem::take(&mut self.notes), result)
    }

    fn position_of_fault(&self) -> Option<&Position> {
        Some(self.position())
    }
}

impl Builder {
    pub fn new(keep: Keep) -> Builder {
        Builder {
            keep_next: keep,
            keep,
            game: Game::new(Rules::Standard),
            notes: Notes::default(),
            branches: Vec::new(),
            preface: Notes::default(),
            decoded: String::new(),
        }
    }

    fn position(&self) -> &Position {
        self.branches.last().map_or(self.game.position(), |branch| &branch.position)
    }

    fn last(&self) -> Option<Undo> {
        self.branches.last().map_or(self.game.last_undo(), |branch| branch.last)
    }

    /// The table that an annotation goes into now, and its point there.
    #[inline]
    fn target(&mut self) -> (&mut Notes, Point) {
        match self.branches.last() {
            None => (&mut self.notes, Line::MAIN.at(self.game.ply())),
            Some(branch) if branch.last.is_none() => (&mut self.preface, branch.point),
            Some(branch) => (&mut self.notes, branch.point),
        }
    }

    #[inline(always)]
    fn comment(&mut self, text: &[u8], is_plain: bool) -> Result<(), Fault> {
        let text = text.trim_ascii();
        if text.is_empty() || self.keep == Keep::Moves {
            return Ok(());
        }
        if !is_plain {
            return self.decode_comment(text);
        }
        let (notes, point) = self.target();
        Ok(notes.append_comment(point, text)?)
    }

    #[inline(never)]
    fn decode_comment(&mut self, text: &[u8]) -> Result<(), Fault> {
        if text.contains(&0) {
            return Err(Fault::Binary);
        }
        if !text.contains(&b'\r') && str::from_utf8(text).is_ok() {
            let (notes, point) = self.target();
            return Ok(notes.append_comment(point, text)?);
        }
        let mut decoded = std::mem::take(&mut self.decoded);
        let edit =
            |char, next| if char == '\r' { ('\n', next == Some('\n')) } else { (char, false) };
        let (notes, point) = self.target();
        notes.append_comment(point, decode(text, &mut decoded, edit)?.as_bytes())?;
        self.decoded = decoded;
        Ok(())
    }

    fn nags(&mut self, mut nags: impl Iterator<Item = u8>) -> Result<(), Fault> {
        if self.keep == Keep::Moves {
            return Ok(());
        }
        let (notes, point) = self.target();
        Ok(nags.try_for_each(|nag| notes.append_nag(point, nag))?)
    }

    /// Takes a word on the main line that is nearly always a move.
    #[inline(never)]
    fn main_move(&mut self, text: &[u8]) -> Result<(), Fault> {
        match read_common_san(self.game.position(), text) {
            Some(mv) => self.game.replay_ordinary(mv).map_err(too_many_plies),
            None => self.uncommon_main_move(text),
        }
    }

    #[inline(never)]
    fn uncommon_main_move(&mut self, text: &[u8]) -> Result<(), Fault> {
        match read_move(Portable, self.game.position(), text) {
            Ok(mv) => self.game.replay(mv).map_err(too_many_plies),
            Err(_) => self.word(text),
        }
    }

    #[inline(never)]
    fn word(&mut self, bytes: &[u8]) -> Result<(), Fault> {
        let word = &*tidy(bytes);
        if let Some(rest) = word.strip_prefix('$') {
            let (digits, symbols) =
                rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
            let nag = digits.parse().map_err(|_| Fault::BadNag)?;
            return self.nags([nag].into_iter().chain(glyphs::read(symbols).ok_or(Fault::BadNag)?));
        }
        if let Some(nags) = glyphs::read(word) {
            return self.nags(nags);
        }
        // A number without a dot is a move number only if it is the right one.
        if word.parse() == Ok(self.position().move_number()) && !word.starts_with('+') {
            return Ok(());
        }
        let (text, symbols) = split_move(word);
        if !(self.last().is_some() && (is_en_passant_mark(text) || text.is_empty())) {
            self.play(text)?;
        }
        // In `Qh5+=` the plus is a check mark only if there is a check.
        let marks = symbols.len() - symbols.trim_start_matches(['+', '#', '†', '‡']).len();
        let (with, without) = (glyphs::read(symbols), glyphs::read(&symbols[marks..]));
        let is_check = self.position().checkers(Portable).has_any();
        self.nags(
            if is_check { without.or(with) } else { with.or(without) }.ok_or(Fault::UnknownWord)?,
        )
    }

    fn play(&mut self, text: &str) -> Result<(), Fault> {
        let position = self.position();
        let mv = match read_move(Portable, position, text.as_bytes()) {
            Err(MoveError::Syntax) => return Err(Fault::UnknownWord),
            Err(_) if position.outcome(Portable).is_some() => return Err(Fault::AfterTheEnd),
            Err(MoveError::Null) => {
                position.validate_recorded(Move::NULL).map_err(|_| Fault::NullInCheck)?
            }
            Err(error) => return Err(Fault::Move(error)),
            Ok(mv) => mv,
        };
        let Some(branch) = self.branches.last_mut() else {
            return self.game.replay(mv).map_err(too_many_plies);
        };
        if branch.point.ply == MAX_PLIES {
            return Err(Fault::TooManyPlies);
        }
        if branch.last.is_some() {
            self.notes.extend_variation(branch.point.line, mv)?;
        } else {
            let mut moves = Vec::new();
            try_push(&mut moves, mv)?;
            branch.point.line = self.notes.append_variation(branch.parent, moves)?;
            self.notes.append_all(branch.point, std::mem::take(&mut self.preface))?;
        }
        branch.last = Some(branch.position.replay(mv));
        branch.point.ply += 1;
        Ok(())
    }

    #[inline(never)]
    fn open(&mut self) -> Result<(), Fault> {
        if self.branches.len() == MAX_NESTING {
            return Err(Fault::TooDeep);
        }
        let mut position = *self.position();
        position.undo(self.last().ok_or(Fault::NothingToVary)?);
        let after = self.target().1;
        let parent = after.line.at(after.ply - 1);
        Ok(try_push(&mut self.branches, Branch { point: parent, parent, position, last: None })?)
    }

    /// A variation without moves leaves its comments to the move before it.
    #[inline(never)]
    fn close(&mut self) -> Result<(), Fault> {
        self.branches.pop().ok_or(Fault::UnopenedVariation)?;
        let preface = std::mem::take(&mut self.preface);
        let (notes, point) = self.target();
        Ok(notes.append_all(point, preface)?)
    }
}

fn too_many_plies(error: Error) -> Fault {
    Fault::of(error, Fault::TooManyPlies)
}
