//! A few handles of each kind. Each is made when it is first needed, with something in it.

use std::sync::LazyLock;

use super::dice::Dice;
use super::parsers::check_copies;
use super::samples::numbered_position;
use crate::host::*;

const KINDS: [(&str, extern "C" fn(i64) -> i32); 8] = [
    ("chess_game", chess_game_free),
    ("chess_reader", chess_reader_free),
    ("chess_batch", chess_batch_free),
    ("chess_book", chess_book_free),
    ("chess_openings", chess_openings_free),
    ("chess_tablebase", chess_tablebase_free),
    ("chess_search", chess_search_free),
    ("chess_player", chess_player_free),
];

/// Its wrong move number gives it a warning.
pub const RECORD: &str = "[White \"A\"][WhiteElo \"9\"][Date \"2020.02.29\"] {a} 1. e4 $1 \
    {b [%clk 0:01:00][%cal Ge2e4][%eval 0.3,9]} (1. d4 d5 (1... f5)) (1. c4) {c} d5 7. exd5 Nf6 *\n";
pub const OPENINGS: &[u8] = include_bytes!("../../data/openings.tsv");
pub const TABLE: &[u8] = include_bytes!("../../data/syzygy/KRvK.rtbw");
const DTZ_TABLE: &[u8] = include_bytes!("../../data/syzygy/KRvK.rtbz");

/// Every search has this limit, so that it ends soon.
const NODES: i64 = 30;

#[derive(Default)]
pub struct Handles([[i64; 2]; KINDS.len()]);

pub fn kind_of(c_type: &str) -> Option<usize> {
    KINDS.iter().position(|kind| kind.0 == c_type)
}

impl Handles {
    /// Most often the first of its kind, so that calls build on one another.
    pub fn pick(&mut self, c_type: &str, dice: &mut Dice<'_>) -> i64 {
        let (kind, place) = (kind_of(c_type).unwrap(), dice.below(4) as usize / 3);
        if self.0[kind][place] <= 0 {
            self.0[kind][place] = self.make(c_type, dice);
        }
        if c_type == "chess_player" {
            assert_eq!(chess_player_set_max_nodes(self.0[kind][place], NODES), 0);
        }
        self.0[kind][place]
    }

    pub fn keep(&mut self, kind: usize, handle: i64, dice: &mut Dice<'_>) {
        let old = std::mem::replace(&mut self.0[kind][dice.below(2) as usize], handle);
        release(kind, old);
    }

    pub fn forget(&mut self, handle: i64) {
        self.0.as_flattened_mut().iter_mut().filter(|it| **it == handle).for_each(|it| *it = 0);
    }

    /// The game that most calls have used must also survive PGN, which is slow to check.
    pub fn release_all(mut self) {
        if let Ok(game) = Game::adopt(std::mem::take(&mut self.0[0][0])) {
            check_copies(&game);
        }
        for (kind, handles) in self.0.into_iter().enumerate() {
            handles.into_iter().for_each(|handle| release(kind, handle));
        }
    }

    fn make(&mut self, c_type: &str, dice: &mut Dice<'_>) -> i64 {
        let filled = |handle: i64, fill: &mut dyn FnMut(i64) -> i32| {
            assert_eq!(fill(handle), 0);
            handle
        };
        match c_type {
            "chess_game" => game(dice),
            "chess_reader" => reader(dice),
            "chess_player" => filled(chess_player_create(1 + dice.below(5)), &mut |player| {
                assert_eq!(chess_player_set_max_nodes(player, NODES), 0);
                let is_prepared = dice.below(8) == 7;
                if is_prepared { chess_player_prepare(player, Game::at(START).0, 0) } else { 0 }
            }),
            "chess_search" => chess_player_start(
                self.pick("chess_player", dice),
                self.pick("chess_game", dice),
                0,
            ),
            "chess_batch" => filled(chess_batch_create(), &mut |batch| {
                chess_batch_add_game(batch, self.pick("chess_game", dice), 1)
            }),
            "chess_book" => filled(chess_book_create(), &mut |book| {
                chess_book_add_game(book, Game::at(START).play("e4 e5").0, 9)
            }),
            "chess_openings" => filled(chess_openings_create(), &mut |openings| unsafe {
                chess_openings_add_bytes(openings, OPENINGS.as_ptr(), OPENINGS.len() as i32)
            }),
            _ => filled(chess_tablebase_create(), &mut |tables| unsafe {
                chess_tablebase_add_bytes(tables, c"KRvK.rtbw".as_ptr(), TABLE.as_ptr(), 80)
                    + chess_tablebase_add_bytes(
                        tables,
                        c"KRvK.rtbz".as_ptr(),
                        DTZ_TABLE.as_ptr(),
                        80,
                    )
            }),
        }
    }
}

fn game(dice: &mut Dice<'_>) -> chess_game {
    static READ: LazyLock<Game> = LazyLock::new(|| Game::from_pgn(RECORD));
    let game = match dice.below(8) {
        0..3 => Game(chess_game_clone(READ.0)),
        3 => Game::new(dice.pick(&RULE_SETS).unwrap()),
        4 => Game::at("7k/8/8/8/8/8/8/KR6 w - - 99 70"),
        _ => numbered_position(dice.below(256) as usize),
    };
    let features = dice.below(16);
    assert_eq!(chess_game_set_mode(game.0, features & 1), 0);
    if features & 2 != 0 {
        assert_eq!([game.set_time_control("2/1+0.1:1"), chess_game_start_clock(game.0, 0)], [0; 2]);
    }
    if features & 12 == 12 {
        assert_eq!(chess_game_track_revisions(game.0), 0);
    }
    std::mem::ManuallyDrop::new(game).0
}

fn reader(dice: &mut Dice<'_>) -> chess_reader {
    let (reader, state) = (chess_reader_create(), dice.below(6));
    let text = format!("{RECORD}e4 e4 *\n{RECORD}");
    unsafe {
        if state > 0 {
            assert_eq!(chess_reader_feed(reader, text.as_ptr(), text.len() as i32), 0);
        }
        match state {
            2 => assert_eq!(chess_reader_peek(reader), 1),
            3 => assert!(chess_reader_skip(reader) == 1 && chess_reader_next(reader) < 0),
            4.. => {
                assert_eq!(
                    chess_reader_finish(reader) + chess_reader_set_rows(reader, state - 4),
                    0
                );
                assert_eq!(chess_reader_add_column(reader, c"san".as_ptr()), 0);
            }
            _ => {}
        }
    }
    reader
}

/// A game must still be sound when it goes.
fn release(kind: usize, handle: i64) {
    match KINDS[kind] {
        _ if handle <= 0 => {}
        ("chess_game", _) => drop(Game(handle).reloaded()),
        (_, free) => assert_eq!(free(handle), 0),
    }
}
