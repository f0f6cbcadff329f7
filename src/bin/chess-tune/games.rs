//! Games of the player against itself, written as lines of `FEN;White's expected points`.

use std::error::Error;
use std::io::{self, Write};

use chess::{Color, DrawPolicy, Game, Player, Rules, Score, Status};

use crate::expectation::expectation;

/// A position's label is its search's verdict, mixed with this share of the next position's label.
/// That is far less noisy than the game's result, and still looks well beyond the search.
const FORESIGHT: f32 = 0.94;

struct Turn {
    /// Only for a quiet position, since the evaluation is not meant for others.
    fen: Option<String>,
    verdict: f32,
}

pub fn play(games: u32, nodes: u64, seed: u64) -> Result<(), Box<dyn Error>> {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut out = io::BufWriter::new(io::stdout());
    for _ in 0..games {
        let (turns, mut label) = play_out(opening(&mut random)?, nodes)?;
        for turn in turns.iter().rev() {
            label = FORESIGHT * label + (1.0 - FORESIGHT) * turn.verdict;
            if let Some(fen) = &turn.fen {
                writeln!(out, "{fen};{label:.4}")?;
            }
        }
        out.flush()?;
    }
    Ok(())
}

/// A few moves by a weak level, with a random one now and then.
fn opening(random: &mut fastrand::Rng) -> Result<Game, chess::Error> {
    let mut game = Game::new(Rules::Standard);
    game.set_draw_policy(DrawPolicy::Early);
    let player = Player::new(5)?;
    player.set_seed(random.u64(..))?;
    for _ in 0..random.u32(6..16) {
        let Some(any) = random.choice(game.legal_moves()) else { break };
        game.play(if random.u32(..3) == 0 { any } else { player.choose(&game, None)? })?;
    }
    Ok(game)
}

/// Returns the turns, and White's points or expectation at the end.
fn play_out(mut game: Game, nodes: u64) -> Result<(Vec<Turn>, f32), chess::Error> {
    let player = Player::new(10)?;
    player.set_table_size(1)?;
    player.set_max_nodes(Some(nodes));
    let mut turns = Vec::new();
    while let Some(side) = game.turn() {
        let mv = player.choose(&game, None)?;
        let centipawns = match player.analysis().score() {
            Some(Score::Centipawns(value)) => value,
            Some(Score::Mate(moves)) => 3000 * moves.signum(),
            None => 0,
        };
        let verdict =
            expectation(if side == Color::White { centipawns } else { -centipawns } as f32);
        let is_dead_draw = game.halfmove_clock() >= 40 && centipawns.abs() < 30;
        if centipawns.abs() > 1200 || is_dead_draw {
            return Ok((turns, verdict));
        }
        let facts = game.describe_move(mv)?;
        let is_quiet =
            facts.capture.is_none() && facts.promotion.is_none() && game.checkers().count() == 0;
        turns.push(Turn {
            fen: (is_quiet && game.halfmove_clock() < 30).then(|| game.fen()),
            verdict,
        });
        game.play(mv)?;
    }
    let points = match game.status() {
        Status::WhiteWon => 1.0,
        Status::BlackWon => 0.0,
        _ => 0.5,
    };
    Ok((turns, points))
}
