//! Threads that take jobs in turn, and give back the results in the jobs' order.

use std::mem::{forget, take};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::{Builder, JoinHandle};

use super::system::{process_id, without_cancellation};

/// Dropping it waits for the jobs that are under way.
pub struct Pool<J, R> {
    work: fn(J) -> R,
    size: usize,
    /// Each is started for its first job.
    lanes: Vec<Lane<J, R>>,
    process: u32,
}

struct Lane<J, R> {
    jobs: Sender<J>,
    results: Receiver<R>,
    thread: JoinHandle<()>,
}

/// A claim on a job's result. Tickets are redeemed in the order in which they were issued.
pub struct Ticket(usize);

impl<J: Send + 'static, R: Send + 'static> Pool<J, R> {
    pub fn new(size: usize, work: fn(J) -> R) -> Self {
        Pool { work, size, lanes: Vec::new(), process: process_id() }
    }

    /// Gives a job to the thread whose `turn` it is, counting round. It is dropped if there is no
    /// thread to be had, as in a forked child.
    pub fn give(&mut self, turn: usize, job: J) -> Option<Ticket> {
        let lane = (turn % self.size).min(self.lanes.len());
        if self.process != process_id() {
            return None;
        } else if lane == self.lanes.len() {
            self.lanes.push(Lane::start(self.work)?);
        }
        self.lanes[lane].jobs.send(job).ok().map(|()| Ticket(lane))
    }

    /// Waits for a result. There is none after a panic, or in a forked child.
    pub fn redeem(&mut self, ticket: Ticket) -> Option<R> {
        let wait = || without_cancellation(|| self.lanes[ticket.0].results.recv().ok());
        (self.process == process_id()).then(wait).flatten()
    }
}

impl<J: Send + 'static, R: Send + 'static> Lane<J, R> {
    fn start(work: fn(J) -> R) -> Option<Self> {
        let ((jobs, inbox), (outbox, results)) = (channel(), channel());
        let serve = move || _ = inbox.into_iter().try_for_each(|job| outbox.send(work(job)));
        let thread = Builder::new().name("chess-reader".into()).spawn(serve).ok()?;
        Some(Lane { jobs, results, thread })
    }
}

impl<J, R> Drop for Pool<J, R> {
    fn drop(&mut self) {
        if self.process != process_id() {
            return forget(take(&mut self.lanes));
        }
        for Lane { jobs, results, thread } in self.lanes.drain(..) {
            drop((jobs, results));
            without_cancellation(|| drop(thread.join()));
        }
    }
}
