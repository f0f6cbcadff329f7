//! `chess-uci`, as a GUI drives it.

#[path = "abi/mutation.rs"]
mod mutation;

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

struct Engine {
    process: Child,
    output: Lines<BufReader<ChildStdout>>,
}

impl Engine {
    fn start() -> Engine {
        let mut command = Command::new(env!("CARGO_BIN_EXE_chess-uci"));
        let mut process = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let output = BufReader::new(process.stdout.take().unwrap()).lines();
        Engine { process, output }
    }

    /// Sends commands, and returns what comes back, up to the line that starts with `last`.
    fn ask(&mut self, commands: impl AsRef<[u8]>, last: &str) -> String {
        let input = self.process.stdin.as_mut().unwrap();
        input.write_all(&[commands.as_ref(), b"\n"].concat()).unwrap();
        let mut answer = String::new();
        loop {
            let line = self.output.next().expect(&answer).unwrap();
            answer += &line;
            if line.starts_with(last) {
                return answer;
            }
            answer += "\n";
        }
    }

    fn best_move(&mut self, commands: &str) -> String {
        let answer = self.ask(commands, "bestmove");
        answer.lines().last().unwrap().split(' ').nth(1).unwrap().into()
    }

    /// Ends the input, and returns the rest of the output.
    fn finish(&mut self) -> String {
        drop(self.process.stdin.take());
        let rest: Vec<_> = self.output.by_ref().map(Result::unwrap).collect();
        assert!(self.process.wait().unwrap().success());
        rest.join("\n")
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

#[test]
fn it_names_itself_and_takes_each_of_its_options() {
    let mut engine = Engine::start();
    let greeting = engine.ask("uci", "uciok");
    assert!(greeting.starts_with("id name libchess 1."));
    for (name, value) in [
        ("Hash", "2"),
        ("Threads", "2"),
        ("MultiPV", "1"),
        ("UCI_Elo", "2000"),
        ("UCI_LimitStrength", "false"),
        ("OwnBook", "true"),
        ("BookFile", "<empty>"),
        ("SyzygyPath", ""),
        ("Level", "1"),
        ("Ponder", "true"),
        ("UCI_Chess960", "false"),
        ("UCI_Variant", "chess"),
        ("Clear Hash", ""),
    ] {
        assert!(greeting.contains(&format!("option name {name} type ")));
        let command = format!("setoption name {} value {value}\r\nisready", name.to_lowercase());
        assert_eq!(engine.ask(command, "readyok"), "readyok");
    }
    let answer = engine.ask("ucinewgame\nposition startpos moves e2e4\ngo", "bestmove");
    assert!(answer.contains("info depth 1 ") && !answer.contains("info depth 2 "), "{answer}");
}

#[test]
fn it_plays_each_variant_that_it_offers_and_no_other() {
    let mut engine = Engine::start();
    let greeting = engine.ask("uci", "uciok");
    for (variant, position, best) in [
        ("crazyhouse", "fen 6rk/6pp/8/8/8/8/8/K7[Np] b moves P@h2", "N@f7"),
        ("atomic", "startpos moves g1f3 a7a6 f3g5 a6a5", "g5f7"),
        ("antichess", "fen 8/P7/8/8/8/8/8/1r6 w moves a7a8k b1b8", "a8b8"),
        ("3check", "fen 4k3/8/8/8/8/8/8/4K2B w - - 1+3 0 1", "h1c6"),
        ("kingofthehill", "fen 4k3/8/8/8/8/2K5/8/8 w", "c3d4"),
        ("horde", "fen 7k/7P/8/8/8/8/8/8 b", "h8h7"),
        ("racingkings", "fen 8/k7/8/8/8/8/6Q1/7K b", "a7b8"),
    ] {
        assert!(greeting.contains(&format!(" var {variant}")));
        let commands = format!("setoption name UCI_Variant value {variant}\nposition {position}");
        assert_eq!(engine.best_move(&format!("{commands}\ngo depth 2")), best);
    }
    let commands = "setoption name UCI_Variant value suicide\nposition startpos\ngo depth 1";
    assert!(engine.ask(commands, "bestmove").ends_with("bestmove 0000"));
}

#[test]
fn a_variant_castles_onto_the_rook_when_chess960_is_on() {
    let mut engine = Engine::start();
    let go = "position fen 4k3/8/8/8/8/8/8/4K2R w K\ngo depth 1 searchmoves e1h1";
    assert_eq!(engine.best_move(&format!("setoption name UCI_Variant value 3check\n{go}")), "e1g1");
    assert_eq!(engine.best_move(&format!("setoption name UCI_Chess960 value true\n{go}")), "e1h1");
}

#[test]
fn each_limit_ends_a_search() {
    let mut engine = Engine::start();
    assert!(engine.ask("go depth 3", "bestmove").contains("info depth 3 score cp "));
    assert!(engine.ask("go nodes 1234", "bestmove").contains(" nodes 1234 "));
    for limit in ["movetime 5", "wtime 100 btime 99999999 winc 1 movestogo 3", "wtime -5 btime 0"] {
        assert_eq!(engine.best_move(&format!("go {limit}")).len(), 4);
    }
    let answer =
        engine.ask("position fen 5r1k/6pp/7N/3Q4/8/8/8/6K1 w - - 0 1\ngo mate 2", "bestmove");
    assert!(
        answer.contains("score mate 2 ") && answer.ends_with("bestmove d5g8 ponder f8g8"),
        "{answer}"
    );
}

#[test]
fn an_infinite_search_answers_only_when_stopped() {
    let mut engine = Engine::start();
    engine.ask("position fen 6k1/5ppp/8/8/8/8/8/R3K3 w\ngo infinite", "info depth 6");
    assert_eq!(engine.ask("isready", "readyok"), "readyok");
    assert_eq!(engine.best_move("stop"), "a1a8");
    assert_eq!(engine.best_move("position startpos\ngo infinite\nstop").len(), 4);
    assert_eq!(engine.ask("stop\nponderhit\nisready", "readyok"), "readyok");
}

#[test]
fn pondering_ends_in_one_answer_on_a_hit_or_a_stop() {
    let mut engine = Engine::start();
    for end in ["ponderhit", "stop"] {
        assert!(!engine.ask("go ponder wtime 0 btime 0", "info depth 3").contains("bestmove"));
        assert_eq!(engine.best_move(end).len(), 4);
    }
    assert_eq!(engine.finish(), "");
}

#[test]
fn a_finished_position_has_a_score_and_waits_like_any_other() {
    let mut engine = Engine::start();
    for (fen, score) in [("k7/1Q6/1K6/8/8/8/8/8 b", "mate 0"), ("k7/2Q5/1K6/8/8/8/8/8 b", "cp 0")] {
        for (go, end) in [("infinite", "stop"), ("ponder", "stop"), ("ponder", "ponderhit")] {
            let answer = engine.ask(format!("position fen {fen}\ngo {go}\nisready"), "readyok");
            assert_eq!(answer, format!("info depth 0 score {score}\nreadyok"));
            assert_eq!(engine.ask("isready", "readyok"), "readyok");
            assert_eq!(engine.best_move(end), "0000");
        }
    }
}

#[test]
fn no_command_keeps_stop_and_isready_from_being_heard() {
    let mut engine = Engine::start();
    for go in ["go depth 60", "go infinite", "go ponder movetime 999999"] {
        for command in ["ucinewgame", "setoption name Hash value 1", "position startpos", "uci"] {
            assert!(
                !engine.ask(format!("{go}\n{command}\nisready"), "readyok").contains("bestmove")
            );
            assert_eq!(engine.best_move("stop").len(), 4);
        }
    }
    engine.ask(
        "go depth 60\nposition fen 6k1/5ppp/8/8/8/8/8/R3K3 w\ngo depth 60\nisready",
        "readyok",
    );
    assert_ne!(engine.best_move("stop"), "a1a8");
    assert_eq!(engine.best_move(""), "a1a8");
    assert_eq!(engine.finish(), "");
}

#[test]
fn illegal_searchmoves_are_left_out_and_a_null_move_passes() {
    let mut engine = Engine::start();
    let answer = engine.ask("go searchmoves a1a5 x 0000 h2h3 depth 2", "bestmove");
    assert!(answer.contains("info string searchmoves a1a5: another piece is in the way\n"));
    assert!(answer.contains("\nbestmove h2h3"), "{answer}");
    let position = "position fen 6k1/5ppp/8/8/8/8/8/R3K3 b - - 0 1 moves 0000";
    assert_eq!(engine.best_move(&format!("{position}\rgo depth 2 searchmoves a1b2")), "a1a8");
}

#[test]
fn it_gives_several_lines_and_plays_to_a_rating() {
    let mut engine = Engine::start();
    let answer = engine.ask("setoption name MultiPV value 3\ngo depth 4", "bestmove");
    let last: Vec<_> = answer.lines().rev().take(4).collect();
    for (number, line) in [3, 2, 1].iter().zip(&last[1..]) {
        assert!(line.starts_with("info depth 4 ") && line.contains(&format!(" multipv {number} ")));
    }
    assert_eq!(last[0][9..13], last[3].split_once(" pv ").unwrap().1[..4]);
    let rated = "setoption name UCI_LimitStrength value true\nsetoption name UCI_Elo value 600";
    let answer = engine.ask(format!("{rated}\ngo depth 4"), "bestmove");
    assert!(answer.contains(" multipv 3 ") && !answer.contains("depth 2 "), "{answer}");
    let answer = engine.ask("setoption name UCI_LimitStrength value false\ngo depth 4", "bestmove");
    assert!(answer.contains("depth 4 "));
}

#[test]
fn it_uses_a_book_and_tables() {
    let (mut engine, data) = (Engine::start(), concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data"));
    let book = concat!(env!("CARGO_TARGET_TMPDIR"), "/two  spaces.bin");
    std::fs::copy(format!("{data}/book.bin"), book).unwrap();
    let answer =
        engine.ask(format!("setoption name BookFile value {book}\ngo depth 60"), "bestmove");
    assert!(["e2e4", "d2d4"].iter().any(|mv| answer.ends_with(mv)) && !answer.contains("score"));
    engine.ask("go infinite", "info depth 2");
    engine.best_move("stop");
    assert!(
        engine.ask("setoption name OwnBook value false\ngo depth 1", "bestmove").contains("score")
    );

    let tables =
        format!("setoption name SyzygyPath value {data}/syzygy\nsetoption name Level value 2");
    let go = "position fen 8/8/8/4k3/8/8/8/KR6 w\ngo depth 2";
    assert!(engine.ask(format!("{tables}\n{go}"), "bestmove").contains("score cp 20000"));
}

#[test]
fn castling_is_spelt_as_the_option_says() {
    let mut engine = Engine::start();
    let position = "position fen 4k3/8/8/8/8/8/8/4K2R w K - 0 1";
    assert_eq!(engine.best_move(&format!("{position}\ngo searchmoves e1g1 depth 2")), "e1g1");
    engine.ask("setoption name UCI_Chess960 value true\nisready", "readyok");
    assert_eq!(engine.best_move(&format!("{position}\ngo depth 2 searchmoves e1h1")), "e1h1");
}

#[test]
fn a_game_is_played_on_past_a_draw_that_the_gui_did_not_call() {
    let shuffle = " g1f3 g8f6 f3g1 f6g8".repeat(50);
    assert_ne!(
        Engine::start().best_move(&format!("position startpos moves{shuffle}\ngo depth 2")),
        "0000"
    );
}

#[test]
fn bad_input_is_reported_and_every_go_is_answered() {
    let mut engine = Engine::start();
    for (commands, reason) in [
        ("position startpos moves e2e5\ngo depth 1", "move e2e5: the piece does not move that way"),
        ("position\ngo depth 1", "there is no valid position"),
        ("position fen 8/8\ngo depth 1", "there is no valid position"),
        ("position fen k7/1Q6/1K6/8/8/8/8/8 b\ngo", "there is no legal move"),
        ("position startpos\ngo depth x", "depth needs a whole number"),
    ] {
        let answer = engine.ask(commands, "bestmove");
        assert!(
            answer.contains(&format!("info string {reason}\n")) && answer.ends_with(" 0000"),
            "{answer}"
        );
    }
    for option in [
        "Hash value 0",
        "Hash value x",
        "Level value 11",
        "Ponder value 3",
        "Colour",
        "UCI_Elo value 599",
        "MultiPV value 0",
        "Threads value 257",
        "BookFile value none",
        "SyzygyPath value none",
    ] {
        let answer = engine.ask(format!("setoption name {option}\nisready"), "readyok");
        assert!(answer.starts_with("info string option "), "{answer}");
    }
    assert_eq!(
        engine.ask(b"\xff\n\nwell isready", "readyok"),
        "info string unknown command\nreadyok"
    );
}

#[test]
fn the_end_of_input_lets_a_limited_search_finish_and_quit_does_not() {
    for (commands, wanted) in
        [("go depth 8", "info depth 8 "), ("go", "bestmove"), ("go depth 60\nquit", "bestmove")]
    {
        let mut engine = Engine::start();
        engine.ask(format!("isready\n{commands}"), "readyok");
        assert!(engine.finish().contains(wanted), "{commands}");
    }
}

#[test]
fn it_still_finds_a_mate_after_damaged_commands() {
    let samples = [
        include_str!("data/uci/chess960.txt"),
        include_str!("data/uci/game.txt"),
        include_str!("data/uci/infinite.txt"),
        include_str!("data/uci/ponder.txt"),
    ]
    .map(|script| script.replace("quit", "").into_bytes());
    let puzzle = b"\nstop\nposition fen 7k/8/6K1/8/8/8/8/R7 w\ngo depth 2\n";
    for script in mutation::mutations(&samples).take(120) {
        let mut engine = Engine::start();
        engine.process.stdin.as_mut().unwrap().write_all(&[&script, &puzzle[..]].concat()).unwrap();
        let output = engine.finish();
        assert!(output.ends_with("bestmove a1a8"), "{}\n{output}", script.escape_ascii());
    }
}

#[test]
fn the_library_drives_it_in_chess960_and_in_a_variant_after_a_null_move() {
    use chess::{Game, Mode, Player, Rules, Score};

    let player = Player::open_uci(env!("CARGO_BIN_EXE_chess-uci"), &[]).unwrap();
    player.set_max_depth(Some(3));
    let castling = Game::from_fen(Rules::Chess960, "2rkr3/2p1p3/8/8/8/8/8/RK6 w A").unwrap();
    assert_eq!(player.choose(&castling, None).unwrap().to_string(), "b1a1");
    assert_eq!(player.analysis().score(), Some(Score::Mate(1)));
    let mut study = Game::new(Rules::Atomic);
    study.set_mode(Mode::Study).unwrap();
    for text in ["Nf3", "--", "Ng5", "a6"] {
        study.play_text(text).unwrap();
    }
    assert_eq!(player.choose(&study, None).unwrap().to_string(), "g5f7");
    assert_eq!(player.review(&mut study, None, |_, _| {}), Ok(4));
}
