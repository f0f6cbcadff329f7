//! The command `split`.

use std::collections::{HashMap, HashSet};
use std::fs::{self, File};
use std::io::{self, Write};
use std::num::NonZeroU64;
use std::path::{Path, PathBuf};

use chess::Game;
use clap::{ArgGroup, Args};
use same_file::Handle;

use crate::failure::{Failure, Result};
use crate::scan::{Scan, Tally, counted};
use crate::{input, temporary};

/// There may be more files than can be open at once. So their games are gathered, up to this size.
const MAX_GATHERED: usize = 32 << 20;
/// In bytes. Most file systems allow 255.
const MAX_STEM: usize = 120;

#[derive(Args)]
#[command(group = ArgGroup::new("how").required(true))]
pub struct Parts {
    /// The folder for the files, which is made if it is missing
    #[arg(short, long, value_name = "FOLDER")]
    output: PathBuf,
    /// Put so many games in each file: 000001.pgn, and so on
    #[arg(long, value_name = "N", group = "how")]
    games: Option<NonZeroU64>,
    /// Make a file for each value of a tag, such as Event or ECO
    #[arg(long, value_name = "TAG", group = "how")]
    by: Option<String>,
}

pub fn run(scan: Scan, Parts { output, games, by }: Parts) -> Result<Tally> {
    let failed = |error: io::Error| Failure::of(output.display(), error);
    let staging = fs::create_dir_all(&output).and_then(|()| temporary::folder_in(&output));
    let staging = staging.map_err(failed)?;
    let (mut files, mut written) = (Files::default(), 0);
    let map = move |game: Game| {
        Ok((by.as_ref().and_then(|tag| game.tag(tag)).unwrap_or("").to_owned(), game.pgn()?))
    };
    let tally = scan.run(map, |(value, text)| {
        let part = games.map_or(value, |size| format!("{:06}", written / size + 1));
        written += 1;
        files.add(part, &text, staging.path()).map_err(failed)
    })?;
    files.flush(staging.path()).map_err(failed)?;
    for path in files.names().map(|name| output.join(name)).filter(|path| path.is_file()) {
        input::protect(scan.inputs(), Handle::from_path(path))?;
    }
    let _held = temporary::hold_signals();
    for name in files.names() {
        fs::rename(staging.path().join(name), output.join(name)).map_err(failed)?;
    }
    let files = counted(files.by_part.len() as u64, "file");
    scan.sum_up(tally, format_args!("{written} written to {files}"))
}

#[derive(Default)]
struct Files {
    /// Each file's name, and what is still to be written to it.
    by_part: HashMap<String, (String, String)>,
    /// In lower case, since a file system may not tell two cases apart.
    taken: HashSet<String>,
    clashes: usize,
    gathered: usize,
}

impl Files {
    fn add(&mut self, part: String, text: &str, folder: &Path) -> io::Result<()> {
        let (_, gathered) = self.by_part.entry(part).or_insert_with_key(|part| {
            let stem = stem(part);
            let mut name = format!("{stem}.pgn");
            while !self.taken.insert(name.to_lowercase()) {
                self.clashes += 1;
                name = format!("{stem}~{}.pgn", self.clashes);
            }
            (name, String::new())
        });
        gathered.push_str(text);
        self.gathered += text.len();
        if self.gathered > MAX_GATHERED { self.flush(folder) } else { Ok(()) }
    }

    fn flush(&mut self, folder: &Path) -> io::Result<()> {
        self.gathered = 0;
        for (name, text) in self.by_part.values_mut().filter(|file| !file.1.is_empty()) {
            let mut file = File::options().create(true).append(true).open(folder.join(name))?;
            file.write_all(std::mem::take(text).as_bytes())?;
        }
        Ok(())
    }

    fn names(&self) -> impl Iterator<Item = &String> {
        self.by_part.values().map(|file| &file.0)
    }
}

/// A tag's value as a name that stays inside its folder, and that no shell or system misreads.
fn stem(value: &str) -> String {
    let words = value.split(|char: char| !char.is_alphanumeric() && char != '-');
    let stem = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("_");
    let stem = stem[..stem.floor_char_boundary(MAX_STEM)].trim_start_matches(['-', '_']);
    // Windows keeps these for its devices.
    let device = stem.trim_end_matches(|char: char| char.is_ascii_digit()).to_ascii_uppercase();
    match &*device {
        _ if stem.is_empty() => "unknown".into(),
        "CON" | "PRN" | "AUX" | "NUL" | "COM" | "LPT" => format!("{stem}_"),
        _ => stem.into(),
    }
}
