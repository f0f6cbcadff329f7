//! Which piece stands on which square.

use super::cpu::Cpu;
use super::{Bitboard, Color, Piece, PieceType, Square, zobrist};

const PROMOTED: usize = 7;

/// Any placement of pieces, held both as sets and square by square, with its hash.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    /// By type number. Entry 0 stays empty, so that taking from an empty square needs no branch.
    /// Entry 7, which no type has, holds the [promoted](Self::promoted) pieces.
    by_type: [Bitboard; 8],
    by_color: [Bitboard; 2],
    key: u64,
    squares: [Option<Piece>; 64],
}

impl Board {
    pub const EMPTY: Board = Board {
        by_type: [Bitboard::EMPTY; 8],
        by_color: [Bitboard::EMPTY; 2],
        key: 0,
        squares: [None; 64],
    };

    /// Both armies at home, with the back rank given from the a-file to the h-file.
    pub const fn with_back_rank(back_rank: [PieceType; 8]) -> Board {
        let mut board = Board::EMPTY;
        let mut entry = 0;
        while entry < 16 {
            let (color, col) = (Color::ALL[entry / 8], entry % 8);
            board.put(Square::at(color.row(0), col as u8), Piece::new(color, back_rank[col]));
            board.put(Square::at(color.row(1), col as u8), Piece::new(color, PieceType::Pawn));
            entry += 1;
        }
        board
    }

    /// The board with these letters of FEN on its squares, from a8 to h1. Any other is no piece.
    pub const fn drawn(rows: [&[u8; 8]; 8]) -> Board {
        let mut board = Board::EMPTY;
        let mut entry = 0;
        while entry < 64 {
            let piece = Piece::from_letter(rows[7 - entry / 8][entry % 8]);
            board.put_any(Square::from_low_bits(entry as u32), piece);
            entry += 1;
        }
        board
    }

    /// Replaces the pieces with those whose [numbers](Self::numbers) are in the low four bits of some
    /// bytes, none of which is 7, 8 or 15.
    #[inline(always)]
    pub fn set_numbers(&mut self, cpu: impl Cpu, bytes: &[u8; 64]) {
        let (ones, twos, fours) =
            (cpu.bit_plane(bytes, 0), cpu.bit_plane(bytes, 1), cpu.bit_plane(bytes, 2));
        for number in 1..=6 {
            let fitting = |plane: Bitboard, bit| if number & bit == 0 { !plane } else { plane };
            self.by_type[number] = fitting(ones, 1) & fitting(twos, 2) & fitting(fours, 4);
        }
        let black = cpu.bit_plane(bytes, 3);
        self.by_color = [(ones | twos | fours) & !black, black];
        for (square, byte) in self.squares.iter_mut().zip(bytes) {
            *square = Piece::from_known_number(byte & 15);
        }
        self.key =
            self.occupied().fold(0, |key, square| key ^ zobrist::piece(self.at(square), square));
    }

    /// Puts a piece on an empty square.
    #[inline]
    pub const fn put(&mut self, square: Square, piece: Piece) {
        debug_assert!(self.at(square).is_none());
        self.put_any(square, Some(piece));
    }

    /// Puts a piece, or nothing, on a square that must be empty for the board to make sense.
    #[inline]
    pub const fn put_any(&mut self, square: Square, piece: Option<Piece>) {
        let (number, bit) = (Piece::number_of(piece), square.bit().when(piece.is_some()).0);
        self.squares[square.index()] = piece;
        self.by_type[number & 7].0 |= bit;
        self.by_color[number >> 3].0 |= bit;
        self.key ^= zobrist::piece(piece, square);
    }

    /// Empties a square and returns what stood there.
    #[inline]
    pub fn take(&mut self, square: Square) -> Option<Piece> {
        let piece = self.squares[square.index()].take();
        let number = Piece::number_of(piece);
        self.by_type[number & 7] &= !square.bit();
        self.by_color[number >> 3] &= !square.bit();
        self.key ^= zobrist::piece(piece, square);
        piece
    }

