//! The scale that labels and predictions share.

/// An advantage in centipawns as the points that it is expected to bring, from 0 to 1.
pub fn expectation(centipawns: f32) -> f32 {
    1.0 / (1.0 + (-centipawns / 175.0).exp())
}
