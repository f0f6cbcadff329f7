//! How long to think.

use std::time::Duration;

use crate::platform::Instant;

/// A side's clock, as it stands before a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    /// The time that is left.
    pub remaining: Duration,
    /// What each move adds.
    pub increment: Duration,
    /// The moves until more time is given, or 0 if it never is.
    pub moves_to_go: u32,
}

/// Kept back for the host to pass the move on.
const RESERVE: Duration = Duration::from_millis(20);

/// The time for one search, which runs from when this is made.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    start: Instant,
    for_move: Option<Duration>,
    pub clock: Option<Clock>,
    /// With a clock: when to start no deeper search, if the best move is neither settled nor new.
    target: Option<Duration>,
    deadline: Option<Duration>,
}

impl Budget {
    pub fn new(for_move: Option<Duration>, clock: Option<Clock>) -> Budget {
        let shares = clock.map(|clock| {
            let left = clock.remaining.saturating_sub(RESERVE);
            let moves = if clock.moves_to_go == 0 { 24 } else { clock.moves_to_go.min(24) };
            let fair = (left / moves).saturating_add(clock.increment / 4 * 3).min(left);
            (fair / 3 * 2, fair.saturating_mul(3).min(left / 4 * 3))
        });
        Budget {
            start: Instant::now(),
            for_move,
            clock,
            target: shares.map(|(target, _)| target),
            deadline: [for_move, shares.map(|(_, most)| most)].into_iter().flatten().min(),
        }
    }

    pub fn is_limited(&self) -> bool {
        self.deadline.is_some()
    }

    /// What remains of the time that was given for the move, if any was.
    pub fn left_for_move(&self) -> Option<Duration> {
        self.for_move.map(|time| time.saturating_sub(self.start.elapsed()))
    }

    /// Whether a search that keeps its own time has gone on so long that it must be stopped.
    pub fn is_overdrawn(&self) -> bool {
        let on_clock = self.clock.map(|clock| clock.remaining.saturating_sub(RESERVE));
        [self.for_move, on_clock].into_iter().flatten().any(|most| self.start.elapsed() >= most)
    }

    pub fn is_spent(&self) -> bool {
        self.deadline.is_some_and(|deadline| self.start.elapsed() >= deadline)
    }

    /// Whether to go deeper, when the best move has been the same for `stability` depths.
    pub fn allows_more(&self, stability: u32) -> bool {
        let tenths = 15 - 2 * stability.min(4);
        self.target.is_none_or(|target| self.start.elapsed() < (target / 10).saturating_mul(tenths))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_never_takes_all_of_the_clock() {
        let times = [0, 1, 20, 21, 500, 60_000, u64::MAX].map(Duration::from_millis);
        for (remaining, increment) in times.iter().flat_map(|&a| times.map(|b| (a, b))) {
            for moves_to_go in [0, 1, 2, 40, u32::MAX] {
                let budget = Budget::new(None, Some(Clock { remaining, increment, moves_to_go }));
                assert!(budget.deadline.unwrap() <= remaining.saturating_sub(RESERVE));
                assert!(budget.target <= budget.deadline);
            }
        }
    }

    #[test]
    fn the_nearer_of_two_deadlines_holds() {
        let [second, hour] = [1, 3600].map(Duration::from_secs);
        let clock =
            |remaining| Some(Clock { remaining, increment: Duration::ZERO, moves_to_go: 0 });
        assert_eq!(Budget::new(Some(second), clock(hour)).deadline, Some(second));
        assert!(Budget::new(Some(hour), clock(second)).deadline < Some(second));
    }
}
