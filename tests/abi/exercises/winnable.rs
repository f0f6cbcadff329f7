//! Blocked positions: every helpmate mates, and no play finds a mate where there is said to be none.

use super::dice::Dice;
use crate::host::*;

const NODES: i64 = 3000;

impl Dice<'_> {
    /// Pawns that mostly stand face to face, with each side's pieces mostly behind its own.
    fn blocked_fen(&mut self) -> String {
        let (mut cells, mut row) = ([b'1'; 64], 1 + self.below(4));
        for col in 0..8 {
            let at = (8 * (row + col % 2) + col) as usize;
            if self.below(10) > 0 {
                (cells[at], cells[at + 8]) = (b'P', b'p');
            }
            row = (row + [0, 0, 0, 0, 0, 0, -1, 1][self.below(8) as usize]).clamp(1, 4);
        }
        let others = (0..self.below(6)).map(|_| self.pick(b"BbBbPpPpPpNnRrQq").unwrap()).collect();
        for piece in [others, b"Kk".to_vec()].concat() {
            let from_home = self.below(if piece.eq_ignore_ascii_case(&b'k') { 16 } else { 40 })
                + 8 * i32::from(piece.eq_ignore_ascii_case(&b'p'));
            cells[from_home as usize ^ (56 * usize::from(piece.is_ascii_lowercase()))] = piece;
        }
        let rows = cells.rchunks(8).map(|row| {
            let runs = row.chunk_by(|&one, &next| [one, next] == [b'1'; 2]);
            runs.map(|run| char::from(run[0] + run.len() as u8 - 1)).collect::<String>()
        });
        format!("{} {} KQkq", rows.collect::<Vec<_>>().join("/"), self.pick(&["w", "b"]).unwrap())
    }
}

pub fn run(input: &[u8]) {
    _ = judge(input);
}

/// Checks both sides' answers, and returns them.
pub fn judge(input: &[u8]) -> Option<[i32; 2]> {
    let dice = &mut Dice(input);
    let game = Game::try_fen(dice.below(2), dice.blocked_fen()).ok()?;
    chess_game_set_draw_policy(game.0, CHESS_DRAWS_ON_CLAIM);
    let random = &mut fastrand::Rng::with_seed(game.hash());
    Some([CHESS_WHITE, CHESS_BLACK].map(|color| {
        let answer = chess_game_can_win(game.0, color, NODES);
        match game.helpmate(color, NODES) {
            Ok(moves) => assert!(answer == 1 && mates(&game, color, &moves), "{}", game.fen()),
            Err(CHESS_ERROR_NOT_FOUND) => assert_eq!(answer, 0),
            Err(error) => assert_eq!([answer, error], [CHESS_ERROR_LIMIT; 2]),
        }
        let flagged = Game(chess_game_clone(game.0));
        let is_drawn = chess_game_flag_fall(flagged.0, 1 - color) == 0
            && flagged.outcome().0 == CHESS_STATUS_DRAW;
        assert!(!(is_drawn && answer == 1), "{}", game.fen());
        if is_drawn || answer == 0 {
            (0..4).for_each(|_| finds_no_mate(&game, color, random));
        }
        answer
    }))
}

pub fn mates(game: &Game, color: i32, moves: &[chess_move]) -> bool {
    let game = Game(chess_game_clone(game.0));
    chess_game_set_draw_policy(game.0, CHESS_DRAWS_ON_CLAIM);
    moves.iter().all(|&mv| chess_game_play(game.0, mv) >= 0)
        && game.outcome() == (CHESS_STATUS_WHITE_WON + color, CHESS_ENDING_CHECKMATE)
}

/// Plays at random, and searches again wherever a capture or a pawn's move has changed the position.
fn finds_no_mate(start: &Game, color: i32, random: &mut fastrand::Rng) {
    let game = Game(chess_game_clone(start.0));
    while chess_game_ply(game.0) < 150 && game.play_any(random).is_some() {
        let has_won = game.outcome().0 == CHESS_STATUS_WHITE_WON + color;
        let has_changed = chess_game_halfmove_clock(game.0) == 0;
        let can_win = has_changed && chess_game_can_win(game.0, color, NODES) == 1;
        assert!(!has_won && !can_win, "{} leads to {}", start.fen(), game.fen());
    }
}
