//! One search by an engine.

use std::fmt::Write;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use super::findings::Findings;
use super::session::Session;
use crate::board::Move;
use crate::error::{Error, Result};
use crate::notation::fen;
use crate::platform::Instant;
use crate::player::analysis::Analysis;
use crate::player::job::{Job, Signals};
use crate::rules::{Position, Rules};

/// Has the engine search, stops it when it must stop, and notices if it hangs.
pub fn search(
    session: &mut Session,
    job: &Job,
    signals: &Signals,
    found: &mut Analysis,
    report: &mut dyn FnMut(&Analysis),
) -> Result<()> {
    session.send(&position_command(job)?)?;
    // That also drops anything that it has said since its last search.
    session.synchronize()?;
    session.send(&go_command(job))?;
    let (mut findings, mut is_stopped, mut last_heard) =
        (Findings::new(job), false, Instant::now());
    loop {
        let line = session.poll()?;
        let words: Vec<_> = line.iter().flat_map(|line| line.split_whitespace()).collect();
        // As the protocol asks, unknown words before a command are passed over.
        let command = words.iter().position(|word| ["info", "bestmove"].contains(word));
        match &words[command.unwrap_or(words.len())..] {
            ["bestmove", answer @ ..] => {
                findings.conclude(answer)?;
                findings.publish(found);
                return Ok(());
            }
            [_, info @ ..] if findings.note(info) => {
                findings.publish(found);
                report(found);
            }
            _ => {}
        }
        signals.nodes.store(findings.nodes, Relaxed);

        if line.is_some() {
            last_heard = Instant::now();
        }
        if is_stopped {
            session.require_punctual()?;
        } else if signals.stop.load(Relaxed) || job.budget.is_overdrawn() {
            is_stopped = true;
            session.send("stop")?;
        } else if !job.budget.is_limited() && last_heard.elapsed() >= session.timeout {
            match session.unanswered {
                0 => session.ping()?,
                _ => session.require_punctual()?,
            }
        }
    }
}

fn position_command(job: &Job) -> Result<String> {
    let (start, moves) = job.record.as_ref().ok_or(Error::Internal)?;
    let mut command = match *start == Position::start(Rules::Standard) {
        true => "position startpos".into(),
        false => format!("position fen {}", fen::write(start).as_str()),
    };
    add_moves(&mut command, "moves", moves);
    Ok(command)
}

fn go_command(job: &Job) -> String {
    // To some engines a time of 0 is no limit.
    let milliseconds = |time: Duration| time.as_millis().clamp(1, i32::MAX as u128) as u64;
    let mut limits = Vec::new();
    if let Some(clock) = job.budget.clock {
        limits.extend(["wtime", "btime"].map(|key| (key, milliseconds(clock.remaining))));
        if !clock.increment.is_zero() {
            limits.extend(["winc", "binc"].map(|key| (key, milliseconds(clock.increment))));
        }
        limits.extend((clock.moves_to_go > 0).then_some(("movestogo", clock.moves_to_go.into())));
    }
    limits.extend(job.budget.left_for_move().map(|time| ("movetime", milliseconds(time))));
    limits.extend(job.max_depth.map(|depth| ("depth", depth.max(1).into())));
    limits.extend(job.max_nodes.map(|nodes| ("nodes", nodes.max(1))));
    let mut command = String::from(if limits.is_empty() { "go infinite" } else { "go" });
    for (key, value) in limits {
        let _ = write!(command, " {key} {value}");
    }
    add_moves(&mut command, "searchmoves", &job.candidates);
    command
}

fn add_moves(command: &mut String, keyword: &str, moves: &[Move]) {
    if !moves.is_empty() {
        let _ = write!(command, " {keyword}");
        moves.iter().for_each(|mv| _ = write!(command, " {mv}"));
    }
}
