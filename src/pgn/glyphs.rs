//! The symbols that stand for numeric annotation glyphs.

pub const NOVELTY: u8 = 146;

/// Where one symbol begins another, the longer comes first. Dashes have been made plain.
#[rustfmt::skip]
const GLYPHS: &[(&str, u8)] = &[
    ("!!", 3), ("??", 4), ("!?", 5), ("?!", 6), ("!", 1), ("?", 2),
    ("‼", 3), ("⁇", 4), ("⁉", 5), ("⁈", 6), ("□", 7),
    ("=/∞", 44), ("=∞", 44), ("⯹", 44), ("∞", 13), ("~", 13),
    ("+/=", 14), ("+=", 14), ("⩲", 14), ("=/+", 15), ("=+", 15), ("⩱", 15), ("=", 10),
    ("+/-", 16), ("±", 16), ("-/+", 17), ("∓", 17),
    ("+--", 20), ("--+", 21), ("+-", 18), ("-+", 19),
    ("⨀", 22), ("⊙", 22), ("⟳", 32), ("↑", 36), ("→", 40), ("⇆", 132), ("⨁", 138), ("⊕", 138),
    ("∆", 140), ("Δ", 140), ("⌓", 142), ("TN", NOVELTY), ("N", NOVELTY),
];

/// The NAGs of a run of symbols, if it is nothing else.
pub fn read(text: &str) -> Option<impl Iterator<Item = u8>> {
    let first = |text: &str| {
        // Most words are moves, which one byte tells from nearly every symbol.
        let byte = text
            .bytes()
            .next()
            .filter(|byte| !matches!(byte, b'a'..=b'z' | b'A'..=b'M' | b'O'..=b'S'))?;
        GLYPHS.iter().find(|(symbol, _)| symbol.as_bytes()[0] == byte && text.starts_with(symbol))
    };
    let mut rest = text;
    let symbols = std::iter::from_fn(move || {
        let glyph = first(rest)?;
        rest = &rest[glyph.0.len()..];
        Some(glyph)
    });
    let length: usize = symbols.clone().map(|(symbol, _)| symbol.len()).sum();
    (length == text.len()).then(|| symbols.map(|&(_, nag)| nag))
}
