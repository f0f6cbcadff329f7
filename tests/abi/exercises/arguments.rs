//! A value for any parameter of the header, by its name. Most are ones that can succeed.

use super::dice::Dice;
use super::handles::{OPENINGS, RECORD, TABLE};
use super::samples::POSITIONS;
use crate::host::*;

/// What the arguments so far have chosen, which the next ones can fit.
pub struct Context {
    pub function: &'static str,
    pub game: chess_game,
}

impl Dice<'_> {
    pub fn is_hostile(&mut self) -> bool {
        self.below(32) == 31
    }

    pub fn number(&mut self, c_type: &str, name: &str, context: &Context) -> i64 {
        let most = if c_type == "int64_t" { i64::MAX } else { i32::MAX.into() };
        if name != "max_nodes" && self.is_hostile() {
            return self.pick(&[-1, -2, most, most - 255, -most, -most - 1]).unwrap();
        }
        let number = match name {
            "move" => self.any_move(context.game),
            "ply" | "start" if self.below(2) == 0 => chess_game_ply(context.game) - self.below(3),
            "line" => self.pick(&[0, 0, 1, 2, 3, 4, chess_game_line(context.game)]).unwrap(),
            "revision" => return chess_game_revision(context.game),
            "now" | "value" | "remaining" => self.below(256) * self.below(32) - 100,
            "milliseconds" if c_type == "int32_t" => 1000 * self.below(2),
            // A strong player's table is slow to fill, so most are weak.
            "rating" => 600 + self.below(256) * self.below(256) / 29,
            "places" => self.below(5) - 2,
            "error" | "milliseconds" => 100 - self.below(256),
            "ending" => self.pick(&[7, 8, 8, 4, 5, 6, 13, 1]).unwrap(),
            "color" | "wing" | "mode" | "rows" | "style" | "strict" | "enabled" => self.below(2),
            "score_kind" | "mebibytes" | "column" => self.below(2),
            "depth" | "count" | "keep" | "scope" | "detail" | "index" => self.below(3),
            "ply" | "start" | "policy" | "status" | "metric" | "moves_to_go" => self.below(5),
            "piece_type" | "promotion" | "comparison" | "min_weight" | "max_rows" => self.below(8),
            "row" | "col" | "from_row" | "from_col" | "to_row" | "to_col" => self.below(8),
            "rules" => self.below(2) * self.below(11),
            "level" | "piece" => self.below(15),
            "square" | "from" | "to" | "first" | "second" | "parts" => self.below(64),
            _ => self.below(256),
        };
        number.into()
    }

    /// Most often a legal one.
    pub fn any_move(&mut self, game: chess_game) -> chess_move {
        match self.below(8) {
            6 => CHESS_NO_MOVE,
            7 => self.below(128) << 8 | self.below(256),
            _ => {
                let mut moves = list!(chess_game_legal_moves(game)).unwrap_or_default();
                moves.sort();
                self.pick(&moves).unwrap_or_else(|| mv("g1f3"))
            }
        }
    }

    /// Moves that follow one another from the current point.
    fn line(&mut self, game: chess_game) -> Vec<chess_move> {
        let Ok(ahead) = Game::adopt(chess_game_clone(game)) else { return vec![mv("g1f3")] };
        let next = |_| Some(self.any_move(ahead.0)).inspect(|&mv| _ = chess_game_play(ahead.0, mv));
        (0..4).flat_map(next).collect::<Vec<_>>()[..self.below(5) as usize].to_vec()
    }

    pub fn numbers(&mut self, name: &str, context: &Context) -> Vec<i32> {
        let bounds: &[i32] = match name {
            "moves" if self.below(4) == 3 => return vec![mv("g1f3"), mv("g8f6")],
            "moves" => return self.line(context.game),
            "indices" => return vec![chess_move_index(self.any_move(context.game)).max(-1)],
            "pairs" => &[15, 64],
            "triples" => &[6, 64, 64],
            _ => &[256],
        };
        bounds.repeat(self.below(3) as usize).into_iter().map(|it| self.below(it)).collect()
    }

    pub fn data(&mut self, context: &Context) -> Vec<u8> {
        let game = Game::adopt(chess_game_clone(context.game)).unwrap_or_else(|_| Game::at(START));
        let mut bytes = match context.function {
            "chess_game_create_from_position" => game.position(),
            "chess_game_restore" => game.save(),
            "chess_book_create_from_bytes" => include_bytes!("../../data/book.bin").into(),
            "chess_openings_add_bytes" => OPENINGS.into(),
            "chess_tablebase_add_bytes" => TABLE.into(),
            _ => RECORD.into(),
        };
        if self.below(4) == 3 {
            bytes.truncate(self.below(256) as usize);
            bytes.extend(self.bytes(16));
        }
        bytes
    }

    pub fn texts(&mut self, name: &str, context: &Context) -> Vec<Vec<u8>> {
        match name {
            "cells" => {
                let mut cells = vec![vec![]; 64];
                for code in [b"WK".into(), b"BK".into(), self.word("code", context)] {
                    cells[self.below(64) as usize] = code;
                }
                cells
            }
            "texts" => self.line(context.game).into_iter().map(uci_of).collect(),
            _ => (0..self.below(3)).map(|_| self.word(name, context)).collect(),
        }
    }

    pub fn word(&mut self, name: &str, context: &Context) -> Vec<u8> {
        let file = |name: &str| format!("{}/data/{name}", crate::TESTS).into();
        let choices: &[&str] = match (name, context.function) {
            // Only the tests' own files are opened, and none of them is a program.
            ("path", _) => {
                let names = ["book.bin", "openings.tsv", "saves/v2-study.pgn", "none"];
                return file(self.pick(&names).unwrap());
            }
            ("folder", _) => return file("syzygy"),
            _ if self.below(8) == 7 => {
                return self.bytes(24).iter().copied().filter(|&byte| byte != 0).collect();
            }
            ("move_text" | "uci", _)
            | ("text", "chess_game_play_text" | "chess_game_parse_move") => {
                let mv = self.any_move(context.game);
                return text!(chess_game_san(context.game, mv))
                    .ok()
                    .filter(|_| name != "uci")
                    .map_or_else(|| uci_of(mv), Vec::from);
            }
            ("fen" | "fens", _) => &POSITIONS,
            ("pgn", _) => &[RECORD, "e4 e4", "[Variant \"Crazyhouse\"] e4 d5 exd5 Qxd5 @e4 0-1"],
            ("epd", _) => &["k7/8/8/8/8/8/8/KR6 w - - bm Rb7; id \"a\"; pv Rb2 Ka7;", "8 w"],
            ("opcode", _) => &["bm", "id", "pv", "ce"],
            ("operand", _) => &["Rb6", "0:00:01.5", "#-3", "Ge2e4,Ra1a1", "\"]\"", ""],
            ("control", _) => &["1+1", "2/1:1+0.5d", "0.2+1b|1/1", "-"],
            ("label", _) => &["koi8-r", "utf-16le", "shift_jis"],
            ("letters", _) => &["KDTLS"],
            ("code", _) => &["WQ", "BP", "bn", ""],
            ("name", "chess_rules_parse") => &["atomic", "3check"],
            ("name", "chess_square_parse") => &["e4"],
            ("name", "chess_tablebase_add_bytes") => &["KRvK.rtbw", "KQvK.rtbz"],
            ("name", "chess_reader_add_column") => &["fen", "board", "comment", "date", "eval"],
            ("name", function) if function.ends_with("command") => &["clk", "eval", "cal", "a"],
            ("name" | "tag", _) => &[
                "White",
                "WhiteElo",
                "Date",
                "Result",
                "FEN",
                "Variant",
                "TimeControl",
                "Termination",
                "PlyCount",
                "a+",
            ],
            _ => &["A", "9", "2020", "1-0", "adjudication", "é } [%clk 0:00:02]", "a\n\"\\", ""],
        };
        self.pick(choices).unwrap().into()
    }
}

fn uci_of(mv: chess_move) -> Vec<u8> {
    text!(chess_move_uci(mv)).unwrap_or_default().into()
}
