//! The numbers, moves and texts that a saved game is made of.

use std::io::Read;
use std::ops::RangeInclusive;

use crate::board::Move;
use crate::error::{Error, Result};

/// A number is LEB128 of at most this many bytes.
const MAX_NUMBER_BYTES: usize = 4;

#[derive(Default)]
pub struct Writer(pub Vec<u8>);

impl Writer {
    pub fn bytes(&mut self, bytes: &[u8]) -> Result<()> {
        self.0.try_reserve(bytes.len())?;
        self.0.extend(bytes);
        Ok(())
    }

    /// One that the reader would refuse is not written.
    pub fn number(&mut self, number: usize) -> Result<()> {
        let mut bytes = [0; MAX_NUMBER_BYTES];
        let len = leb128::write::unsigned(&mut &mut bytes[..], number as u64);
        self.bytes(&bytes[..len.or(Err(Error::Limit))?])
    }

    /// A time or a count of 64 bits, in signed LEB128.
    pub fn wide(&mut self, number: i64) -> Result<()> {
        let mut bytes = [0; 10];
        let len = leb128::write::signed(&mut &mut bytes[..], number);
        self.bytes(&bytes[..len.or(Err(Error::Internal))?])
    }

    pub fn mv(&mut self, mv: Move) -> Result<()> {
        self.bytes(&mv.bits().to_le_bytes())
    }

    /// A length, and then that many bytes.
    pub fn block(&mut self, bytes: &[u8]) -> Result<()> {
        self.number(bytes.len())?;
        self.bytes(bytes)
    }
}

/// Reads what [`Writer`] wrote. Whatever does not fit is [`Error::Corrupt`].
pub struct Reader<'a>(pub &'a [u8]);

impl<'a> Reader<'a> {
    pub fn array<const N: usize>(&mut self) -> Result<[u8; N]> {
        let (array, rest) = self.0.split_first_chunk().ok_or(Error::Corrupt)?;
        self.0 = rest;
        Ok(*array)
    }

    /// A number below 2^28.
    pub fn number(&mut self) -> Result<usize> {
        let mut bytes = Read::take(&mut self.0, MAX_NUMBER_BYTES as u64);
        Ok(leb128::read::unsigned(&mut bytes).or(Err(Error::Corrupt))? as usize)
    }

    pub fn wide(&mut self, range: RangeInclusive<i64>) -> Result<i64> {
        let number = leb128::read::signed(&mut self.0).ok();
        number.filter(|number| range.contains(number)).ok_or(Error::Corrupt)
    }

    /// The entry of `all` that the next number names.
    pub fn one_of<T: Copy>(&mut self, all: &[T]) -> Result<T> {
        all.get(self.number()?).copied().ok_or(Error::Corrupt)
    }

    pub fn mv(&mut self) -> Result<Move> {
        Move::from_number(u16::from_le_bytes(self.array()?).into()).ok_or(Error::Corrupt)
    }

    pub fn block(&mut self) -> Result<&'a [u8]> {
        let len = self.number()?;
        self.0.split_off(..len).ok_or(Error::Corrupt)
    }

    pub fn text(&mut self) -> Result<&'a str> {
        str::from_utf8(self.block()?).map_err(|_| Error::Corrupt)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_is_written_only_if_it_can_be_read() {
        for number in [0, 127, 128, 1 << 14, 1 << 21, (1 << 28) - 1] {
            let mut out = Writer::default();
            out.number(number).unwrap();
            assert_eq!(Reader(&out.0).number(), Ok(number));
        }
        assert_eq!(Writer::default().number(1 << 28), Err(Error::Limit));
    }
}
