//! Writing all of a piece's moves at once.
//!
//! A menu holds every move that a piece could make from a square. PEXT turns its targets into a choice
//! of up to 16 bits from that menu, and for each eight PSHUFB moves the chosen ones to the front.

use std::arch::x86_64::*;
use std::mem::transmute;

use crate::board::cpu::instructions::Room;
use crate::board::{Bitboard, Color, Move, Piece, PieceType, Square, attacks};

/// By square, and in the order of their targets.
struct Menus {
    targets: [u64; 64],
    moves: [[[u16; 8]; 2]; 64],
}

impl Menus {
    /// A king may castle to any square of a back row.
    const fn of(piece_type: PieceType) -> Menus {
        let mut menus = Menus { targets: [0; 64], moves: [[[0; 8]; 2]; 64] };
        let mut entry = 0;
        while entry < 64 {
            let from = Square::from_low_bits(entry as u32);
            let home = Bitboard::BACK_ROWS.when(matches!(piece_type, PieceType::King));
            let reach = attacks::reach(Piece::new(Color::White, piece_type), from, true);
            let (mut left, mut at) = (reach.0 | home.0 & Bitboard::row(from.row()).0, 0);
            menus.targets[entry] = left;
            while left != 0 {
                menus.moves[entry][at / 8][at % 8] = Move::new(from, Bitboard(left).only()).bits();
                (left, at) = (left & (left - 1), at + 1);
            }
            entry += 1;
        }
        menus
    }
}

static KNIGHT: Menus = Menus::of(PieceType::Knight);
static BISHOP: Menus = Menus::of(PieceType::Bishop);
static ROOK: Menus = Menus::of(PieceType::Rook);
static KING: Menus = Menus::of(PieceType::King);

/// By a choice among eight moves: the indices of their bytes, from the first lane on.
static SHUFFLES: [[u16; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut entry = 0;
    while entry < 256 * 8 {
        let (choice, lane) = (entry / 8, entry % 8);
        if choice >> lane & 1 != 0 {
            let earlier = (choice & ((1 << lane) - 1usize)).count_ones() as usize;
            table[choice][earlier] = u16::from_le_bytes([2 * lane as u8, 2 * lane as u8 + 1]);
        }
        entry += 1;
    }
    table
};

/// [`Cpu::write_piece_moves`](crate::board::cpu::Cpu::write_piece_moves).
#[target_feature(enable = "popcnt,bmi2,avx2")]
#[inline]
pub fn write(room: &mut Room, piece_type: PieceType, from: Square, targets: Bitboard) -> usize {
    let (menus, halves) = match piece_type {
        PieceType::Knight => (&KNIGHT, 1),
        PieceType::Bishop => (&BISHOP, 2),
        PieceType::Rook => (&ROOK, 2),
        _ => (&KING, 2),
    };
    let (choices, mut len) = (_pext_u64(targets.0, menus.targets[from.index()]), 0);
    for half in 0..halves {
        let choice = (choices >> (8 * half)) as usize & 0xff;
        // SAFETY: any bytes are a vector. The store writes eight of the 32 entries of `room`, and starts
        // at most eight after the first.
        unsafe {
            let menu = transmute::<[u16; 8], __m128i>(menus.moves[from.index()][half]);
            let moves = _mm_shuffle_epi8(menu, transmute::<[u16; 8], __m128i>(SHUFFLES[choice]));
            _mm256_storeu_si256(room.as_mut_ptr().add(len).cast(), _mm256_cvtepu16_epi32(moves));
        }
        len += choice.count_ones() as usize;
    }
    debug_assert_eq!(len, targets.len());
    len
}
