//! The directions in which the lanes of a vector move their sets of squares.

use crate::board::attacks::{Step, walk};

/// Eight steps, one for each lane of a vector.
pub struct Lanes {
    pub rotations: [u64; 8],
    /// The squares that the step reaches without going over an edge.
    pub landings: [u64; 8],
}

impl Lanes {
    /// Four steps, and then their opposites.
    pub const fn both_ways(steps: [Step; 4]) -> Lanes {
        let [a, b, c, d] = steps;
        Lanes::new(steps, [(-a.0, -a.1), (-b.0, -b.1), (-c.0, -c.1), (-d.0, -d.1)])
    }

    pub const fn new(low: [Step; 4], high: [Step; 4]) -> Lanes {
        let mut lanes = Lanes { rotations: [0; 8], landings: [0; 8] };
        let mut entry = 0;
        while entry < 8 * 64 {
            let (lane, from) = (entry / 64, entry % 64);
            let step = if lane < 4 { low[lane] } else { high[lane - 4] };
            lanes.rotations[lane] = (step.0 * 8 + step.1) as u64 % 64;
            lanes.landings[lane] |= walk(from, &[step], 1, 0);
            entry += 1;
        }
        lanes
    }
}
