//! Making a game of the tokens of its movetext.

use super::encoding::{decode, with_line_feeds};
use super::fault::Fault;
use super::numbering::Numbering;
use super::settings::{Keep, Settings};
use super::token::{MoveNumber, Token};
use super::visitor::Visitor;
use super::words::{is_en_passant_mark, split_move, tidy};
use super::{glyphs, move_word, result, start, termination};
use crate::board::Move;
use crate::board::cpu::Portable;
use crate::error::Error;
use crate::game::{Game, Kind, LazyTree, Line, MAX_NESTING, MAX_PLIES, Point, Tags, Warnings};
use crate::notation::{PieceLetters, read_common_castling, read_common_san, read_move_apart};
use crate::platform::{Lazy, try_push};
use crate::rules::{Ending, Outcome, Position, Rules, Status};

/// A variation that is open.
#[derive(Debug)]
struct Branch {
    /// Where it has come to. It gets a line of its own with its first move.
    point: Point,
    parent: Point,
    position: Position,
    /// The position before its last move.
    previous: Option<Position>,
    /// The parent's, which goes on after it.
    outer_numbering: Numbering,
}

/// The visitor that makes a [`Game`] of each record.
#[derive(Debug)]
pub struct Builder {
    settings: Settings,
    game: Game,
    notes: LazyTree,
    branches: Vec<Branch>,
    /// What has come in a variation before its first move, all at the start of a tree.
    preface: LazyTree,
    /// Room for a comment whose line ends are changed.
    joined: Vec<u8>,
    numbering: Numbering,
    is_set_up: bool,
    /// The last token was an `N` on its own.
    after_novelty: bool,
    /// The next token is on the main line, in English, and not after such an `N`.
    is_routine: bool,
}

impl Visitor for Builder {
    type Output = Game;

    fn begin_game(&mut self, settings: Settings) {
        // A game that was handed out has left a fresh one behind.
        if self.game.ply() > 0 {
            self.game = Game::new(Rules::Standard);
        }
        (self.notes, self.preface) = Default::default();
        self.branches.clear();
        (self.settings, self.numbering, self.after_novelty) =
            (settings, Numbering::default(), false);
        self.is_routine = settings.letters == PieceLetters::ENGLISH;
    }

    /// Sets up the position that the tags give.
    fn begin_movetext(&mut self, tags: &Tags) -> Result<(), Fault> {
        let (position, repair) = start::read(tags)?;
        (self.game, self.is_set_up) = (Game::for_record(position), tags.has(b"FEN"));
        if !self.is_set_up {
            self.game.note_usual_start();
        }
        repair.map_or(Ok(()), |repair| Err(repair.into()))
    }

    #[inline(always)]
    fn token(&mut self, token: Token<'_>, depth: usize) -> Result<(), Fault> {
        match token {
            Token::Number(number)
                if self.is_routine && self.numbering.is_right(number, self.game.position()) =>
            {
                Ok(())
            }
            Token::Plain(text) if self.is_routine => self.main_move(text),
            Token::Comment { text, is_plain } if self.is_routine => self.comment(text, is_plain),
            token => self.any_token(token, depth),
        }
    }

    fn end_game(&mut self, tags: Lazy<Tags>, result: Status, warnings: Warnings) -> Game {
        let game = std::mem::replace(&mut self.game, Game::new(Rules::Standard));
        let named = self.settings.reads_termination.then(|| termination::read(&tags, result));
        let unnamed = Outcome { ending: Ending::Recorded, status: result };
        let recorded = named.flatten().or((result != Status::InProgress).then_some(unnamed));
        let notes = std::mem::take(&mut self.notes);
        game.with_record(tags, notes, recorded, termination::is_adjudicated).with_warnings(warnings)
    }

    fn position_of_fault(&self) -> Option<&Position> {
        Some(self.position())
    }
}

impl Builder {
    pub fn new() -> Builder {
        Builder {
            settings: Settings::default(),
            game: Game::new(Rules::Standard),
            notes: LazyTree::default(),
            branches: Vec::new(),
            preface: LazyTree::default(),
            joined: Vec::new(),
            numbering: Numbering::default(),
            is_set_up: false,
            after_novelty: false,
            is_routine: false,
        }
    }

    /// A copy of what was read before a fault, with these tags and without a result.
    pub fn partial_game(&self, tags: Tags) -> Result<Game, Error> {
        // A fault in the tags comes before the game is set up.
        let game = match start::read(&tags) {
            _ if self.game.ply() > 0 => self.game.try_clone()?,
            Ok((position, _)) => Game::for_record(position),
            Err(_) => Game::for_record(Position::start(Rules::Standard)),
        };
        let mut notes = self.notes.try_clone()?;
        for branch in self.branches.iter().filter(|branch| branch.previous.is_some()) {
            notes.edit()?.disown_preface(branch.point);
        }
        Ok(game.with_record(Lazy::of(tags)?, notes, None, |_| false))
    }

