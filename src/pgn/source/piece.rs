//! What one read of a file gives.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    /// So many bytes, at least one.
    Bytes(usize),
    /// The end of an archive's member. The next is a text of its own.
    EndOfMember,
    End,
}

impl Piece {
    pub fn of_read(len: usize) -> Piece {
        if len == 0 { Piece::End } else { Piece::Bytes(len) }
    }
}
