//! The tables that a tablebase has, of which only those that were used last are open.

use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32};

use super::cache::Cache;
use super::checksum::{MAX_CHECKED_BYTES, is_intact};
use super::material::{Kind, Material, Name};
use super::storage::{PAGE_BYTES, Pages, Storage};
use super::table::Table;
use crate::error::{Error, Result};
use crate::platform::{DataFile, Shared, try_clone_vec, try_join, try_push};

const MAX_OPEN_FILES: usize = 128;
const CACHED_BYTES: usize = 16 << 20;

enum Source {
    Memory(Shared<Table>),
    File { path: PathBuf, number: u32, is_intact: AtomicBool, is_damaged: AtomicBool },
}

/// Tables that are ready to be put on a shelf.
pub struct Additions(Vec<(Name, Shared<Source>)>);

impl Additions {
    /// Those in a folder. Their files are not yet read.
    pub fn in_folder(folder: &Path) -> Result<Additions> {
        static FILES: AtomicU32 = AtomicU32::new(0);
        let mut found = Vec::new();
        // Listing the folder would abort if memory ran out.
        Material::for_each(&mut |material| {
            for name in Kind::ALL.map(|kind| Name { material, kind }) {
                let path = try_join(folder, &name.text())?;
                if DataFile::find(&path)?.is_some() {
                    let (number, (is_intact, is_damaged)) =
                        (FILES.fetch_add(1, Relaxed), Default::default());
                    let source = Source::File { path, number, is_intact, is_damaged };
                    try_push(&mut found, (name, Shared::new(source)?))?;
                }
            }
            Ok(())
        })?;
        match found.is_empty() {
            false => Ok(Additions(found)),
            true if matches!(DataFile::find(folder), Ok(None)) => Err(Error::Io),
            true => Err(Error::NotFound),
        }
    }

    /// One table, which is checked at once.
    pub fn from_bytes(name: &str, bytes: &[u8]) -> Result<Additions> {
        let name = Name::parse(name).ok_or(Error::BadArgument)?;
        let table = Table::read(name, Storage::Memory(Shared::new(try_clone_vec(bytes)?)?))?;
        if table.storage.len() <= MAX_CHECKED_BYTES && !is_intact(&table.storage)? {
            return Err(Error::Corrupt);
        }
        let mut found = Vec::new();
        try_push(&mut found, (name, Shared::new(Source::Memory(Shared::new(table)?))?))?;
        Ok(Additions(found))
    }
}

pub struct Shelf {
    /// In the order of their names.
    sources: Vec<(Name, Shared<Source>)>,
    pub max_pieces: usize,
    open: Shared<Cache<Table>>,
    pages: Shared<Pages>,
}

impl Shelf {
    pub fn new() -> Result<Shelf> {
        let open = Shared::new(Cache::new(MAX_OPEN_FILES)?)?;
        let pages = Shared::new(Cache::new(CACHED_BYTES / PAGE_BYTES)?)?;
        Ok(Shelf { sources: Vec::new(), max_pieces: 0, open, pages })
    }

    /// The copy shares the caches.
    pub fn try_clone(&self) -> Result<Shelf> {
        let mut sources = Vec::new();
        sources.try_reserve_exact(self.sources.len())?;
        sources.extend_from_slice(&self.sources);
        Ok(Shelf { sources, open: self.open.clone(), pages: self.pages.clone(), ..*self })
    }

    /// Each takes the place of any that has its name.
    pub fn add(&mut self, additions: Additions) -> Result<()> {
        self.sources.try_reserve(additions.0.len())?;
        for (name, source) in additions.0 {
            self.max_pieces = self.max_pieces.max(name.material.len());
            match self.place(name) {
                Ok(at) => self.sources[at].1 = source,
                Err(at) => self.sources.insert(at, (name, source)),
            }
        }
        Ok(())
    }

    fn place(&self, name: Name) -> Result<usize, usize> {
        self.sources.binary_search_by_key(&name, |it| it.0)
    }

    /// A table. If its file has no more than `checked_bytes`, it has had its checksum compared.
    pub fn table(&self, name: Name, checked_bytes: u64) -> Result<Shared<Table>> {
        let at = self.place(name).or(Err(Error::NotFound))?;
        match &*self.sources[at].1 {
            Source::Memory(table) => Ok(table.clone()),
            Source::File { .. } if cfg!(target_family = "wasm") => Err(Error::Unsupported),
            Source::File { is_damaged, .. } if is_damaged.load(Relaxed) => Err(Error::Corrupt),
            Source::File { path, number, is_intact: is_checked, is_damaged } => {
                let table = self.open.get((*number).into(), || {
                    let (file, pages) = (DataFile::open(path)?, self.pages.clone());
                    Table::read(name, Storage::File { file, number: *number, pages })
                });
                let checked = table.and_then(|table| {
                    if table.storage.len() <= checked_bytes && !is_checked.load(Relaxed) {
                        is_intact(&table.storage)?.then_some(()).ok_or(Error::Corrupt)?;
                        is_checked.store(true, Relaxed);
                    }
                    Ok(table)
                });
                checked
                    .inspect_err(|&error| _ = is_damaged.fetch_or(error == Error::Corrupt, Relaxed))
            }
        }
    }
}
