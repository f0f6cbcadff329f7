//! Writing a game in the export format of the PGN standard.

use std::fmt::{self, Write};

use super::variant;
use crate::board::Color;
use crate::error::{Error, Result};
use crate::game::{Game, MAX_RECORD, Point, Step};
use crate::notation::{fen, san};
use crate::platform::try_push;
use crate::rules::{Position, Rules};

const MAX_LINE: usize = 79;

/// The seven tag roster, in its order, with the values that mean unknown.
const ROSTER: [(&str, &str); 7] = [
    ("Event", "?"),
    ("Site", "?"),
    ("Date", "????.??.??"),
    ("Round", "?"),
    ("White", "?"),
    ("Black", "?"),
    ("Result", "*"),
];

impl Game {
    /// The game up to its current point as PGN, with every tag and annotation. The tags Result,
    /// Variant, FEN and SetUp are corrected where they disagree with the game.
    pub fn pgn(&self) -> Result<String> {
        let mut out = Output::default();
        self.write_tags(&mut out)?;
        out.push("\n")?;
        let mut needs_number = true;
        self.walk(self.ply(), |step| {
            needs_number = match step {
                Step::Move { position, mv } => {
                    let dots = if position.turn() == Color::White { "." } else { "..." };
                    if needs_number || position.turn() == Color::White {
                        out.token(format_args!("{}{dots}", position.move_number()))?;
                    }
                    out.token(san::standard(position, mv))?;
                    false
                }
                Step::Point(point) => self.write_annotations(&mut out, point)? || needs_number,
                Step::Open => out.token("(").map(|()| true)?,
                Step::Close => out.token(")").map(|()| true)?,
            };
            Ok(())
        })?;
        out.token(variant::marker(self.status()))?;
        out.push("\n\n")?;
        Ok(out.text)
    }

    fn write_tags(&self, out: &mut Output) -> Result<()> {
        let (rules, start) = (self.rules(), self.start());
        let start_fen = fen::write_exactly(&start);
        let fen = match self.tag("FEN") {
            Some(tag) if fen::read(rules, tag.as_bytes()) == Ok(start) => Some(tag),
            None if start == Position::start(rules) && !rules.rule_set().has_many_starts => None,
            _ => Some(fen::as_str(&start_fen)),
        };
        let variant = match self.tag("Variant") {
            Some(tag) if variant::rules(tag) == Some(rules) => Some(tag),
            None if rules == Rules::Standard => None,
            _ => Some(rules.rule_set().name),
        };
        let set_up = fen.map(|_| "1").or(self.tag("SetUp"));
        let result = Some(variant::marker(self.status()));
        let derived = [("Result", result), ("Variant", variant), ("FEN", fen), ("SetUp", set_up)];

        let is_derived = |name| derived.iter().any(|tag| tag.0 == name);
        let missing = ROSTER.into_iter().filter(|(name, _)| self.tag(name).is_none());
        let given = self.tags().chain(missing).filter(|&(name, _)| !is_derived(name));
        let mut tags = Vec::new();
        for tag in given.chain(derived.iter().filter_map(|&(name, value)| Some((name, value?)))) {
            try_push(&mut tags, tag)?;
        }
        tags.sort_unstable_by_key(|&(name, _)| {
            (ROSTER.iter().position(|tag| tag.0 == name).unwrap_or(7), name)
        });

        for (name, value) in tags {
            ["[", name, " \""].into_iter().try_for_each(|part| out.push(part))?;
            for part in value.split_inclusive(['"', '\\']) {
                let (plain, special) = part.split_at(part.trim_end_matches(['"', '\\']).len());
                [plain, if special.is_empty() { "" } else { "\\" }, special]
                    .into_iter()
                    .try_for_each(|part| out.push(part))?;
            }
            out.push("\"]\n")?;
        }
        Ok(())
    }

    /// Returns whether there was a comment.
    fn write_annotations(&self, out: &mut Output, point: Point) -> Result<bool> {
        for nag in self.notes().nags(point) {
            out.token(format_args!("${nag}"))?;
        }
        let mut comments = self.notes().comments(point);
        let mut words = comments.clone().flat_map(str::split_ascii_whitespace).peekable();
        if words.peek().is_none() {
            return Ok(false);
        }
        if comments.any(|comment| comment.contains('}')) {
            out.line_comment(words)?;
        } else {
            out.token("{")?;
            // At the start of a line, these would be an escape or look like a tag.
            let stays = |word: &str| {
                word.starts_with('%') || word.starts_with('[') && !word.starts_with("[%")
            };
            words
                .try_for_each(|word| if stays(word) { out.join(word) } else { out.token(word) })?;
            out.token("}")?;
        }
        Ok(true)
    }
}

/// Text that wraps its own lines.
#[derive(Default)]
struct Output {
    text: String,
    line_start: usize,
    /// The space before the last token, where the line may be broken.
    gap: Option<usize>,
    error: Option<Error>,
}

impl Output {
    fn push(&mut self, text: &str) -> Result<()> {
        if self.text.len() + text.len() > MAX_RECORD {
            return Err(Error::Limit);
        }
        self.text.try_reserve(text.len())?;
        self.text.push_str(text);
        if text.ends_with('\n') {
            (self.line_start, self.gap) = (self.text.len(), None);
        }
        Ok(())
    }

    fn token(&mut self, token: impl fmt::Display) -> Result<()> {
        if self.text.len() > self.line_start {
            self.gap = Some(self.text.len());
        }
        self.join(token)
    }

    /// Adds a token that stays on the line of the one before it.
    fn join(&mut self, token: impl fmt::Display) -> Result<()> {
        let space = if self.text.len() > self.line_start { " " } else { "" };
        write!(self, "{space}{token}").map_err(|_| self.error.unwrap_or(Error::Internal))?;
        if self.text.len() - self.line_start > MAX_LINE
            && let Some(gap) = self.gap.take()
        {
            self.text.replace_range(gap..=gap, "\n");
            self.line_start = gap + 1;
        }
        Ok(())
    }

    fn line_comment<'a>(&mut self, words: impl Iterator<Item = &'a str>) -> Result<()> {
        for (index, word) in words.enumerate() {
            if index > 0 && self.text.len() - self.line_start + word.len() >= MAX_LINE {
                self.push("\n")?;
            }
            if index == 0 || self.text.len() == self.line_start {
                self.token(";")?;
            }
            self.join(word)?;
            self.gap = None;
        }
        self.push("\n")
    }
}

impl Write for Output {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.error = self.push(text).err();
        if self.error.is_some() { Err(fmt::Error) } else { Ok(()) }
    }
}
