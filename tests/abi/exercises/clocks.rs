//! A timed game, saved and restored at each step, against clocks that tick a millisecond at a time.

use super::dice::Dice;
use super::parsers::check_copies;
use crate::host::*;

#[derive(Clone, Copy)]
struct Stage {
    moves: Option<i32>,
    time: i64,
    suffix: &'static str,
    bonus: i64,
}

#[derive(Clone)]
struct Side {
    stages: Vec<Stage>,
    /// The moves made in the first of them.
    made: i32,
    left: i64,
}

#[derive(Clone)]
struct Turn {
    sides: [Side; 2],
    thought: i64,
}

impl Dice<'_> {
    fn side(&mut self) -> Side {
        let count = 1 + self.below(3);
        let stage = |at| Stage {
            moves: Some(self.below(4) + i32::from(at < count)).filter(|&moves| moves > 0),
            time: (20 + self.below(200)).into(),
            suffix: self.pick(&["", "d", "b"]).unwrap(),
            bonus: self.below(12).into(),
        };
        let stages: Vec<_> = (1..=count).map(stage).collect();
        Side { left: stages[0].time, stages, made: 0 }
    }
}

impl Side {
    fn text(&self) -> String {
        let stage = |&Stage { moves, time, suffix, bonus }| {
            let moves = moves.map_or(String::new(), |moves| format!("{moves}/"));
            format!("{moves}0.{time:03}+0.{bonus:03}{suffix}")
        };
        self.stages.iter().map(stage).collect::<Vec<_>>().join(":")
    }
}

impl Turn {
    fn is_waiting(&self, mover: usize) -> bool {
        let stage = self.sides[mover].stages[0];
        stage.suffix == "d" && self.thought < stage.bonus
    }

    fn has_fallen(&self, mover: usize) -> bool {
        self.sides[mover].left == 0 && !self.is_waiting(mover)
    }

    fn tick(&mut self, mover: usize) {
        self.sides[mover].left -= i64::from(!self.is_waiting(mover));
        self.thought += 1;
    }

    fn after_move(&self, mover: usize, is_started: bool, is_per_move: bool) -> Turn {
        let mut sides = self.sides.clone();
        let (side, stage) = (&mut sides[mover], self.sides[mover].stages[0]);
        let mut earned = match stage.suffix {
            "" => stage.bonus,
            "b" => stage.bonus.min(self.thought),
            _ => 0,
        };
        side.made += 1;
        if Some(side.made) == stage.moves {
            side.stages.drain(..usize::from(side.stages.len() > 1));
            (earned, side.made) = (earned + side.stages[0].time, 0);
        }
        if is_started {
            side.left = earned + if is_per_move { 0 } else { side.left };
        }
        Turn { sides, thought: 0 }
    }
}

struct Session {
    game: Game,
    /// Each turn as it began, with any time that was added, and as it is now.
    turns: Vec<(Turn, Turn)>,
    clocks: Vec<i64>,
    is_per_move: [bool; 2],
    is_started: bool,
    is_running: bool,
    now: i64,
}

pub fn run(input: &[u8]) {
    let dice = &mut Dice(input);
    let sides = [dice.side(), dice.side()];
    let game = Game::timed(&format!("{}|{}", sides[0].text(), sides[1].text()));
    let is_per_move =
        sides.each_ref().map(|it| it.stages.len() == 1 && it.stages[0].moves == Some(1));
    let first = Turn { sides, thought: 0 };
    let (turns, clocks, now) = (vec![(first.clone(), first)], vec![], -50);
    let mut session =
        Session { game, turns, clocks, is_per_move, is_started: false, is_running: false, now };
    while !dice.0.is_empty() {
        session.step(dice);
        session.game = session.game.reloaded();
        session.compare();
    }
    check_copies(&session.game);
    let read = Game::from_pgn(&session.game.pgn());
    assert!((1..=session.ply() as i32).all(|ply| read.clock_at(ply) == session.game.clock_at(ply)));
}

