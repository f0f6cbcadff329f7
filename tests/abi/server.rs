//! What a server writes around the ABI.

use crate::host::*;

impl Game {
    pub fn timed(control: &str) -> Game {
        let game = Game::new(CHESS_RULES_STANDARD);
        assert_eq!(game.set_time_control(control), 0, "{control}");
        game
    }

    pub fn set_time_control(&self, control: &str) -> i32 {
        unsafe { chess_game_set_time_control(self.0, c(control).as_ptr()) }
    }

    /// White's and Black's.
    pub fn times(&self) -> [i64; 2] {
        [CHESS_WHITE, CHESS_BLACK].map(|color| chess_game_time_left(self.0, color))
    }

    pub fn deadline(&self) -> Result<i64, i32> {
        let mut time = 0;
        let result = unsafe { chess_game_deadline(self.0, &mut time) };
        if result == 0 { Ok(time) } else { Err(result) }
    }

    /// The mover's time after the move that leads to a ply of the main line.
    pub fn clock_at(&self, ply: i32) -> Option<i64> {
        let mut time = 0;
        let result = unsafe { chess_game_metric(self.0, 0, ply, CHESS_METRIC_CLOCK, &mut time) };
        (result == 0).then_some(time)
    }

    pub fn helpmate(&self, color: i32, max_nodes: i64) -> Result<Vec<chess_move>, i32> {
        let mut moves = vec![0; 4096];
        let count =
            unsafe { chess_game_helpmate(self.0, color, max_nodes, moves.as_mut_ptr(), 4096) };
        moves.truncate(usize::try_from(count).map_err(|_| count)?);
        Ok(moves)
    }

    /// A tag as the game's PGN has it.
    pub fn written_tag(&self, name: &str) -> Option<String> {
        let (pgn, start) = (self.pgn(), format!("[{name} \""));
        pgn.lines().find_map(|line| Some(line.strip_prefix(&start)?.strip_suffix("\"]")?.into()))
    }

    /// The game as it comes back from a save.
    pub fn reloaded(&self) -> Game {
        let restored = Game::restore(&self.save()).unwrap();
        assert_eq!(restored.save(), self.save());
        restored
    }
}
