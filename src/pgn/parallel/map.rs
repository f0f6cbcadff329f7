//! A function of each game, worked out on several threads.

use std::collections::VecDeque;
use std::fmt;
use std::mem::take;
use std::ops::Range;
use std::sync::Arc;

use super::pipeline::{Origin, Pipeline, Sink};
use crate::error::Result;
use crate::game::{Game, PgnWarning, Warnings};
use crate::pgn::error::PgnError;
use crate::pgn::reader::PgnReader;

/// The iterator of [`PgnReader::parallel_map`].
pub struct ParallelMap<T> {
    reader: PgnReader,
    pipeline: Pipeline<Mapper<T>>,
    good_games: VecDeque<(T, Origin, Warnings)>,
    bad_games: VecDeque<(PgnError, Origin)>,
    /// The last game of the chunk that those are from.
    last: Option<Origin>,
    warnings: Warnings,
    progress: Option<Box<dyn FnMut(u64) + Send>>,
}

struct Mapper<T> {
    map: Arc<dyn Fn(Game) -> T + Send + Sync>,
    games: Vec<(T, Origin, Warnings)>,
}

impl<T: Send + 'static> Sink for Mapper<T> {
    fn fresh(&self) -> Self {
        Mapper { map: self.map.clone(), games: Vec::new() }
    }

    fn take(&mut self, mut game: Game, origin: Origin) -> Result<()> {
        let warnings = game.take_warnings();
        self.games.push(((self.map)(game), origin, warnings));
        Ok(())
    }

    fn renumber(&mut self, games: u64, lines: u64) {
        for (_, origin, warnings) in &mut self.games {
            origin.number += games;
            warnings.grown().into_iter().flatten().for_each(|warning| warning.renumber(lines));
        }
    }
}

impl PgnReader {
    /// Reads the games on up to 256 threads, and gives what a function makes of each, or its error,
    /// in the input's order. The function may also see games that are never given, so it should
    /// change nothing. A reader that is fed must be finished, and one that has begun to read is
    /// [`Error::BadArgument`](crate::Error::BadArgument).
    ///
    /// ```
    /// let mut reader = chess::PgnReader::new();
    /// reader.feed(b"1. e4 e5 *\n1. d4 *")?;
    /// reader.finish()?;
    /// let plies: Result<Vec<_>, _> = reader.parallel_map(2, |game| game.ply())?.collect();
    /// assert_eq!(plies?, [2, 1]);
    /// # Ok::<(), chess::Error>(())
    /// ```
    pub fn parallel_map<T: Send + 'static>(
        self,
        threads: usize,
        map: impl Fn(Game) -> T + Send + Sync + 'static,
    ) -> Result<ParallelMap<T>> {
        self.require_all_input()?;
        let pipeline = Pipeline::new(&self, threads, Mapper { map: Arc::new(map), games: vec![] })?;
        let (good_games, bad_games, last, warnings, progress) = Default::default();
        Ok(ParallelMap { reader: self, pipeline, good_games, bad_games, last, warnings, progress })
    }
}

impl<T> ParallelMap<T> {
    /// Has a function told now and then how many of the input's bytes are read, also while no game
    /// passes the filters.
    #[must_use]
    pub fn with_progress(self, report: impl FnMut(u64) + Send + 'static) -> Self {
        ParallelMap { progress: Some(Box::new(report)), ..self }
    }

    /// The number of the game that was last given, or at the end that of the input's last.
    pub fn game_number(&self) -> u64 {
        self.reader.game_number()
    }

    /// Its bytes, as [`PgnReader::game_bytes`] has them.
    pub fn game_bytes(&self) -> Range<u64> {
        self.reader.game_bytes()
    }

    /// The warnings of the game that was last given. The function gets each game without them.
    pub fn warnings(&self) -> &[PgnWarning] {
        &self.warnings
    }

    fn next_in_chunk(&mut self) -> Option<Result<T, PgnError>> {
        let next_good = self.good_games.front().map_or(u64::MAX, |game| game.1.number);
        let (item, origin) = match self.bad_games.pop_front_if(|bad| bad.1.number < next_good) {
            Some((error, origin)) => (Err(error), origin),
            None => {
                let (value, origin, warnings) = self.good_games.pop_front()?;
                self.warnings = warnings;
                (Ok(value), origin)
            }
        };
        self.reader.answer_for(origin.number, origin.bytes);
        Some(item)
    }
}

impl<T: Send + 'static> Iterator for ParallelMap<T> {
    type Item = Result<T, PgnError>;

    fn next(&mut self) -> Option<Result<T, PgnError>> {
        self.warnings = Warnings::default();
        loop {
            if let Some(item) = self.next_in_chunk() {
                return Some(item);
            } else if let Some(last) = take(&mut self.last) {
                self.reader.answer_for(last.number, last.bytes);
                self.progress.iter_mut().for_each(|report| report(self.reader.game_bytes().end));
            }
            let part = match self.reader.complete(|reader| Ok(self.pipeline.try_next(reader)?)) {
                Ok(Some(part)) => part,
                Ok(None) => return self.pipeline.failure.take().map(Err),
                Err(error) => return Some(Err(error)),
            };
            (self.good_games, self.bad_games) = (part.sink.games.into(), part.bad_games.into());
            self.last = Some(part.last);
        }
    }
}

impl<T> fmt::Debug for ParallelMap<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ParallelMap").finish_non_exhaustive()
    }
}
