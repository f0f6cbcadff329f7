//! Logistic regression of the labels on the evaluation's terms, by Adam in small batches.

use std::error::Error;
use std::fs;

use chess::tuning::{self, Features, MATERIAL, SQUARES, TERMS, WEIGHT_COUNT, WEIGHTS};
use chess::{Game, Rules};

use crate::expectation::expectation;

const EPOCHS: usize = 24;
const BATCH: usize = 4096;
/// The priors, as the spread in centipawns that is expected of a weight, and of the difference
/// between neighbours. They decide the weights that few positions show.
const SPREAD: f32 = 60.0;
const NEIGHBOUR_SPREAD: f32 = 12.0;
/// The positions of a game are much alike, so the priors count for more than if each were new.
const PRIOR_WEIGHT: f32 = 175.0 * 0.5;

/// For the middlegame and the endgame.
pub type Weights = Vec<[f32; 2]>;

pub struct Sample {
    features: Features,
    label: f32,
}

pub fn load(paths: &[&str]) -> Result<Vec<Sample>, Box<dyn Error>> {
    let mut samples = Vec::new();
    for path in paths {
        for line in fs::read_to_string(path)?.lines() {
            let (fen, label) =
                line.split_once(';').ok_or_else(|| format!("{path}: no label in {line:?}"))?;
            if let Some(features) = tuning::features(&Game::from_fen(Rules::Standard, fen)?) {
                samples.push(Sample { features, label: label.parse()? });
            }
        }
    }
    Ok(samples)
}

/// Starts from the present weights. The last twentieth of the samples only measures the result.
pub fn fit(samples: &[Sample]) -> Weights {
    let (training, held_out) = samples.split_at(samples.len() - samples.len() / 20);
    let mut weights: Weights = WEIGHTS.iter().map(|&(a, b)| [a.into(), b.into()]).collect();
    let before = error(&weights, held_out);

    let mut order: Vec<&Sample> = training.iter().collect();
    let mut random = fastrand::Rng::with_seed(1);
    let mut moments = vec![(0.0, 0.0); 2 * WEIGHT_COUNT];
    for epoch in 0..EPOCHS {
        let rate = 1.5 * (1.0 - epoch as f32 / EPOCHS as f32).powi(2);
        random.shuffle(&mut order);
        for batch in order.chunks(BATCH) {
            let mut gradient =
                prior(&weights, PRIOR_WEIGHT * batch.len() as f32 / order.len() as f32);
            batch.iter().for_each(|sample| sample.add_gradient(&weights, &mut gradient));
            let steps = weights.as_flattened_mut().iter_mut().zip(gradient.as_flattened());
            for ((weight, slope), (mean, square)) in steps.zip(&mut moments) {
                *mean += 0.1 * (slope - *mean);
                *square += 0.01 * (slope * slope - *square);
                *weight -= rate * *mean / (f32::sqrt(*square) + 1e-6);
            }
        }
    }
    let after = error(&weights, held_out);
    eprintln!(
        "{} positions; squared error of those held out: {before:.6}, then {after:.6}",
        samples.len()
    );
    weights
}

impl Sample {
    /// The miss, and how much of a middlegame and an endgame weight went into it.
    fn miss(&self, weights: &Weights) -> (f32, [f32; 2]) {
        let Features { counts, middlegame, scales } = &self.features;
        let value = counts.iter().fold(0.0, |sum, &(at, count)| {
            let [early, late] = weights[usize::from(at)];
            sum + f32::from(count) * (late + (early - late) * middlegame)
        });
        let scale = scales[usize::from(value < 0.0)];
        (expectation(value * scale) - self.label, [middlegame * scale, (1.0 - middlegame) * scale])
    }

    fn add_gradient(&self, weights: &Weights, gradient: &mut Weights) {
        let (miss, shares) = self.miss(weights);
        for &(at, count) in &self.features.counts {
            for (slope, share) in gradient[usize::from(at)].iter_mut().zip(shares) {
                *slope += miss * share * f32::from(count);
            }
        }
    }
}

fn error(weights: &Weights, samples: &[Sample]) -> f64 {
    let squares = samples.iter().map(|sample| f64::from(sample.miss(weights).0.powi(2)));
    squares.sum::<f64>() / samples.len() as f64
}

/// The gradient of the pull towards zero, and towards the neighbours.
fn prior(weights: &Weights, strength: f32) -> Weights {
    let mut gradient: Weights =
        weights.iter().map(|pair| pair.map(|w| w * strength / SPREAD.powi(2))).collect();
    gradient[MATERIAL.start..][..MATERIAL.cols].fill([0.0; 2]);
    let mut tie = |a: usize, b: usize| {
        for phase in 0..2 {
            let pull =
                (weights[a][phase] - weights[b][phase]) * strength / NEIGHBOUR_SPREAD.powi(2);
            gradient[a][phase] += pull;
            gradient[b][phase] -= pull;
        }
    };
    for term in TERMS.iter().filter(|term| term.is_smooth) {
        for (row, col) in (0..term.rows).flat_map(|row| (0..term.cols).map(move |col| (row, col))) {
            if col > 0 {
                tie(term.at(row, col), term.at(row, col - 1));
            }
            if term.start == SQUARES.start && row % 8 > 0 {
                tie(term.at(row, col), term.at(row - 1, col));
            }
        }
    }
    gradient
}
