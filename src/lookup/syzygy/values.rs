//! A table's values, as they are compressed.
//!
//! A symbol stands for one value, or for a pair of other symbols. Symbols are written in a canonical
//! Huffman code, in blocks of a fixed size. A sparse index and each block's count of values find the
//! block that has a value.

use super::storage::{Cursor, Storage};
use crate::error::{Error, Result};
use crate::platform::{try_filled, try_push};

const MAX_BLOCK_BYTES: usize = 1024;
/// In place of a pair's second symbol.
const LEAF: u16 = 0xfff;

#[derive(Clone, Copy, Default)]
struct Symbol {
    /// The pair, or else the value and [`LEAF`].
    halves: [u16; 2],
    /// How many values it stands for, at most 256.
    len: u16,
}

/// The codes of one length.
#[derive(Clone, Copy)]
struct Codes {
    bits: u32,
    lowest: u64,
    lowest_symbol: u64,
}

#[derive(Default)]
pub struct Values {
    /// From the shortest.
    codes: Vec<Codes>,
    symbols: Vec<Symbol>,
    block_bytes: usize,
    blocks: u64,
    /// The values from one entry of the sparse index to the next.
    span: u64,
    /// The sparse index, the blocks' counts, and the blocks: where each is, and its bytes.
    sections: [(u64, u64); 3],
}

impl Values {
    /// Reads what the header says of so many values.
    pub fn read(header: &mut Cursor, len: u64) -> Result<Values> {
        let [block_bits, span_bits, padding] = [header.byte()?, header.byte()?, header.byte()?];
        let blocks = header.number(4)?;
        let (longest, shortest) = (u32::from(header.byte()?), u32::from(header.byte()?));
        if u32::from(block_bits) > MAX_BLOCK_BYTES.ilog2()
            || span_bits > 32
            || longest > 56
            || !(1..=longest).contains(&shortest)
        {
            return Err(Error::Corrupt);
        }
        let mut codes = Vec::new();
        for bits in shortest..=longest {
            try_push(&mut codes, Codes { bits, lowest: 0, lowest_symbol: header.number(2)? })?;
        }
        // The longest codes come first, both among the symbols and as numbers.
        for at in (1..codes.len()).rev() {
            let count = codes[at - 1].lowest_symbol.checked_sub(codes[at].lowest_symbol);
            codes[at - 1].lowest = (codes[at].lowest + count.ok_or(Error::Corrupt)?) / 2;
        }
        let span = 1 << span_bits;
        let sizes =
            [6 * len.div_ceil(span), 2 * (blocks + u64::from(padding)), blocks << block_bits];
        let (block_bytes, sections) = (1 << block_bits, sizes.map(|bytes| (0, bytes)));
        Ok(Values { codes, symbols: read_symbols(header)?, block_bytes, blocks, span, sections })
    }

    /// Takes one of its three sections to be next in the file.
    pub fn claim(&mut self, section: usize, file: &mut Cursor) -> Result<()> {
        let (start, bytes) = &mut self.sections[section];
        file.skip(*bytes).map(|offset| *start = offset)
    }

    pub fn get(&self, storage: &Storage, index: u64) -> Result<u16> {
        let (block, mut skipped) = self.locate(storage, index)?;
        let mut buffer = [0; MAX_BLOCK_BYTES + 8];
        let start = self.sections[2].0 + block * self.block_bytes as u64;
        storage.read(&mut buffer[..self.block_bytes], start)?;

        let mut bit = 0;
        let mut symbol = loop {
            let bytes = buffer[bit / 8..].first_chunk().filter(|_| bit < 8 * self.block_bytes);
            let window = u64::from_be_bytes(*bytes.ok_or(Error::Corrupt)?) << (bit % 8);
            let decoded = self.codes.iter().find_map(|codes| {
                let rank = (window >> (64 - codes.bits)).checked_sub(codes.lowest)?;
                Some((usize::try_from(codes.lowest_symbol + rank).ok()?, codes.bits))
            });
            let (number, bits) = decoded.ok_or(Error::Corrupt)?;
            let symbol = *self.symbols.get(number).ok_or(Error::Corrupt)?;
            let Some(rest) = skipped.checked_sub(symbol.len) else { break symbol };
            (skipped, bit) = (rest, bit + bits as usize);
        };
        while symbol.halves[1] != LEAF {
            let [first, second] = symbol.halves.map(|it| self.symbols[usize::from(it)]);
            (symbol, skipped) = match skipped.checked_sub(first.len) {
                Some(rest) => (second, rest),
                None => (first, skipped),
            };
        }
        Ok(symbol.halves[0])
    }

    /// The block that has a value, and how many values come before it there.
    fn locate(&self, storage: &Storage, index: u64) -> Result<(u64, u16)> {
        let [(sparse, _), (counts, counts_bytes), _] = self.sections;
        let count = |block: u64| match block < counts_bytes / 2 {
            true => storage.number(counts + 2 * block, 2).map(|less_one| less_one as i64 + 1),
            false => Err(Error::Corrupt),
        };
        // An entry gives the place of the value in the middle of its span.
        let entry = storage.number(sparse + 6 * (index / self.span), 6)?;
        let from_middle = (index % self.span) as i64 - (self.span / 2) as i64;
        let (mut block, mut within) = (entry & 0xffff_ffff, (entry >> 32) as i64 + from_middle);
        while within < 0 {
            block = block.wrapping_sub(1);
            within += count(block)?;
        }
        while let rest @ 0.. = within - count(block)? {
            (block, within) = (block + 1, rest);
        }
        if block < self.blocks { Ok((block, within as u16)) } else { Err(Error::Corrupt) }
    }
}

fn read_symbols(header: &mut Cursor) -> Result<Vec<Symbol>> {
    let count = header.number(2)? as usize;
    let mut symbols = try_filled(count, Symbol::default())?;
    for symbol in &mut symbols {
        let bits = header.number(3)?;
        symbol.halves = [bits as u16 & LEAF, (bits >> 12) as u16];
    }
    header.skip(count as u64 % 2)?;
    for number in 0..count {
        measure(&mut symbols, number, 0)?;
    }
    Ok(symbols)
}

/// Finds a symbol's length. A pair that holds itself is too deep, and so is refused.
fn measure(symbols: &mut [Symbol], number: usize, depth: u16) -> Result<u16> {
    let symbol = *symbols.get(number).filter(|_| depth <= 256).ok_or(Error::Corrupt)?;
    let len = match symbol {
        Symbol { len: 1.., .. } => symbol.len,
        Symbol { halves: [_, LEAF], .. } => 1,
        Symbol { halves: [first, second], .. } => {
            measure(symbols, first.into(), depth + 1)? + measure(symbols, second.into(), depth + 1)?
        }
    };
    symbols[number].len = len;
    if len <= 256 { Ok(len) } else { Err(Error::Corrupt) }
}
