//! Reviewing a game: an evaluation for each move, and a mark and a better line for each error.

use std::ops::Range;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use super::Player;
use super::analysis::AnalysisLine;
use super::score::Score;
use crate::board::{Color, Move};
use crate::error::{Error, Result};
use crate::game::{Game, Line, Metric, Point};
use crate::platform::try_push;
use crate::rules::Status;

/// The NAGs `??`, `?` and `?!`, each with the thousandths of a point that a move must give away for
/// it. These are Lichess's thresholds.
const MARKS: [(u8, u32); 3] = [(4, 150), (2, 100), (6, 50)];
/// The NAGs that judge a move.
const JUDGEMENTS: Range<u8> = 1..7;
const BETTER_LINE_PLIES: usize = 10;

/// A review that is under way. It works on a copy of the moves.
pub struct Review {
    /// At the last position that has been looked at.
    game: Game,
    /// The main line, as far as the last move to review.
    moves: Vec<Move>,
    first_ply: usize,
    time: Option<Duration>,
    /// For each position from the first ply on.
    verdicts: Vec<Verdict>,
}

struct Verdict {
    /// It has no moves if the game is over.
    best: AnalysisLine,
    /// In thousandths of a point for the side to move.
    expectation: Option<u32>,
}

impl Player {
    /// Reviews a game's main line, with a time for each position. Each move gets an evaluation. One
    /// that gives away enough gets `?!`, `?` or `??`, unless it has such a mark, and the better line
    /// as a variation.
    ///
    /// It calls `report` with the moves that are done and their total, and returns the first of
    /// those. After a [`stop`](Self::stop) they alone are written, and after an error nothing is.
    /// With no time and no limit of the player's, it is [`Error::BadArgument`].
    pub fn review(
        &self,
        game: &mut Game,
        time: Option<Duration>,
        report: impl FnMut(usize, usize),
    ) -> Result<usize> {
        self.review_range(game, 0..usize::MAX, time, report)
    }

    /// The same, for the moves that are played at some plies.
    pub fn review_range(
        &self,
        game: &mut Game,
        plies: Range<usize>,
        time: Option<Duration>,
        mut report: impl FnMut(usize, usize),
    ) -> Result<usize> {
        self.run_review(self.begin_review(game, plies, time)?, &mut report)?.write(game)
    }

    /// How much of the running review, or else the last one, is done, in thousandths.
    pub fn review_progress(&self) -> u32 {
        self.state().progress
    }

    /// Makes the player busy with a review, which must then be [run](Self::run_review).
    pub(crate) fn begin_review(
        &self,
        game: &Game,
        plies: Range<usize>,
        time: Option<Duration>,
    ) -> Result<Review> {
        let mut state = self.idle_state()?;
        let has_own_limit = self.strength.level(0)?.nodes < u64::MAX;
        if time.is_none() && state.limits == Default::default() && !has_own_limit
            || plies.start > plies.end
        {
            return Err(Error::BadArgument);
        }
        let (mut copy, mut moves) = (Game::for_record(game.start()), Vec::new());
        for mv in game.main_moves().take(plies.end) {
            if moves.len() < plies.start {
                copy.replay(mv)?;
            }
            try_push(&mut moves, mv)?;
        }
        state.progress = 0;
        self.make_busy(&mut state);
        Ok(Review { first_ply: copy.ply(), game: copy, moves, time, verdicts: Vec::new() })
    }

    pub(crate) fn run_review(
        &self,
        mut review: Review,
        report: &mut dyn FnMut(usize, usize),
    ) -> Result<Review> {
        let result = self.judge_each(&mut review, report);
        self.release();
        result.and(Ok(review))
    }

    fn judge_each(&self, review: &mut Review, report: &mut dyn FnMut(usize, usize)) -> Result<()> {
        let moves = &review.moves[review.first_ply..];
        if moves.is_empty() {
            self.state().progress = 1000;
            return Ok(());
        }
        for done in 0..=moves.len() {
            if done > 0 {
                review.game.replay(moves[done - 1])?;
            }
            let verdict = self.judge(&mut review.game, review.time)?;
            if self.signals.stop.load(Relaxed) {
                self.state().reviewed = None;
                break;
            }
            try_push(&mut review.verdicts, verdict)?;
            self.state().progress = (1000 * done / moves.len()) as u32;
            report(done, moves.len());
        }
        Ok(())
    }

