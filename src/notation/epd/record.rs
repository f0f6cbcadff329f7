//! A record that has been checked.

use std::fmt::{self, Write};

use arrayvec::ArrayString;

use super::error::{EpdError, Fault, Flaw, MAX_OPERATIONS};
use super::syntax::{self, Kind, Operation};
use crate::board::Move;
use crate::notation::move_text::read_move_apart;
use crate::notation::packed::PackedPosition;
use crate::notation::text::{Excerpt, MAX_INPUT, is_blank, write_quoted};
use crate::notation::variant_fen::is_checks;
use crate::notation::{fen, san};
use crate::rules::{Position, Rules};

type Text = ArrayString<MAX_INPUT>;

/// A line of Extended Position Description: a position, and operations such as `bm` and `id`.
///
/// It displays in the standard form, with its operations sorted and their moves in SAN.
///
/// ```
/// use chess::{Epd, Game, Rules};
///
/// let mut epd = Epd::read(Rules::Standard, r#"7k/8/6K1/8/8/8/8/R7 w - - id "Mate"; bm a1a8"#)?;
/// assert_eq!(epd.operand("id").unwrap(), "Mate");
/// assert_eq!(epd.moves("bm").next(), Game::from_epd(&epd).parse_move("Ra8").ok());
/// epd.set_operand("dm", "1")?;
/// assert_eq!(epd.to_string(), r#"7k/8/6K1/8/8/8/8/R7 w - - bm Ra8#; dm 1; id "Mate";"#);
/// # Ok::<(), chess::EpdError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Epd {
    position: Position,
    /// In the order and the spelling in which they were given.
    operations: Text,
}

impl Epd {
    /// Reads a record, and checks the moves of `am`, `bm`, `pm`, `pv`, `sm` and `sv`. A FEN's two
    /// counters may follow the four fields, and are read as `hmvc` and `fmvn`. In three-check the
    /// count of checks may stand before or after them.
    pub fn read(rules: Rules, text: impl AsRef<[u8]>) -> Result<Epd, EpdError> {
        let text = require_one_line(require_utf8(text.as_ref())?.trim_matches(is_blank))?;
        let mut rest = text;
        for _ in 0..4 {
            rest = match syntax::split_word(rest) {
                ("", _) => return Err(Fault::MissingField.into()),
                (_, rest) => rest,
            };
        }
        let (mut fields, mut operations) = (Text::new(), Text::new());
        fields.push_str(&text[..text.len() - rest.len()]);
        let mut take_checks = |rest| match syntax::split_word(rest) {
            (word, after) if rules.rule_set().checks_to_win > 0 && is_checks(word) => {
                write!(fields, " {}", word.trim_end_matches(';')).map_err(too_long).and(Ok(after))
            }
            _ => Ok(rest),
        };
        rest = take_checks(rest)?;
        for opcode in ["hmvc", "fmvn"] {
            let (counter, after) = syntax::split_word(rest);
            if counter.starts_with(|first: char| first.is_ascii_digit()) {
                write!(operations, "{opcode} {counter};").map_err(too_long)?;
                rest = after;
            }
        }
        operations.write_str(take_checks(rest)?).map_err(too_long)?;
        Epd::checked(rules, &fields, operations)
    }

    pub(crate) fn of(position: &Position) -> Epd {
        let epd = Epd::checked(position.rules(), fields(position).as_str(), Text::new());
        // `expect` would link the `Debug` of every kind of fault.
        epd.unwrap_or_else(|_| unreachable!("a position's own FEN is read"))
    }

    fn checked(rules: Rules, fields: &str, operations: Text) -> Result<Epd, EpdError> {
        let mut counters = [0, 1];
        for (index, operation) in syntax::operations(&operations).enumerate() {
            let operation = operation.map_err(|opcode| Flaw::UnclosedString.at(opcode))?;
            let Operation { opcode, .. } = operation;
            let mut earlier = syntax::operations(&operations).take(index).flatten();
            if index == MAX_OPERATIONS {
                return Err(Fault::TooMany.into());
            } else if !syntax::is_opcode(opcode) {
                return Err(Flaw::BadOpcode.at(opcode));
            } else if earlier.any(|earlier| earlier.opcode == opcode) {
                return Err(Flaw::Repeated.at(opcode));
            } else if Kind::of(opcode) == Kind::Integer {
                let number: i64 =
                    operation.bare().parse().map_err(|_| Flaw::NotAnInteger.at(opcode))?;
                match opcode {
                    "hmvc" => counters[0] = number,
                    "fmvn" => counters[1] = number,
                    _ => {}
                }
            }
        }
        let mut fen = Text::new();
        write!(fen, "{fields} {} {}", counters[0], counters[1]).map_err(too_long)?;
        let position = fen::read(rules, fen.as_bytes()).map_err(Fault::Position)?;
        let epd = Epd { position, operations };
        for operation in epd.operations() {
            let count = epd.read_moves(operation).try_fold(0, |count, mv| mv.map(|_| count + 1))?;
            if Kind::of(operation.opcode) == Kind::Move && count != 1 {
                return Err(Flaw::NotOneMove.at(operation.opcode));
            }
        }
        // What is written can always be read again.
        write!(Text::new(), "{epd}").map_err(too_long)?;
        Ok(epd)
    }

    pub(crate) fn position(&self) -> Position {
        self.position
    }

