//! One search, on a thread of its own so that commands are still read.

use std::fmt::Write;
use std::sync::{Arc, mpsc};
use std::thread::{self, JoinHandle};
use std::time::Instant;

use chess::{Analysis, Game, Move, Player, Rules, Score};

use crate::command::Go;
use crate::output::say;

pub struct Thinking {
    player: Arc<Player>,
    pub go: Go,
    ends_by_itself: bool,
    /// Tells a search that must not answer unasked whether to answer.
    release: mpsc::Sender<bool>,
    thread: JoinHandle<()>,
}

impl Thinking {
    pub fn start(
        player: &Arc<Player>,
        game: &Game,
        go: Go,
        is_chess960: bool,
    ) -> Result<Thinking, String> {
        let started = Instant::now();
        let candidates = go.search_moves.iter().map(|text| {
            game.parse_move(text).map_err(|error| format!("searchmoves {text}: {error}"))
        });
        player.set_candidates(candidates.collect::<Result<_, _>>()?);
        player.set_max_depth(go.depth);
        player.set_max_nodes(go.nodes);
        let waits = go.ponder || go.infinite;
        let clock = go.clock(game.side_to_move()).filter(|_| !waits);
        if let Some(clock) = clock {
            player.set_clock(clock);
        }
        player.prepare(game, go.move_time.filter(|_| !waits)).map_err(|error| error.to_string())?;

        let has_limit =
            clock.is_some() || go.move_time.is_some() || go.depth.is_some() || go.nodes.is_some();
        let (release, released) = mpsc::channel();
        let (searcher, mate) = (player.clone(), go.mate);
        let game = (is_chess960 && game.rules() != Rules::Chess960).then(|| game.clone());
        let thread = thread::spawn(move || {
            let line = |analysis: &Analysis| match &game {
                Some(game) => castling_onto_rooks(game.clone(), analysis.best_line()),
                None => analysis.best_line().to_vec(),
            };
            let result = searcher.search(|analysis| {
                say(info(analysis, &line(analysis), started));
                if let (Some(wanted), Some(Score::Mate(moves @ 1..))) = (mate, analysis.score())
                    && moves as u32 <= wanted
                {
                    searcher.stop();
                }
            });
            if !waits || released.recv() == Ok(true) {
                let analysis = searcher.analysis();
                let line = line(&analysis);
                say(info(&analysis, &line, started));
                say(match (result, &line[..]) {
                    (Ok(_), [best, reply, ..]) => format!("bestmove {best} ponder {reply}"),
                    (Ok(best), line) => format!("bestmove {}", line.first().unwrap_or(&best)),
                    (Err(error), _) => format!("info string {error}\nbestmove 0000"),
                });
            }
        });
        Ok(Thinking {
            player: player.clone(),
            go,
            ends_by_itself: has_limit && !waits,
            release,
            thread,
        })
    }

    /// Ends the search now, with its answer or in silence.
    pub fn stop(self, answer: bool) {
        self.player.stop();
        // A search that has already answered is no longer listening.
        self.release.send(answer).ok();
        self.join();
    }

    /// Lets a search with a limit reach it, so that a script of commands works.
    pub fn finish(self) {
        if self.ends_by_itself { self.join() } else { self.stop(true) }
    }

    fn join(self) {
        self.thread.join().expect("the search does not panic");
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

fn info(analysis: &Analysis, best_line: &[Move], started: Instant) -> String {
    let (nodes, time) = (analysis.nodes(), started.elapsed());
    let score = match analysis.score() {
        Some(Score::Centipawns(value)) => format!(" score cp {value}"),
        Some(Score::Mate(moves)) => format!(" score mate {moves}"),
        None => String::new(),
    };
    let speed = u128::from(nodes) * 1_000_000 / time.as_micros().max(1);
    let (depth, time) = (analysis.depth(), time.as_millis());
    let mut line = format!("info depth {depth}{score} nodes {nodes} nps {speed} time {time} pv");
    for mv in best_line {
        write!(line, " {mv}").expect("a string takes any text");
    }
    line
}
