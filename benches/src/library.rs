//! libchess as a host gets it: a shared library, called through function pointers.

use std::error::Error;
use std::ffi::{CStr, CString, c_char};
use std::ptr;

macro_rules! library {
    ($($name:ident: $type:ty,)*) => {
        pub struct Library {
            $(pub $name: $type,)*
        }

        impl Library {
            pub fn open(path: &str) -> Result<Library, Box<dyn Error>> {
                // SAFETY: the file is libchess, the types are those of chess.h, and the library is
                // never unloaded.
                unsafe {
                    let file = Box::leak(Box::new(libloading::Library::new(path)?));
                    Ok(Library { $($name: *file.get(concat!("chess_", stringify!($name)))?,)* })
                }
            }
        }
    };
}

library! {
    cpu_path: extern "C" fn() -> *const c_char,
    game_create: extern "C" fn(i32) -> i64,
    game_create_from_fen: unsafe extern "C" fn(i32, *const c_char) -> i64,
    game_load_fen: unsafe extern "C" fn(i64, *const c_char) -> i32,
    game_clone: extern "C" fn(i64) -> i64,
    game_set_draw_policy: extern "C" fn(i64, i32) -> i32,
    game_play: extern "C" fn(i64, i32) -> i32,
    game_play_moves: unsafe extern "C" fn(i64, *const i32, i32, *mut i32) -> i32,
    game_status: extern "C" fn(i64) -> i32,
    game_legal_moves: unsafe extern "C" fn(i64, *mut i32, i32) -> i32,
    game_perft: extern "C" fn(i64, i32) -> i64,
    game_side_to_move: extern "C" fn(i64) -> i32,
    game_repetitions: extern "C" fn(i64) -> i32,
    game_ply: extern "C" fn(i64) -> i32,
    game_fen: unsafe extern "C" fn(i64, *mut c_char, i32) -> i32,
    game_tag_count: extern "C" fn(i64) -> i32,
    game_tag_name: unsafe extern "C" fn(i64, i32, *mut c_char, i32) -> i32,
    game_tag: unsafe extern "C" fn(i64, *const c_char, *mut c_char, i32) -> i32,
    game_comment: unsafe extern "C" fn(i64, i32, i32, *mut c_char, i32) -> i32,
    game_set_comment: unsafe extern "C" fn(i64, i32, i32, *const c_char) -> i32,
    game_history_san: unsafe extern "C" fn(i64, *mut c_char, i32) -> i32,
    game_san_at: unsafe extern "C" fn(i64, i32, *mut c_char, i32) -> i32,
    game_add_variation: unsafe extern "C" fn(i64, i32, i32, *const i32, i32) -> i32,
    game_extend_variation: extern "C" fn(i64, i32, i32) -> i32,
    game_set_mode: extern "C" fn(i64, i32) -> i32,
    game_go_to_line: extern "C" fn(i64, i32, i32) -> i32,
    game_merge: extern "C" fn(i64, i64) -> i32,
    game_nodes: unsafe extern "C" fn(i64, i32, *mut i32, i32) -> i32,
    game_nodes_san: unsafe extern "C" fn(i64, i32, *mut c_char, i32) -> i32,
    game_create_from_pgn: unsafe extern "C" fn(*const c_char) -> i64,
    game_pgn: unsafe extern "C" fn(i64, *mut c_char, i32) -> i32,
    game_save: unsafe extern "C" fn(i64, *mut u8, i32) -> i32,
    game_restore: unsafe extern "C" fn(*const u8, i32) -> i64,
    game_flag_fall: extern "C" fn(i64, i32) -> i32,
    game_set_time_control: unsafe extern "C" fn(i64, *const c_char) -> i32,
    game_start_clock: extern "C" fn(i64, i64) -> i32,
    game_set_time: extern "C" fn(i64, i64) -> i32,
    game_free: extern "C" fn(i64) -> i32,
    game_can_win: extern "C" fn(i64, i32, i64) -> i32,
    batch_create: extern "C" fn() -> i64,
    batch_add_game: extern "C" fn(i64, i64, i32) -> i32,
    batch_step: unsafe extern "C" fn(i64, *const i32, i32, *mut i32) -> i32,
    batch_free: extern "C" fn(i64) -> i32,
    move_index: extern "C" fn(i32) -> i32,
    book_create_from_bytes: unsafe extern "C" fn(*const u8, i32) -> i64,
    book_prune: extern "C" fn(i64, i32) -> i32,
    book_free: extern "C" fn(i64) -> i32,
    openings_create: extern "C" fn() -> i64,
    openings_add_bytes: unsafe extern "C" fn(i64, *const u8, i32) -> i32,
    openings_free: extern "C" fn(i64) -> i32,
    reader_add_filter: unsafe extern "C" fn(i64, *const c_char, i32, *const *const c_char, i32) -> i32,
    reader_set_rows: extern "C" fn(i64, i32) -> i32,
    reader_add_column: unsafe extern "C" fn(i64, *const c_char) -> i32,
    reader_read_rows: extern "C" fn(i64, i32) -> i32,
    reader_row_count: extern "C" fn(i64) -> i32,
    reader_create: extern "C" fn() -> i64,
    reader_feed: unsafe extern "C" fn(i64, *const u8, i32) -> i32,
    reader_finish: extern "C" fn(i64) -> i32,
    reader_next: extern "C" fn(i64) -> i64,
    reader_error: unsafe extern "C" fn(i64, *mut c_char, i32) -> i32,
    reader_free: extern "C" fn(i64) -> i32,
}

/// What a function writes into a buffer of some capacity.
pub fn text(write: impl Fn(*mut c_char, i32) -> i32) -> String {
    let length = write(ptr::null_mut(), 0);
    let mut bytes = vec![0u8; usize::try_from(length).expect("the call succeeds") + 1];
    write(bytes.as_mut_ptr().cast(), length + 1);
    bytes.pop();
    String::from_utf8(bytes).expect("text is UTF-8")
}

/// What a function lists into an array of some capacity.
pub fn list<T: Clone + Default>(write: impl Fn(*mut T, i32) -> i32) -> Vec<T> {
    let length = write(ptr::null_mut(), 0);
    let mut items = vec![T::default(); usize::try_from(length).expect("the call succeeds")];
    write(items.as_mut_ptr(), length);
    items
}

impl Library {
    pub fn save_and_restore(&self, game: i64) {
        // SAFETY: the buffer has its capacity, and then its length.
        let restored = unsafe {
            let bytes = list(|bytes, capacity| (self.game_save)(game, bytes, capacity));
            (self.game_restore)(bytes.as_ptr(), bytes.len() as i32)
        };
        assert_eq!((self.game_free)(restored), 0);
    }

    pub fn cpu_path(&self) -> String {
        // SAFETY: the function returns a static C string.
        unsafe { CStr::from_ptr((self.cpu_path)()) }.to_string_lossy().into()
    }

    /// A standard game that no draw has ended.
    pub fn game_at(&self, fen: &str) -> i64 {
        self.game_under(0, fen)
    }

    pub fn game_under(&self, rules: i32, fen: &str) -> i64 {
        let fen = CString::new(fen).expect("a FEN has no NUL");
        // SAFETY: `fen` is a C string.
        let game = unsafe { (self.game_create_from_fen)(rules, fen.as_ptr()) };
        assert_eq!((self.game_set_draw_policy)(game, 2), 0, "{fen:?} is refused");
        game
    }
}