    /// The opcodes, in the order in which they were given.
    pub fn opcodes(&self) -> impl Iterator<Item = &str> {
        self.operations().map(|operation| operation.opcode)
    }

    /// An operation's operands as they were given, or its one string without quotes and escapes.
    pub fn operand(&self, opcode: &str) -> Option<String> {
        self.display_operand(opcode).map(|operand| operand.to_string())
    }

    pub(crate) fn display_operand(&self, opcode: &str) -> Option<impl fmt::Display + use<'_>> {
        self.find(opcode).map(Operation::value)
    }

    /// An operation's moves, if it has any. Those of `pv` and `sv` follow one another.
    pub fn moves(&self, opcode: &str) -> impl Iterator<Item = Move> + Clone + use<'_> {
        let moves = self.find(opcode).into_iter().flat_map(|found| self.read_moves(found));
        moves.flatten().map(|(_, mv)| mv)
    }

    /// Adds or replaces an operation. Moves have spaces between them. Any other operand is quoted
    /// as one string, unless it is a number or nothing and the opcode does not call for a string.
    pub fn set_operand(
        &mut self,
        opcode: impl AsRef<[u8]>,
        operand: impl AsRef<[u8]>,
    ) -> Result<(), EpdError> {
        let (opcode, operand) = (require_utf8(opcode.as_ref())?, require_utf8(operand.as_ref())?);
        if !syntax::is_opcode(opcode) {
            return Err(Flaw::BadOpcode.at(opcode));
        }
        let is_number = operand.bytes().all(|byte| b"+-.0123456789".contains(&byte));
        let mut operations = Text::new();
        let mut write = |operand| {
            for other in self.operations().filter(|other| other.opcode != opcode) {
                write!(operations, "{} {};", other.opcode, other.operands)?;
            }
            write!(operations, "{opcode} ")?;
            if is_number && Kind::of(opcode) != Kind::String {
                operations.write_str(operand)
            } else {
                write_quoted(&mut operations, operand)
            }
        };
        write(require_one_line(operand)?).map_err(too_long)?;
        *self = Epd::checked(self.position.rules(), fields(&self.position).as_str(), operations)?;
        Ok(())
    }

    fn operations(&self) -> impl Iterator<Item = Operation<'_>> + Clone {
        syntax::operations(&self.operations).flatten()
    }

    fn find(&self, opcode: &str) -> Option<Operation<'_>> {
        self.operations().find(|operation| operation.opcode == opcode)
    }

    /// Each move with the position that it is played in.
    fn read_moves<'a>(
        &self,
        operation: Operation<'a>,
    ) -> impl Iterator<Item = Result<(Position, Move), EpdError>> + Clone + use<'a> {
        let (kind, mut position) = (Kind::of(operation.opcode), self.position);
        let words = operation.bare().split(|char| is_blank(char) || char == ',');
        words.filter(move |word| kind.has_moves() && !word.is_empty()).map(move |word| {
            let before = position;
            let mv = read_move_apart(&before, word.as_bytes()).map_err(|error| {
                let opcode = operation.opcode.as_bytes().try_into().unwrap_or_default();
                let (text, position) = (Excerpt::of(word.as_bytes()), PackedPosition::of(&before));
                Fault::Move { opcode, text, error, position }
            })?;
            if kind == Kind::Variation {
                position = before.after(mv);
            }
            Ok((before, mv))
        })
    }

    fn write_operands(&self, f: &mut fmt::Formatter<'_>, operation: Operation<'_>) -> fmt::Result {
        match Kind::of(operation.opcode) {
            kind if kind.has_moves() => (self.read_moves(operation).flatten())
                .try_for_each(|(position, mv)| write!(f, " {}", san::standard(&position, mv))),
            _ if operation.operands.is_empty() => Ok(()),
            Kind::Integer => write!(f, " {}", operation.bare()),
            Kind::String if !operation.operands.contains('"') => {
                f.write_char(' ').and_then(|()| write_quoted(f, operation.operands))
            }
            _ => write!(f, " {}", operation.operands),
        }
    }
}

impl fmt::Display for Epd {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(fields(&self.position).as_str())?;
        let after = |opcode: &str| {
            self.operations().filter(|next| next.opcode > opcode).min_by_key(|next| next.opcode)
        };
        for operation in std::iter::successors(after(""), |last| after(last.opcode)) {
            write!(f, " {}", operation.opcode)?;
            self.write_operands(f, operation)?;
            f.write_char(';')?;
        }
        Ok(())
    }
}

/// A position's FEN without its counters.
fn fields(position: &Position) -> fen::Fen {
    let mut fen = fen::write(position);
    fen.truncate(fen.as_str().rsplitn(3, ' ').last().map_or(0, str::len));
    fen
}

fn require_utf8(text: &[u8]) -> Result<&str, Fault> {
    if text.len() > MAX_INPUT {
        return Err(Fault::TooLong);
    }
    str::from_utf8(text).map_err(|_| Fault::NotUtf8)
}

fn require_one_line(text: &str) -> Result<&str, Fault> {
    let is_bad = |char: char| char.is_control() && char != '\t';
    if text.contains(is_bad) { Err(Fault::NotOneLine) } else { Ok(text) }
}

fn too_long(_: fmt::Error) -> Fault {
    Fault::TooLong
}