    /// Moves a side's piece to a square that holds none of its own, and returns what stood there.
    #[inline(always)]
    pub fn shift(&mut self, color: Color, from: Square, to: Square) -> Option<Piece> {
        let (piece, taken) = (self.at(from), self.at(to));
        (self.squares[from.index()], self.squares[to.index()]) = (None, piece);
        self.by_type[Piece::number_of(taken) & 7] &= !to.bit();
        self.by_color[!color as usize] &= !to.bit();
        self.by_type[Piece::number_of(piece) & 7].0 ^= (from.bit() | to.bit()).0;
        self.by_color[color as usize].0 ^= (from.bit() | to.bit()).0;
        self.key ^= zobrist::piece(piece, from) ^ zobrist::piece(piece, to);
        self.key ^= zobrist::piece(taken, to);
        taken
    }

    /// Just enough of the board after a [`shift`](Self::shift) to generate moves on: it has no squares
    /// and no key, each queen is both a bishop and a rook, and a type's set may hold empty squares. The
    /// type that moves may be given as either for a queen.
    #[inline(always)]
    pub fn sets_after(
        &self,
        color: Color,
        piece_type: PieceType,
        from: Square,
        to: Square,
    ) -> Board {
        use PieceType::{Bishop, King, Knight, Pawn, Rook};
        let mut board = Board::EMPTY;
        let slid = |set: Bitboard| {
            to.bit().when(matches!(piece_type, Bishop | Rook) && set.contains(from))
        };
        board.by_type[Pawn as usize] = self.all(Pawn) & !to.bit();
        board.by_type[Knight as usize] = self.all(Knight) & !to.bit();
        board.by_type[Bishop as usize] =
            self.diagonal_sliders() & !to.bit() | slid(self.diagonal_sliders());
        board.by_type[Rook as usize] =
            self.straight_sliders() & !to.bit() | slid(self.straight_sliders());
        board.by_type[King as usize] = self.all(King);
        board.by_type[piece_type as usize] |= to.bit();
        board.by_color[color as usize] = self.side(color) ^ from.bit() | to.bit();
        board.by_color[!color as usize] = self.side(!color) & !to.bit();
        board
    }

    /// The number of each square's piece, or 0.
    #[inline]
    pub fn numbers(&self) -> [u8; 64] {
        self.squares.map(|piece| Piece::number_of(piece) as u8)
    }

    #[inline]
    pub const fn at(&self, square: Square) -> Option<Piece> {
        self.squares[square.index()]
    }

    /// The Polyglot key of the pieces alone.
    #[inline]
    pub fn key(&self) -> u64 {
        self.key
    }

    #[inline]
    pub fn occupied(&self) -> Bitboard {
        self.by_color[0] | self.by_color[1]
    }

    #[inline]
    pub fn side(&self, color: Color) -> Bitboard {
        self.by_color[color as usize]
    }

    #[inline]
    pub fn all(&self, piece_type: PieceType) -> Bitboard {
        self.by_type[piece_type as usize]
    }

    #[inline]
    pub fn pieces(&self, color: Color, piece_type: PieceType) -> Bitboard {
        self.side(color) & self.all(piece_type)
    }

    /// The pieces that were pawns, under rules where that matters. Moving a piece or taking it off
    /// leaves these marks where they are.
    #[inline]
    pub fn promoted(&self) -> Bitboard {
        self.by_type[PROMOTED]
    }

    #[inline]
    pub fn set_promoted(&mut self, squares: Bitboard) {
        self.by_type[PROMOTED] = squares;
    }

    /// The bishops and queens of both colours.
    #[inline]
    pub fn diagonal_sliders(&self) -> Bitboard {
        self.all(PieceType::Bishop) | self.all(PieceType::Queen)
    }

    /// The rooks and queens of both colours.
    #[inline]
    pub fn straight_sliders(&self) -> Bitboard {
        self.all(PieceType::Rook) | self.all(PieceType::Queen)
    }
}
