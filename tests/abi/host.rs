//! What a host writes around the ABI: an owned handle, and buffers.

use std::ffi::{CStr, CString, c_char};
use std::ptr::null_mut;

pub use chess::ffi::*;

pub const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
pub const KIWIPETE: &str = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";
pub const RULE_SETS: [i32; 11] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

pub fn c(text: impl Into<Vec<u8>>) -> CString {
    CString::new(text).unwrap()
}

/// A handle of any kind, and the function that frees it.
pub struct Owned(pub i64, extern "C" fn(i64) -> i32);

impl Owned {
    pub fn adopt(handle: i64, free: extern "C" fn(i64) -> i32) -> Result<Owned, i32> {
        if handle > 0 { Ok(Owned(handle, free)) } else { Err(handle as i32) }
    }
}

impl Drop for Owned {
    fn drop(&mut self) {
        assert_eq!(self.1(self.0), 0);
    }
}

pub fn book_of(bytes: &[u8]) -> Result<Owned, i32> {
    let book = unsafe { chess_book_create_from_bytes(bytes.as_ptr(), bytes.len() as i32) };
    Owned::adopt(book, chess_book_free)
}

pub fn static_text(text: *const c_char) -> &'static str {
    unsafe { CStr::from_ptr(text) }.to_str().unwrap()
}

/// Asks for a text's length, then for the text.
pub fn read_text(write: impl Fn(*mut c_char, i32) -> i32) -> Result<String, i32> {
    let length = write(null_mut(), 0);
    assert_ne!(length, CHESS_ERROR_INTERNAL);
    let mut buffer = vec![0xaau8; usize::try_from(length).map_err(|_| length)? + 1];
    assert_eq!(write(buffer.as_mut_ptr().cast(), length + 1), length);
    Ok(CString::from_vec_with_nul(buffer).unwrap().into_string().unwrap())
}

/// Asks for a list's length, then for the list.
pub fn read_list<T: Clone + Default>(write: impl Fn(*mut T, i32) -> i32) -> Result<Vec<T>, i32> {
    let length = write(null_mut(), 0);
    assert_ne!(length, CHESS_ERROR_INTERNAL);
    let mut items = vec![T::default(); usize::try_from(length).map_err(|_| length)?];
    assert_eq!(write(items.as_mut_ptr(), length), length);
    Ok(items)
}

/// `text!(function(arguments))` calls a function that ends in a buffer and its capacity.
macro_rules! text {
    ($function:ident($($argument:expr),*)) => {
        $crate::host::read_text(|buffer, capacity| unsafe { $function($($argument,)* buffer, capacity) })
    };
}

/// Like `text!`, for a function that lists items.
macro_rules! list {
    ($function:ident($($argument:expr),*)) => {
        $crate::host::read_list(|items, capacity| unsafe { $function($($argument,)* items, capacity) })
    };
}
pub(crate) use {list, text};

/// The squares with these names.
pub fn squares(names: &str) -> Result<Vec<i32>, i32> {
    Ok(names.split_whitespace().map(square).collect())
}

pub fn square(name: &str) -> i32 {
    name.parse::<chess::Square>().unwrap().index() as i32
}

/// Packs UCI text, whether or not it is a possible move.
pub fn mv(uci: &str) -> chess_move {
    let promotion = uci[4..].chars().next().map_or(0, |letter| " pnbrqk".find(letter).unwrap());
    square(&uci[..2]) | square(&uci[2..4]) << 6 | (promotion as i32) << 12
}

pub fn uci(mv: chess_move) -> String {
    text!(chess_move_uci(mv)).unwrap()
}

/// A save with a right checksum, from the bytes that follow the magic.
pub fn sealed(body: &[u8]) -> Vec<u8> {
    let bytes = [b"\x89LCG", body].concat();
    let step = |crc: u32, _| (crc >> 1) ^ if crc & 1 == 1 { 0xedb8_8320 } else { 0 };
    let crc = !bytes.iter().fold(!0, |crc, &byte| (0..8).fold(crc ^ u32::from(byte), step));
    [&bytes[..], &crc.to_le_bytes()].concat()
}

pub struct Game(pub chess_game);

impl Drop for Game {
    fn drop(&mut self) {
        assert_eq!(chess_game_free(self.0), 0);
    }
}

impl Game {
    pub fn adopt(handle: chess_game) -> Result<Game, i32> {
        assert_ne!(handle, i64::from(CHESS_ERROR_INTERNAL));
        if handle > 0 { Ok(Game(handle)) } else { Err(handle as i32) }
    }

    pub fn new(rules: i32) -> Game {
        Game::adopt(chess_game_create(rules)).unwrap()
    }

    pub fn try_fen(rules: i32, fen: impl Into<Vec<u8>>) -> Result<Game, i32> {
        Game::adopt(unsafe { chess_game_create_from_fen(rules, c(fen).as_ptr()) })
    }