    fn judge(&self, game: &mut Game, time: Option<Duration>) -> Result<Verdict> {
        game.settle();
        let turn = game.side_to_move();
        if game.ending().is_some() {
            let for_white = match game.status() {
                Status::WhiteWon => 1000,
                Status::BlackWon => 0,
                _ => 500,
            };
            let score = (for_white == 500).then_some(Score::Centipawns(0));
            let expectation = Some(if turn == Color::White { for_white } else { 1000 - for_white });
            return Ok(Verdict {
                best: AnalysisLine { score, ..AnalysisLine::empty(turn) },
                expectation,
            });
        }

        let mut state = self.state();
        let subject = Some((*game.position(), time, state.limits));
        let mut best = if state.reviewed == subject {
            state.analysis.lines[0].clone()
        } else {
            let job = state.evaluation(self.strength, game, time)?;
            drop(state);
            let mut found = self.think(&job, &mut |_| {})?;
            self.state().reviewed = subject;
            found.lines.swap_remove(0)
        };
        if game.claimable_draws(None)?.next().is_some() {
            best.score =
                best.score.map(|it| if it.number() < 0 { Score::Centipawns(0) } else { it });
        }
        Ok(Verdict { expectation: best.score.map(Score::expectation), best })
    }
}

impl Review {
    /// Annotates the game, unless its moves have changed. Returns how many were reviewed.
    pub fn write(&self, game: &mut Game) -> Result<usize> {
        let count = self.verdicts.len().saturating_sub(1);
        let reviewed = &self.moves[..self.first_ply + count];
        if count == 0 {
            return Ok(0);
        }
        if !game.main_moves().take(reviewed.len()).eq(reviewed.iter().copied()) {
            return Err(Error::WrongPly);
        }
        let mut annotated = game.try_clone()?;
        for (ply, pair) in (self.first_ply..).zip(self.verdicts.windows(2)) {
            annotate(&mut annotated, Line::MAIN.at(ply), reviewed[ply], &pair[0], &pair[1])?;
        }
        *game = annotated;
        Ok(count)
    }
}

fn annotate(game: &mut Game, at: Point, mv: Move, before: &Verdict, after: &Verdict) -> Result<()> {
    set_evaluation(game, at.next(), after.best.score_for(Color::White), after.best.depth)?;
    let (Some(had), Some(opponents)) = (before.expectation, after.expectation) else {
        return Ok(());
    };
    let (better, loss) = (before.best.moves(), (had + opponents).saturating_sub(1000));
    let is_error = |&(_, least): &(u8, u32)| loss >= least && mv != better[0] && mv != Move::NULL;
    let Some((mark, _)) = MARKS.into_iter().find(is_error) else { return Ok(()) };

    if !game.nags(at.next())?.any(|nag| JUDGEMENTS.contains(&nag)) {
        let mut nags = Vec::new();
        [mark]
            .into_iter()
            .chain(game.nags(at.next())?)
            .try_for_each(|it| try_push(&mut nags, it))?;
        game.set_nags(at.next(), nags)?;
    }
    let has_it = |line| game.variation_moves(line).is_ok_and(|it| it.first() == better.first());
    if !game.variations(at)?.any(has_it) {
        let line = game.add_variation(at, &better[..better.len().min(BETTER_LINE_PLIES)])?;
        // One of the moves to mate has been played there.
        let score = match before.best.score {
            Some(Score::Mate(moves @ 1..)) => (moves > 1).then_some(Score::Mate(moves - 1)),
            score => score,
        };
        let score = score.map(|it| if before.best.turn == Color::White { it } else { -it });
        set_evaluation(game, line.at(at.ply + 1), score, before.best.depth)?;
    }
    Ok(())
}

fn set_evaluation(game: &mut Game, at: Point, for_white: Option<Score>, depth: u32) -> Result<()> {
    match for_white {
        None => return Ok(()),
        Some(Score::Centipawns(value)) => game.set_metric(at, Metric::Eval, value.into())?,
        Some(Score::Mate(moves)) => game.set_metric(at, Metric::Mate, moves.into())?,
    }
    if depth == 0 { Ok(()) } else { game.set_metric(at, Metric::Depth, depth.into()) }
}
