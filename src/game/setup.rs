//! The ways to start a game.

use super::Game;
use crate::board::{Color, Piece, Square};
use crate::error::{Error, Result};
use crate::notation::{Epd, PackedPosition, SetupError, cells, fen};
use crate::rules::{Position, Rules, Setup};

impl Game {
    /// A game from the classical array, or a variant's own.
    #[inline]
    pub fn new(rules: Rules) -> Game {
        Game { has_usual_start: true, ..Game::unsettled(Position::start(rules)) }
    }

    /// A Chess960 game from the array with a number from 0 to 959. The classical one is 518.
    pub fn chess960(number: u32) -> Result<Game> {
        Position::chess960(number).map(Game::unsettled).ok_or(Error::BadArgument)
    }

    /// A game from a FEN. Missing trailing fields default to `w - - 0 1`, and a castling right or
    /// an en passant square that the board does not bear out is dropped.
    pub fn from_fen(rules: Rules, fen: &str) -> Result<Game, SetupError> {
        fen::read(rules, fen.as_bytes()).map(Game::starting_at)
    }

    /// Starts the game afresh from a FEN, read as [`from_fen`](Self::from_fen) reads it. It keeps its
    /// rules, its mode, its draw policy and its choice of a Termination tag, and goes on counting any
    /// revisions. Its moves, annotations, tags, clocks and result are dropped.
    pub fn load_fen(&mut self, fen: &str) -> Result<(), SetupError> {
        self.load_fen_bytes(fen.as_bytes())
    }

    #[inline]
    pub(crate) fn load_fen_bytes(&mut self, fen: &[u8]) -> Result<(), SetupError> {
        let Game { mode, policy, has_termination_tag, revision, .. } = *self;
        let position = fen::read(self.rules(), fen)?;
        *self = Game { mode, policy, has_termination_tag, revision, ..Game::unsettled(position) };
        self.settle();
        self.revise();
        Ok(())
    }

    /// A game from the position of an EPD record, with the counters of its `hmvc` and `fmvn`.
    pub fn from_epd(epd: &Epd) -> Game {
        Game::starting_at(epd.position())
    }

    /// A game from 64 piece codes such as `"WK"`, `"BH"` or `""`, a1 first. White moves first and,
    /// under standard rules, a king and rook at home may castle.
    pub fn from_board(rules: Rules, cells: &[&str; 64]) -> Result<Game, SetupError> {
        cells::read(rules, |square| Some(cells[square.index()].as_bytes())).map(Game::starting_at)
    }

    /// A game at move 1 from the bytes of a [`PackedPosition`], under its rules.
    pub fn from_packed_position(bytes: &[u8]) -> Result<Game> {
        PackedPosition::unpack(bytes).map(Game::starting_at)
    }

    /// A new game from the present position with pieces placed or removed, in order, and a side to
    /// move. It keeps the rules, the draw policy, the move number, the pockets, the counts of checks,
    /// and each castling right whose king and rook still stand where they did.
    pub fn edit(
        &self,
        edits: impl IntoIterator<Item = (Option<Piece>, Square)>,
        side_to_move: Color,
    ) -> Result<Game, SetupError> {
        let mut board = *self.position.board();
        for (piece, square) in edits {
            board.take(square);
            board.set_promoted(board.promoted() & !square.bit());
            if let Some(piece) = piece {
                board.put(square, piece);
            }
        }
        let position = Setup::edited(&self.position, board, side_to_move).validate(self.rules())?;
        let mut game = Game::unsettled(position);
        game.set_draw_policy(self.policy);
        Ok(game)
    }

    pub(crate) fn starting_at(position: Position) -> Game {
        let mut game = Game::unsettled(position);
        game.settle();
        game
    }
}