    pub fn at(fen: &str) -> Game {
        Game::try_fen(CHESS_RULES_STANDARD, fen).unwrap()
    }

    /// A position of standard chess or, in a variant that cannot have it, the start.
    pub fn at_or_start(rules: i32, fen: &str) -> Game {
        let limit_material = [CHESS_RULES_CRAZYHOUSE, CHESS_RULES_HORDE, CHESS_RULES_RACING_KINGS];
        match Game::try_fen(rules, fen) {
            Err(CHESS_ERROR_BAD_POSITION) if limit_material.contains(&rules) => Game::new(rules),
            game => game.unwrap(),
        }
    }

    /// A starting array, which in Chess960 is a random one.
    pub fn random_start(rules: i32, random: &mut fastrand::Rng) -> Game {
        match rules {
            CHESS_RULES_CHESS960 => Game(chess_game_create_chess960(random.i32(0..960))),
            _ => Game::new(rules),
        }
    }

    /// Plays moves that must be legal.
    #[track_caller]
    pub fn play(&self, moves: &str) -> &Game {
        for text in moves.split_whitespace() {
            let result = unsafe { chess_game_play_text(self.0, c(text).as_ptr()) };
            assert!(result >= 0, "{text} gives {result} in {}", self.fen());
        }
        self
    }

    /// Plays a random move, if there is one.
    pub fn play_any(&self, random: &mut fastrand::Rng) -> Option<chess_move> {
        let mv = random.choice(self.legal_moves())?;
        assert!(chess_game_play(self.0, mv) >= 0);
        Some(mv)
    }

    pub fn parse(&self, text: impl Into<Vec<u8>>) -> i32 {
        unsafe { chess_game_parse_move(self.0, c(text).as_ptr()) }
    }

    pub fn fen(&self) -> String {
        text!(chess_game_fen(self.0)).unwrap()
    }

    pub fn san(&self, mv: chess_move) -> Result<String, i32> {
        text!(chess_game_san(self.0, mv))
    }

    pub fn long_algebraic(&self, mv: chess_move) -> Result<String, i32> {
        text!(chess_game_long_algebraic(self.0, mv))
    }

    pub fn explain(&self, mv: chess_move) -> String {
        text!(chess_game_explain(self.0, mv)).unwrap()
    }

    /// In ascending order.
    pub fn legal_moves(&self) -> Vec<chess_move> {
        let mut moves = list!(chess_game_legal_moves(self.0)).unwrap();
        moves.sort();
        moves
    }

    pub fn history(&self) -> Vec<chess_move> {
        list!(chess_game_history(self.0)).unwrap()
    }

    pub fn set_tag(&self, name: impl Into<Vec<u8>>, value: impl Into<Vec<u8>>) -> i32 {
        unsafe { chess_game_set_tag(self.0, c(name).as_ptr(), c(value).as_ptr()) }
    }

    pub fn tags(&self) -> Vec<(String, String)> {
        let tag = |at| {
            let name = text!(chess_game_tag_name(self.0, at)).unwrap();
            let value = text!(chess_game_tag_value(self.0, at));
            assert_eq!(text!(chess_game_tag(self.0, c(&*name).as_ptr())), value);
            (name, value.unwrap())
        };
        (0..chess_game_tag_count(self.0)).map(tag).collect()
    }

    pub fn hash(&self) -> u64 {
        let mut hash = 0;
        assert_eq!(unsafe { chess_game_hash(self.0, &mut hash) }, 0);
        hash
    }

    pub fn position(&self) -> Vec<u8> {
        list!(chess_game_position(self.0)).unwrap()
    }

    pub fn from_position(bytes: &[u8]) -> Result<Game, i32> {
        Game::adopt(unsafe { chess_game_create_from_position(bytes.as_ptr(), bytes.len() as i32) })
    }

    pub fn save(&self) -> Vec<u8> {
        list!(chess_game_save(self.0)).unwrap()
    }

    pub fn restore(bytes: &[u8]) -> Result<Game, i32> {
        Game::adopt(unsafe { chess_game_restore(bytes.as_ptr(), bytes.len() as i32) })
    }

    /// The status and the ending.
    pub fn outcome(&self) -> (i32, i32) {
        (chess_game_status(self.0), chess_game_ending(self.0))
    }

    /// All that the queries say about the current point.
    pub fn snapshot(&self) -> impl PartialEq + std::fmt::Debug + use<> {
        let getters = [
            chess_game_turn,
            chess_game_repetitions,
            chess_game_rules,
            chess_game_draw_policy,
            chess_game_draw_offer,
            chess_game_ply,
        ];
        let numbers = getters.map(|get| get(self.0));
        (
            self.fen(),
            self.legal_moves(),
            self.history(),
            self.outcome(),
            numbers,
            self.hash(),
            self.tags(),
        )
    }
}
