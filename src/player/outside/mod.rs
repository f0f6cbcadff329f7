//! An outside engine that speaks the Universal Chess Interface.

mod findings;
mod options;
mod search;
mod session;

use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

pub use options::{EngineOption, OptionType};
use session::Session;

use super::analysis::Analysis;
use super::job::{Job, Signals};
use crate::error::{Error, Result};
use crate::rules::Rules;

const TIME_TO_START: Duration = Duration::from_secs(10);
const TIMEOUT: Duration = Duration::from_secs(5);
const MAX_OPTIONS: usize = 4096;

const CHESS960: &str = "UCI_Chess960";
const VARIANT: &str = "UCI_Variant";

pub struct Engine {
    pub name: String,
    /// Held only for moments.
    options: Mutex<Vec<EngineOption>>,
    /// Used by the one call that has made the player busy. An engine that has failed once is gone,
    /// and this is why.
    session: Mutex<Result<Session>>,
}

impl Engine {
    pub fn start(program: &Path, arguments: &[&str]) -> Result<Engine> {
        if cfg!(target_family = "wasm") {
            return Err(Error::Unsupported);
        }
        let mut session = Session::start(program, arguments, TIME_TO_START)?;
        let (mut name, mut options) = (String::new(), Vec::new());
        session.send("uci")?;
        loop {
            let line = session.poll()?.unwrap_or_default();
            match line.split_whitespace().collect::<Vec<_>>()[..] {
                ["uciok", ..] => break,
                ["id", "name", ref words @ ..] => name = words.join(" "),
                ["option", ..] if options.len() == MAX_OPTIONS => return Err(Error::EngineFlood),
                ["option", ref words @ ..] => options.extend(EngineOption::parse(words)),
                _ => {}
            }
            session.require_punctual()?;
        }
        session.synchronize()?;
        session.send("ucinewgame")?;
        session.synchronize()?;
        session.timeout = TIMEOUT;
        Ok(Engine { name, options: options.into(), session: Ok(session).into() })
    }

    pub fn options(&self) -> MutexGuard<'_, Vec<EngineOption>> {
        self.options.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn option(&self, name: &str) -> Option<EngineOption> {
        self.options().iter().find(|option| option.is_named(name)).cloned()
    }

    /// An option that the host may give a value, and that value as the engine spells it.
    pub fn check_option(&self, name: &str, value: &str) -> Result<(EngineOption, String)> {
        let option = self.option(name).ok_or(Error::NotFound)?;
        if option.is_named(CHESS960) || option.is_named(VARIANT) {
            return Err(Error::BadArgument);
        }
        option.check(value).map(|value| (option, value))
    }

    pub fn set_option(&self, name: &str, value: &str) -> Result<()> {
        let (option, value) = self.check_option(name, value)?;
        self.send_option(&option, value)
    }

    /// Fails unless a standard option takes a count. Without the option, the count is 1.
    pub fn require_room(&self, name: &str, count: u32) -> Result<()> {
        match self.option(name).and_then(|option| option.range()) {
            Some(range) if i64::from(count) > *range.end() => Err(Error::Limit),
            None if count > 1 => Err(Error::Unsupported),
            _ => Ok(()),
        }
    }

    pub fn set_number(&self, name: &str, count: u32) -> Result<()> {
        self.require_room(name, count)?;
        self.ensure(name, &count.to_string())
    }

    /// Sets an option, unless the engine lacks it or it has that value.
    fn ensure(&self, name: &str, value: &str) -> Result<()> {
        match self.option(name) {
            Some(option) if !option.value.eq_ignore_ascii_case(value) => {
                self.send_option(&option, option.check(value)?)
            }
            _ => Ok(()),
        }
    }

    fn send_option(&self, option: &EngineOption, value: String) -> Result<()> {
        let mut command = format!("setoption name {}", option.name);
        if option.option_type() != OptionType::Button {
            command.extend([" value ", if value.is_empty() { options::EMPTY } else { &value }]);
        }
        self.talk(|session| session.send(&command).and_then(|()| session.synchronize()))?;
        if let Some(option) = self.options().iter_mut().find(|it| it.name == option.name) {
            option.value = value;
        }
        Ok(())
    }

    pub fn set_timeout(&self, time: Duration) -> Result<()> {
        self.talk(|session| {
            session.timeout = time;
            Ok(())
        })
    }

    pub fn new_game(&self) -> Result<()> {
        self.talk(|session| session.send("ucinewgame").and_then(|()| session.synchronize()))
    }

    pub fn search(
        &self,
        job: &Job,
        signals: &Signals,
        found: &mut Analysis,
        report: &mut dyn FnMut(&Analysis),
    ) -> Result<()> {
        self.follow(job.position.rules())?;
        self.set_number("MultiPV", job.lines as u32)?;
        if job.starts_afresh {
            self.new_game()?;
        }
        self.talk(|session| search::search(session, job, signals, found, report))?;
        // Not every engine knows `searchmoves`.
        let is_candidate =
            job.candidates.is_empty() || job.candidates.contains(&found.best_line()[0]);
        if is_candidate { Ok(()) } else { Err(Error::Unsupported) }
    }

    /// Tells the engine the rules, unless it does not know them.
    fn follow(&self, rules: Rules) -> Result<()> {
        let is_chess960 = rules.rule_set().castles_from_any_file;
        let wanted = if is_chess960 { Rules::Standard } else { rules };
        let choices = self.option(VARIANT).map(|option| option.choices().to_vec());
        let variant = choices.into_iter().flatten().find(|name| name.parse() == Ok(wanted));
        if is_chess960 && self.option(CHESS960).is_none()
            || wanted != Rules::Standard && variant.is_none()
        {
            return Err(Error::Unsupported);
        }
        variant.map_or(Ok(()), |name| self.ensure(VARIANT, &name))?;
        self.ensure(CHESS960, if is_chess960 { "true" } else { "false" })
    }

    fn talk(&self, exchange: impl FnOnce(&mut Session) -> Result<()>) -> Result<()> {
        let mut session = self.session.lock().or(Err(Error::Internal))?;
        let result = match &mut *session {
            Ok(session) if session.is_inherited() => Err(Error::EngineEnded),
            Ok(session) => exchange(session),
            Err(error) => Err(*error),
        };
        result.inspect_err(|&error| *session = Err(error))
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        if let Ok(session) = self.session.get_mut()
            && let Ok(session) = std::mem::replace(session, Err(Error::EngineEnded))
        {
            session.quit();
        }
    }
}