    #[inline(never)]
    fn any_token(&mut self, token: Token<'_>, depth: usize) -> Result<(), Fault> {
        let after_novelty = std::mem::take(&mut self.after_novelty);
        let taken = match token {
            _ if depth > 0 && self.settings.keep != Keep::All => Ok(()),
            Token::Number(number) => self.number(number),
            Token::Plain(text) | Token::Word(text) => self.word(text, after_novelty),
            Token::Comment { text, is_plain } => self.comment(text, is_plain),
            Token::Open => self.open(),
            Token::Close => self.close(),
            // Books end a variation with the result of the game that it quotes.
            Token::Result(status) => self.comment(result::marker(status).as_bytes(), true),
            _ => Ok(()),
        };
        self.is_routine = depth == usize::from(token == Token::Close)
            && self.settings.letters == PieceLetters::ENGLISH
            && !self.after_novelty;
        taken
    }

    fn number(&mut self, number: MoveNumber) -> Result<(), Fault> {
        let branch = self.branches.last();
        let position = branch.map_or(self.game.position(), |branch| &branch.position);
        self.numbering.check(
            number,
            position,
            branch.is_some_and(|branch| branch.previous.is_none()),
        )
    }

    fn position(&self) -> &Position {
        self.branches.last().map_or(self.game.position(), |branch| &branch.position)
    }

    /// Whether the line that is being read has a move.
    fn has_move(&self) -> bool {
        self.branches.last().map_or(self.game.ply() > 0, |branch| branch.previous.is_some())
    }

    /// The tree that an annotation goes into now, and its point there.
    #[inline]
    fn target(&mut self) -> (&mut LazyTree, Point) {
        match self.branches.last() {
            None => (&mut self.notes, Line::MAIN.at(self.game.ply())),
            Some(branch) if branch.previous.is_none() => (&mut self.preface, Point::START),
            Some(branch) => (&mut self.notes, branch.point),
        }
    }

    #[inline(always)]
    fn comment(&mut self, text: &[u8], is_plain: bool) -> Result<(), Fault> {
        let text = match text {
            [b' ', inner @ .., b' '] if matches!(inner, [b'!'..=b'~', .., b'!'..=b'~']) => inner,
            _ => text.trim_ascii(),
        };
        if text.is_empty() || self.settings.keep == Keep::Moves {
            return Ok(());
        }
        if !is_plain {
            return self.decode_comment(text);
        }
        let (notes, point) = self.target();
        Ok(notes.edit()?.add_recorded_comment(point, text)?)
    }

    #[inline(never)]
    fn decode_comment(&mut self, text: &[u8]) -> Result<(), Fault> {
        if text.contains(&0) {
            return Err(Fault::Binary);
        }
        let (mut decoded, mut joined) = (String::new(), std::mem::take(&mut self.joined));
        let text = match str::from_utf8(text) {
            Ok(text) => text,
            Err(_) => decode(text, &mut decoded, |char, _| (char, false))?,
        };
        let (notes, point) = self.target();
        notes
            .edit()?
            .add_recorded_comment(point, with_line_feeds(text.as_bytes(), &mut joined)?)?;
        self.joined = joined;
        Ok(())
    }

    fn nags(&mut self, mut nags: impl Iterator<Item = u8>) -> Result<(), Fault> {
        if self.settings.keep == Keep::Moves {
            return Ok(());
        }
        let (notes, point) = self.target();
        Ok(nags.try_for_each(|nag| notes.edit()?.add_nag(point, nag))?)
    }

    /// Takes a word on the main line that is nearly always a move.
    #[inline(always)]
    fn main_move(&mut self, text: &[u8]) -> Result<(), Fault> {
        match read_common_san(self.game.position(), text) {
            Some(mv) => self.game.replay_ordinary(mv).map_err(too_many_plies),
            None => self.uncommon_main_move(text),
        }
    }

    #[inline(never)]
    fn uncommon_main_move(&mut self, text: &[u8]) -> Result<(), Fault> {
        let position = self.game.position();
        match read_common_castling(position, text)
            .map_or_else(|| read_move_apart(position, text), Ok)
        {
            Ok(mv) if text[0] != b'P' => self.game.replay(mv).map_err(too_many_plies),
            _ => self.any_token(Token::Word(text), 0),
        }
    }

