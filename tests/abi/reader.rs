//! What a host writes around a PGN reader.

use std::ops::Range;

use crate::host::*;

pub struct Reader(pub chess_reader);

impl Drop for Reader {
    fn drop(&mut self) {
        assert_eq!(chess_reader_free(self.0), 0);
    }
}

/// A game or its error, and its bytes in the input.
pub type Item = (Result<Game, (i32, String)>, Range<usize>);

impl Reader {
    pub fn new() -> Reader {
        Reader(chess_reader_create())
    }

    pub fn of(bytes: impl AsRef<[u8]>) -> Reader {
        let reader = Reader::new();
        assert_eq!((reader.feed(bytes.as_ref()), chess_reader_finish(reader.0)), (0, 0));
        reader
    }

    pub fn feed(&self, bytes: &[u8]) -> i32 {
        unsafe { chess_reader_feed(self.0, bytes.as_ptr(), bytes.len() as i32) }
    }

    pub fn bytes(&self) -> Range<usize> {
        chess_reader_game_start(self.0) as usize..chess_reader_game_end(self.0) as usize
    }

    /// What can be read without more input.
    pub fn drain(&self) -> Vec<Item> {
        let next = || match chess_reader_next(self.0) {
            0 => None,
            error if error == i64::from(CHESS_ERROR_NEED_INPUT) => None,
            game => {
                let explained = |error| (error, text!(chess_reader_error(self.0)).unwrap());
                Some((Game::adopt(game).map_err(explained), self.bytes()))
            }
        };
        std::iter::from_fn(next).collect()
    }
}

pub fn read_in_pieces<'a>(pieces: impl Iterator<Item = &'a [u8]>) -> Vec<Item> {
    feed_pieces(Reader::new(), pieces)
}

pub fn feed_pieces<'a>(reader: Reader, pieces: impl Iterator<Item = &'a [u8]>) -> Vec<Item> {
    let mut items = Vec::new();
    for piece in pieces {
        assert_eq!(reader.feed(piece), 0);
        items.extend(reader.drain());
    }
    chess_reader_finish(reader.0);
    items.extend(reader.drain());
    items
}

/// Each game's movetext as the library writes it, on one line, or its error's name.
pub fn summaries(items: &[Item]) -> Vec<String> {
    let summary = |item: &Item| match &item.0 {
        Ok(game) => game.movetext(),
        Err((error, _)) => static_text(chess_error_name(*error))["CHESS_ERROR_".len()..].into(),
    };
    items.iter().map(summary).collect()
}

/// All that was read, in a form that can be compared.
pub fn contents(items: &[Item]) -> impl PartialEq + std::fmt::Debug + use<> {
    let content = |(game, bytes): &Item| {
        let game = game.as_ref().map(|game| (game.save(), game.warnings()));
        (game.map_err(Clone::clone), bytes.clone())
    };
    items.iter().map(content).collect::<Vec<_>>()
}

/// Reads some input whole, and checks that a byte at a time gives the same.
pub fn read(bytes: impl AsRef<[u8]>) -> Vec<Item> {
    read_with(bytes, |_| 0)
}

/// [`read`], with a setting.
pub fn read_with(bytes: impl AsRef<[u8]>, set: impl Fn(chess_reader) -> i32) -> Vec<Item> {
    let (whole, fed) = (Reader::of(&bytes), Reader::new());
    assert_eq!((set(whole.0), set(fed.0)), (0, 0));
    let items = whole.drain();
    assert_eq!(contents(&feed_pieces(fed, bytes.as_ref().chunks(1))), contents(&items));
    items
}

#[track_caller]
pub fn assert_games(input: impl AsRef<[u8]>, wanted: &[&str]) {
    assert_eq!(summaries(&read(&input)), wanted, "{}", input.as_ref().escape_ascii());
}

impl Game {
    pub fn from_pgn(pgn: &str) -> Game {
        let game = Game::adopt(unsafe { chess_game_create_from_pgn(c(pgn).as_ptr()) });
        game.unwrap_or_else(|_| panic!("{:?}", text!(chess_explain_pgn(c(pgn).as_ptr()))))
    }

    pub fn pgn(&self) -> String {
        text!(chess_game_pgn(self.0)).unwrap()
    }

    pub fn movetext(&self) -> String {
        movetext_of(&self.pgn())
    }

    pub fn export(&self, scope: i32, detail: i32) -> String {
        text!(chess_game_export_pgn(self.0, scope, detail)).unwrap()
    }

    /// A study that is at the end of its main line.
    pub fn study(pgn: &str) -> Game {
        let game = Game::from_pgn(pgn);
        assert_eq!(chess_game_set_mode(game.0, CHESS_MODE_STUDY), 0);
        game
    }

    /// The current line and ply.
    pub fn point(&self) -> (i32, i32) {
        (chess_game_line(self.0), chess_game_ply(self.0))
    }

    /// Each node's numbers, and its SAN.
    pub fn nodes(&self, line: i32) -> Vec<([i32; CHESS_NODE_SIZE as usize], String)> {
        let numbers = list!(chess_game_nodes(self.0, line)).unwrap();
        let texts = text!(chess_game_nodes_san(self.0, line)).unwrap();
        let (rows, texts) = (numbers.as_chunks().0, texts.split_whitespace().map(String::from));
        assert_eq!(rows.len(), texts.clone().count());
        rows.iter().copied().zip(texts).collect()
    }

    /// Each node's ply, move and depth.
    pub fn moves_of_tree(&self) -> Vec<[i32; 3]> {
        let fields = [CHESS_NODE_PLY, CHESS_NODE_MOVE, CHESS_NODE_DEPTH];
        self.nodes(CHESS_WHOLE_TREE).iter().map(|it| fields.map(|at| it.0[at as usize])).collect()
    }

    pub fn set_prose(&self, line: i32, ply: i32, text: &str) -> i32 {
        unsafe { chess_game_set_prose(self.0, line, ply, c(text).as_ptr()) }
    }

    pub fn set_prose_before(&self, line: i32, ply: i32, text: &str) -> i32 {
        unsafe { chess_game_set_prose_before(self.0, line, ply, c(text).as_ptr()) }
    }

    /// Each as `line:column: reason`.
    pub fn warnings(&self) -> Vec<String> {
        let warning = |at| {
            let place =
                [chess_game_warning_line, chess_game_warning_column].map(|get| get(self.0, at));
            let reason = text!(chess_game_warning_reason(self.0, at)).unwrap();
            format!("{}:{}: {reason}", place[0], place[1])
        };
        (0..chess_game_warning_count(self.0)).map(warning).collect()
    }

    pub fn comment(&self, line: i32, ply: i32) -> Result<String, i32> {
        text!(chess_game_comment(self.0, line, ply))
    }

    pub fn set_comment(&self, line: i32, ply: i32, text: &str) -> i32 {
        unsafe { chess_game_set_comment(self.0, line, ply, c(text).as_ptr()) }
    }

    pub fn set_nags(&self, line: i32, ply: i32, nags: &[i32]) -> i32 {
        unsafe { chess_game_set_nags(self.0, line, ply, nags.as_ptr(), nags.len() as i32) }
    }

    pub fn add_variation(&self, line: i32, ply: i32, moves: &[chess_move]) -> i32 {
        unsafe { chess_game_add_variation(self.0, line, ply, moves.as_ptr(), moves.len() as i32) }
    }
}

/// On one line.
pub fn movetext_of(pgn: &str) -> String {
    pgn.split_once("\n\n").unwrap().1.split_ascii_whitespace().collect::<Vec<_>>().join(" ")
}
