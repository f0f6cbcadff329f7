//! What a player keeps between searches, and the threads that search with it.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;

use super::table::Table;
use super::workspace::Workspace;
use super::{Team, root};
use crate::error::{Error, Result};
use crate::platform::{SEARCH_STACK, try_collect, without_cancellation};
use crate::player::analysis::Analysis;
use crate::player::job::{Job, Signals};
use crate::rules::Rules;

pub struct Memory {
    table: Table,
    table_bytes: usize,
    /// One for each thread, from the caller's.
    workspaces: Vec<Workspace>,
    /// The rules of the last search, unless all is blank.
    rules: Option<Rules>,
}

impl Memory {
    pub fn new(table_bytes: usize) -> Result<Memory> {
        let mut memory =
            Memory { table: Table::default(), table_bytes, workspaces: Vec::new(), rules: None };
        memory.resize(table_bytes).and(Ok(memory))
    }

    pub fn resize(&mut self, table_bytes: usize) -> Result<()> {
        let workspaces = workspaces(self.workspaces.len().max(1), table_bytes)?;
        self.table.resize(table_bytes)?;
        (self.table_bytes, self.workspaces, self.rules) = (table_bytes, workspaces, None);
        Ok(())
    }

    pub fn set_threads(&mut self, count: usize) -> Result<()> {
        let more = workspaces(count.saturating_sub(self.workspaces.len()), self.table_bytes)?;
        self.workspaces.try_reserve_exact(more.len())?;
        self.workspaces.extend(more);
        self.workspaces.truncate(count);
        Ok(())
    }

    pub fn forget(&mut self) {
        if self.rules.take().is_some() {
            self.table.clear();
            self.workspaces.iter_mut().for_each(|it| it.history.clear());
        }
    }

    /// Searches, and reports after each depth. `found` has room for the job's lines, and ends with at
    /// least a move and its score.
    pub fn search(
        &mut self,
        job: &Job,
        signals: &Signals,
        found: &mut Analysis,
        report: &mut dyn FnMut(&Analysis),
    ) -> Result<()> {
        let rules = job.position.rules();
        if job.starts_afresh {
            self.forget();
        } else if self.rules.is_some_and(|last| last != rules) {
            self.workspaces.iter_mut().for_each(|it| it.history.clear());
        }
        self.rules = Some(rules);
        self.table.start_search(rules);

        let (main, helpers) = self.workspaces.split_first_mut().ok_or(Error::Internal)?;
        let is_alone = job.starts_afresh || job.handicap.level.nodes < u64::MAX;
        let helpers = if is_alone { &mut [] } else { helpers };
        let tablebase = root::list(job, &mut main.roots)?;
        for helper in &mut *helpers {
            helper.roots.clear();
            helper.roots.try_reserve(main.roots.len())?;
            helper.roots.extend_from_slice(&main.roots);
        }
        let nodes = job.handicap.level.nodes.min(job.max_nodes.unwrap_or(u64::MAX));
        let team = Team {
            job,
            signals,
            table: &self.table,
            tablebase,
            nodes_each: nodes / (1 + helpers.len() as u64),
            is_over: AtomicBool::new(false),
        };
        let mut lead = || team.search(main, Some((found, report)));
        if helpers.is_empty() || cfg!(target_family = "wasm") {
            lead();
        } else {
            without_cancellation(|| lead_helpers(&team, helpers, lead));
        }
        found.nodes = signals.nodes.load(Relaxed);
        Ok(())
    }
}

fn workspaces(count: usize, table_bytes: usize) -> Result<Vec<Workspace>> {
    try_collect((0..count).map(|_| Workspace::new(table_bytes / 2)))
}

/// Lazy SMP: the helpers search the same position, and help only by what they leave in the table.
/// A thread that the system refuses is done without.
fn lead_helpers(team: &Team, helpers: &mut [Workspace], lead: impl FnOnce()) {
    /// It ends the helpers' searches, even after a panic.
    struct Dismissal<'a>(&'a AtomicBool);
    impl Drop for Dismissal<'_> {
        fn drop(&mut self) {
            self.0.store(true, Relaxed);
        }
    }
    thread::scope(|scope| {
        let dismissal = Dismissal(&team.is_over);
        let threads: Vec<_> = (helpers.iter_mut())
            .map_while(|workspace| {
                let builder = thread::Builder::new().name("libchess helper".into());
                let help = || team.search(workspace, None);
                builder.stack_size(SEARCH_STACK).spawn_scoped(scope, help).ok()
            })
            .collect();
        lead();
        drop(dismissal);
        for thread in threads {
            thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        }
    });
}