    fn word(&mut self, bytes: &[u8], after_novelty: bool) -> Result<(), Fault> {
        let (word, letters) = (&*tidy(bytes), self.settings.letters);
        if let Some(digits) = word.strip_prefix('$') {
            let nag = digits.parse().ok().filter(|_| !digits.starts_with('+'));
            return self.nags([nag.ok_or(Fault::BadNag)?].into_iter());
        }
        if let Some(nags) = glyphs::read(word) {
            self.after_novelty = word == "N";
            return self.nags(nags);
        }
        if let Some(value) = word.parse().ok().filter(|_| !word.starts_with(['+', '0'])) {
            return self.number_without_dot(MoveNumber { value, says_black: false });
        }
        let ((text, symbols), mut doubt) = (split_move(word, letters), None);
        if !(self.has_move() && (is_en_passant_mark(text) || text.is_empty())) {
            if after_novelty && move_word::could_be_a_knights(self.position(), text, letters) {
                return Err(Fault::DetachedKnight);
            }
            let (mv, is_novelty) = move_word::read(self.position(), text, letters)?;
            doubt = move_word::doubt(self.position(), text, letters, mv);
            self.play(mv)?;
            self.nags(is_novelty.then_some(glyphs::NOVELTY).into_iter())?;
        }
        // In `Qh5+=` the plus is a check mark only if there is a check.
        let marks = symbols.len() - symbols.trim_start_matches(['+', '#', '†', '‡']).len();
        let (with, without) = (glyphs::read(symbols), glyphs::read(&symbols[marks..]));
        let is_check = self.position().checkers(Portable).has_any();
        let nags = if is_check { without.or(with) } else { with.or(without) };
        self.nags(nags.ok_or(Fault::UnknownWord)?)?;
        doubt.map_or(Ok(()), |repair| Err(repair.into()))
    }

    /// A wrong one may be anything. But a set-up game often keeps the numbers of the game that it is
    /// taken from.
    fn number_without_dot(&mut self, number: MoveNumber) -> Result<(), Fault> {
        match self.number(number) {
            Err(Fault::Repair(_)) if !self.is_set_up => Err(Fault::UnknownWord),
            checked => checked,
        }
    }

    fn play(&mut self, mv: Move) -> Result<(), Fault> {
        let Some(branch) = self.branches.last_mut() else {
            return self.game.replay(mv).map_err(too_many_plies);
        };
        if branch.point.ply == MAX_PLIES {
            return Err(Fault::TooManyPlies);
        }
        if branch.previous.is_some() {
            self.notes.edit()?.extend(branch.point.line, mv)?;
        } else {
            let mut moves = Vec::new();
            try_push(&mut moves, mv)?;
            branch.point.line = self.notes.edit()?.add_variation(branch.parent, moves)?;
            hand_over(std::mem::take(&mut self.preface), &mut self.notes, branch.point)?;
        }
        branch.previous = Some(branch.position);
        branch.position.replay(mv);
        branch.point.ply += 1;
        Ok(())
    }

    fn open(&mut self) -> Result<(), Fault> {
        if self.branches.len() == MAX_NESTING {
            return Err(Fault::TooDeep);
        }
        let previous =
            self.branches.last().map_or_else(|| self.game.previous(), |branch| branch.previous);
        let position = previous.ok_or(Fault::NothingToVary)?;
        let after = self.disown_preface();
        let parent = after.previous();
        let outer_numbering = self.numbering;
        let branch = Branch { point: parent, parent, position, previous: None, outer_numbering };
        Ok(try_push(&mut self.branches, branch)?)
    }

    /// A variation without moves leaves its comments to the move before it.
    fn close(&mut self) -> Result<(), Fault> {
        self.disown_preface();
        self.numbering = self.branches.pop().ok_or(Fault::UnopenedVariation)?.outer_numbering;
        let preface = std::mem::take(&mut self.preface);
        let (notes, point) = self.target();
        Ok(hand_over(preface, notes, point)?)
    }

    /// At a bracket, the comments since the last one stand before no move. Returns their point.
    fn disown_preface(&mut self) -> Point {
        let (notes, point) = self.target();
        if let Some(tree) = notes.grown() {
            tree.disown_preface(point);
        }
        point
    }
}

/// Adds what came before a variation's first move to a point.
fn hand_over(preface: LazyTree, notes: &mut LazyTree, point: Point) -> Result<(), Error> {
    for comment in preface.comments(Point::START, Kind::Comment) {
        notes.edit()?.add_comment(point, Kind::Comment, comment.as_bytes())?;
    }
    preface.nags(Point::START).try_for_each(|nag| notes.edit()?.add_nag(point, nag))
}

fn too_many_plies(error: Error) -> Fault {
    Fault::of(error, Fault::TooManyPlies)
}
