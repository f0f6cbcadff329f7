//! One search, on a thread of its own so that commands are still read.

use std::fmt::{Display, Write};
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::Instant;

use chess::{Analysis, Color, Game, Move, Player, Rules, Score, Status};

use crate::command::Go;
use crate::output::say;

pub struct Thinking {
    player: Arc<Player>,
    started: Instant,
    mate: Option<u32>,
    /// The game, if its castling must be respelt.
    to_respell: Option<Game>,
}

impl Thinking {
    pub fn prepare(
        player: &Arc<Player>,
        game: &Game,
        go: &Go,
        is_chess960: bool,
    ) -> Result<Thinking, String> {
        let started = Instant::now();
        if game.ending().is_some() {
            say(format!("info depth 0 score {}", final_score(game)));
            return Err("there is no legal move".into());
        }
        player
            .set_candidates(go.search_moves.iter().filter_map(|it| candidate(game, it)).collect());
        player.set_max_depth(go.depth);
        player.set_max_nodes(go.nodes);
        if let Some(clock) = go.clock(game.side_to_move()).filter(|_| !go.waits()) {
            player.set_clock(clock);
        }
        player.prepare(game, go.move_time.filter(|_| !go.waits())).map_err(|it| it.to_string())?;
        let to_respell = (is_chess960 && game.rules() != Rules::Chess960).then(|| game.clone());
        Ok(Thinking { player: player.clone(), started, mate: go.mate, to_respell })
    }

    /// The answer is the last lines, which end with `bestmove`.
    pub fn start(self, answer: impl FnOnce(String) + Send + 'static) -> JoinHandle<()> {
        thread::spawn(move || answer(self.search()))
    }

    fn search(self) -> String {
        let result = self.player.search(|analysis| {
            say(self.info(analysis));
            if let (Some(wanted), Some(Score::Mate(moves @ 1..))) = (self.mate, analysis.score())
                && moves as u32 <= wanted
            {
                self.player.stop();
            }
        });
        let analysis = self.player.analysis();
        let info = self.info(&analysis);
        match (result, &self.spell(analysis.best_line())[..]) {
            (Ok(_), [best, reply, ..]) => format!("{info}\nbestmove {best} ponder {reply}"),
            (Ok(best), line) => format!("{info}\nbestmove {}", line.first().unwrap_or(&best)),
            (Err(error), _) => no_move(error),
        }
    }

    fn info(&self, analysis: &Analysis) -> String {
        let (nodes, time) = (analysis.nodes(), self.started.elapsed());
        let speed = u128::from(nodes) * 1_000_000 / time.as_micros().max(1);
        let (depth, time) = (analysis.depth(), time.as_millis());
        let lines = (1..).zip(analysis.lines()).map(|(number, line)| {
            let score = match line.score() {
                Some(Score::Centipawns(value)) => format!(" score cp {value}"),
                Some(Score::Mate(moves)) => format!(" score mate {moves}"),
                None => String::new(),
            };
            let mut text = format!(
                "info depth {depth}{score} multipv {number} nodes {nodes} nps {speed} time {time} pv"
            );
            for mv in self.spell(line.moves()) {
                write!(text, " {mv}").expect("a string takes any text");
            }
            text
        });
        lines.collect::<Vec<_>>().join("\n")
    }

    fn spell(&self, line: &[Move]) -> Vec<Move> {
        self.to_respell.clone().map_or_else(|| line.to_vec(), |it| castling_onto_rooks(it, line))
    }
}

/// The answer to a `go` that cannot search.
pub fn no_move(reason: impl Display) -> String {
    format!("info string {reason}\nbestmove 0000")
}

/// A bad one of the `searchmoves` is reported and left out.
fn candidate(game: &Game, text: &str) -> Option<Move> {
    let mv = game
        .parse_move(text)
        .inspect_err(|it| say(format!("info string searchmoves {text}: {it}")));
    mv.ok().filter(|&mv| mv != Move::NULL)
}

/// The protocol has no score for a game that the side to move has won, as it may in a variant.
fn final_score(game: &Game) -> &'static str {
    match (game.status(), game.side_to_move()) {
        (Status::WhiteWon, Color::Black) | (Status::BlackWon, Color::White) => "mate 0",
        (Status::WhiteWon | Status::BlackWon, _) => "cp 30000",
        _ => "cp 0",
    }
}

/// A variant's line for a GUI that has UCI_Chess960 on, as many do for every variant.
fn castling_onto_rooks(mut game: Game, line: &[Move]) -> Vec<Move> {
    let respell = |&mv: &Move| {
        let rook = game.describe_move(mv).ok()?.rook_path;
        game.play(mv).ok()?;
        Some(rook.map_or(mv, |(rook, _)| Move::new(mv.from(), rook)))
    };
    line.iter().map_while(respell).collect()
}