impl Session {
    fn ply(&self) -> usize {
        chess_game_ply(self.game.0) as usize
    }

    fn is_ticking(&self) -> bool {
        self.is_running && chess_game_status(self.game.0) == CHESS_STATUS_IN_PROGRESS
    }

    fn step(&mut self, dice: &mut Dice<'_>) {
        let game = self.game.0;
        match dice.below(16) {
            0..5 => self.wait(i64::from(dice.below(40)) - 4),
            5..10 => self.play(dice),
            10 => _ = chess_game_undo(game),
            11 => _ = chess_game_redo(game),
            12 => {
                assert_eq!(chess_game_start_clock(game, self.now), 0);
                (self.is_started, self.is_running) = (true, true);
            }
            13 => {
                self.wait(0);
                assert!(chess_game_pause_clock(game, self.now) >= 0);
                self.is_running = false;
            }
            14 => self.add_time(dice.below(2), i64::from(dice.below(100)) - 30),
            _ => _ = chess_game_reopen(game),
        }
    }

    fn wait(&mut self, time: i64) {
        let (ply, is_charged) = (self.ply(), self.is_ticking() && time >= 0);
        let (turn, ending) = (&mut self.turns[ply].1, chess_game_ending(self.game.0));
        for _ in 0..time {
            if is_charged && !turn.has_fallen(ply % 2) {
                turn.tick(ply % 2);
            }
        }
        let falls = is_charged && turn.has_fallen(ply % 2);
        let status = chess_game_set_time(self.game.0, self.now + time);
        assert_eq!(
            self.game.outcome(),
            (status, if falls { CHESS_ENDING_TIMEOUT } else { ending })
        );
        self.now += time.max(0);
    }

    fn play(&mut self, dice: &mut Dice<'_>) {
        let (first, ahead) = (self.ply(), Game(chess_game_clone(self.game.0)));
        let moves: Vec<_> = (0..1 + dice.below(4) / 3)
            .map_while(|_| {
                dice.pick(&ahead.legal_moves()).inspect(|&mv| _ = chess_game_play(ahead.0, mv))
            })
            .collect();
        let played = match moves[..] {
            [mv] => chess_game_play(self.game.0, mv),
            _ => unsafe {
                chess_game_play_moves(self.game.0, moves.as_ptr(), moves.len() as i32, &mut 0)
            },
        };
        assert!(played >= 0);
        for ply in first..self.ply() {
            self.turns.truncate(ply + 1);
            self.clocks.truncate(ply);
            let (began, current) = &mut self.turns[ply];
            let next = current.after_move(ply % 2, self.is_started, self.is_per_move[ply % 2]);
            *current = began.clone();
            self.clocks.push(next.sides[ply % 2].left);
            self.turns.push((next.clone(), next));
        }
    }

    fn add_time(&mut self, color: i32, time: i64) {
        let ply = self.ply();
        assert_eq!(chess_game_add_time(self.game.0, color, time), 0);
        let (began, current) = &mut self.turns[ply];
        let time = time.max(-current.sides[color as usize].left);
        [began, current].into_iter().for_each(|turn| turn.sides[color as usize].left += time);
    }

    fn compare(&self) {
        let (ply, mut deadline) = (self.ply(), self.now);
        let mut turn = self.turns[ply].1.clone();
        assert_eq!(self.game.times(), turn.sides.each_ref().map(|side| side.left));
        while !turn.has_fallen(ply % 2) {
            turn.tick(ply % 2);
            deadline += 1;
        }
        assert_eq!(self.game.deadline().ok(), self.is_ticking().then_some(deadline));
        let recorded = ply.checked_sub(1).map(|last| self.clocks[last]);
        assert_eq!(self.game.clock_at(ply as i32), recorded.filter(|_| self.is_started));
    }
}
