//! Outside engines, played by a script that misbehaves on request.

use std::process::Command;
use std::time::Duration;
use std::{fs, thread};

use crate::files::{data, scratch};
use crate::host::*;
use crate::player::{Player, wait_for_depth};

struct Engine {
    player: Player,
    log: String,
}

fn open(program: &str, arguments: &[&str]) -> chess_player {
    let texts: Vec<_> = arguments.iter().map(|&text| c(text)).collect();
    let pointers: Vec<_> = texts.iter().map(|text| text.as_ptr()).collect();
    unsafe {
        chess_player_open_uci_with_arguments(
            c(program).as_ptr(),
            pointers.as_ptr(),
            texts.len() as i32,
        )
    }
}

impl Engine {
    fn start(fault: &str) -> Engine {
        let log = format!("{}/a log; $HOME", scratch(&format!("engine-{fault}")));
        let player = open(&data("engine.sh"), &[fault, &log]);
        assert!(player > 0, "{player}");
        Engine { player: Player(player), log }
    }

    fn set(&self, name: &str, value: &str) -> i32 {
        unsafe { chess_player_set_option(self.player.0, c(name).as_ptr(), c(value).as_ptr()) }
    }

    /// The commands that it has got since it was ready, but for `isready`.
    fn commands(&self) -> Vec<String> {
        let log = fs::read_to_string(&self.log).unwrap();
        log.lines().filter(|&line| line != "isready").skip(3).map(String::from).collect()
    }
}

/// Waits until the script and its child have gone. Only the library could reap the script.
fn await_end(log: &str) {
    let log = fs::read_to_string(log).unwrap();
    let (script, child) = log.lines().next().unwrap().split_once(' ').unwrap();
    let exists = |number| {
        Command::new("sh").args(["-c", "kill -0 $0", number]).output().unwrap().status.success()
    };
    let is_zombie =
        || fs::read_to_string(format!("/proc/{child}/stat")).is_ok_and(|it| it.contains(") Z "));
    let is_left = || exists(script) || exists(child) && !is_zombie();
    let has_ended = |_| {
        thread::sleep(Duration::from_millis(5));
        !is_left()
    };
    assert!((0..4000).any(has_ended), "{log}");
}

#[test]
fn an_engine_has_a_name_and_options() {
    let engine = Engine::start("options");
    let player = engine.player.0;
    assert_eq!(text!(chess_player_name(player)).unwrap(), "Pretend Engine 1.0");
    assert_eq!([chess_player_level(player), chess_player_option_count(player)], [0, 6]);
    let option = |index| {
        let name = text!(chess_player_option_name(player, index)).unwrap();
        let value = text!(chess_player_option_value(player, index)).unwrap();
        let range = list!(chess_player_option_range(player, index)).unwrap();
        let choices = text!(chess_player_option_choices(player, index)).unwrap();
        (chess_player_option_type(player, index), format!("{name}={value} {range:?} {choices}"))
    };
    assert_eq!(option(0), (CHESS_OPTION_SPIN, "Hash=16 [1, 64] ".into()));
    assert_eq!(option(2), (CHESS_OPTION_CHECK, "Own Book=false [] ".into()));
    assert_eq!(option(3), (CHESS_OPTION_COMBO, "Style=Very Solid [] Very Solid\nRisky\n".into()));
    assert_eq!(option(4), (CHESS_OPTION_BUTTON, "Clear Hash= [] ".into()));
    assert_eq!(option(5), (CHESS_OPTION_STRING, "Log File= [] ".into()));
    assert_eq!(chess_player_option_type(player, 6), CHESS_ERROR_NOT_FOUND);

    for (name, value) in
        [("style", "RISKY"), ("Clear Hash", ""), ("Log File", "a b"), ("Log File", "")]
    {
        assert_eq!(engine.set(name, value), 0);
    }
    assert_eq!([chess_player_set_table_size(player, 32), chess_player_clear(player)], [0; 2]);
    assert_eq!(option(0).1, "Hash=32 [1, 64] ");
    let sent = ["Style value Risky", "Clear Hash", "Log File value a b", "Log File value <empty>"];
    assert_eq!(engine.commands()[..4], sent.map(|rest| format!("setoption name {rest}")));
    assert_eq!(engine.commands()[4..], ["setoption name Hash value 32", "ucinewgame"]);
}

#[test]
fn no_text_becomes_a_second_command_and_a_refusal_sends_nothing() {
    let engine = Engine::start("refusals");
    let player = engine.player.0;
    for end in ["\n", "\r", "\u{b}", "\u{1a}", "\u{85}", "\u{2028}"] {
        assert_eq!(engine.set("Log File", &format!("a{end}quit")), CHESS_ERROR_BAD_ARGUMENT);
        assert_eq!(engine.set(&format!("Clear Hash{end}quit"), ""), CHESS_ERROR_NOT_FOUND);
    }
    for (name, value) in [("Hash", "65"), ("Hash", "x"), ("Own Book", "1"), ("Style", "Very")] {
        assert_eq!(engine.set(name, value), CHESS_ERROR_BAD_ARGUMENT);
    }
    assert_eq!(engine.set("MultiPV", "3"), CHESS_ERROR_BAD_ARGUMENT);
    assert_eq!(engine.set("Log File", &"x".repeat(4097)), CHESS_ERROR_LIMIT);
    assert_eq!(chess_player_set_lines(player, 3), CHESS_ERROR_LIMIT);
    assert_eq!(chess_player_set_threads(player, 2), CHESS_ERROR_UNSUPPORTED);
    for rules in [CHESS_RULES_CHESS960, CHESS_RULES_ATOMIC, CHESS_RULES_KING_CAPTURE] {
        assert_eq!(chess_player_choose(player, Game::new(rules).0, 1), CHESS_ERROR_UNSUPPORTED);
    }
    assert_eq!(engine.commands(), [""; 0]);
    assert_eq!(engine.player.choose(&Game::at(START)), mv("b1c3"));
}

#[test]
fn a_search_sends_the_game_and_its_limits_and_keeps_what_is_legal() {
    let (engine, game) = (Engine::start("search"), Game::at(START));
    let player = &engine.player;
    assert_eq!(chess_player_set_lines(player.0, 2), 0);
    assert_eq!(chess_player_set_max_depth(player.0, 7), 0);
    assert_eq!(chess_player_set_clock(player.0, 60_000, 500, 9), 0);
    player.set_candidates("b1c3 g1f3");
    assert_eq!(player.choose(game.play("e4 e5")), mv("b1c3"));
    let go =
        "go wtime 60000 btime 60000 winc 500 binc 500 movestogo 9 depth 7 searchmoves b1c3 g1f3";
    let sent = ["setoption name MultiPV value 2", "position startpos moves e2e4 e7e5", go];
    assert_eq!(engine.commands(), sent);
    let first = (vec![mv("b1c3"), mv("b8c6")], 3, (CHESS_SCORE_CENTIPAWNS, 25));
    assert_eq!(player.lines(CHESS_WHITE), [first, (vec![mv("g1f3")], 2, (CHESS_SCORE_MATE, -4))]);
    assert_eq!((chess_player_depth(player.0), chess_player_nodes(player.0)), (3, 900));

    player.set_candidates("g1f3");
    assert_eq!(chess_player_choose(player.0, game.0, 0), CHESS_ERROR_UNSUPPORTED);
}

#[test]
fn an_engine_is_stopped_by_a_call_by_its_time_and_by_being_freed() {
    let (Engine { player, log }, game) = (Engine::start("waits-for-stop"), Game::at(START));
    assert_eq!(chess_player_choose(player.0, game.0, 20), mv("b1c3"));
    let searches = [true, false].map(|is_stopped| {
        let search = chess_player_start(player.0, game.0, 0);
        wait_for_depth(player.0, 1);
        assert_eq!(chess_player_clear(player.0), CHESS_ERROR_BUSY);
        if is_stopped {
            assert_eq!([chess_search_stop(search), chess_search_result(search)], [1, mv("b1c3")]);
        }
        search
    });
    drop(player);
    assert_eq!(chess_search_result(searches[1]), CHESS_ERROR_BAD_HANDLE);
    assert_eq!(searches.map(|search| chess_search_free(search)), [0; 2]);
    await_end(&log);
}

#[test]
fn an_engine_that_misbehaves_gives_an_error_and_leaves_no_process() {
    let game = Game::at(START);
    for (fault, error) in [
        ("dies", CHESS_ERROR_ENGINE_ENDED),
        ("closes-its-output", CHESS_ERROR_ENGINE_ENDED),
        ("hangs", CHESS_ERROR_ENGINE_SILENT),
        ("floods", CHESS_ERROR_ENGINE_FLOOD),
        ("never-ends-its-line", CHESS_ERROR_ENGINE_FLOOD),
        ("plays-illegally", CHESS_ERROR_ENGINE_MOVE),
        ("has-no-move", CHESS_ERROR_ENGINE_MOVE),
    ] {
        for milliseconds in [0, 1] {
            let engine = Engine::start(fault);
            let timeout = if fault == "hangs" { 100 } else { 60_000 };
            assert_eq!(chess_player_set_timeout(engine.player.0, timeout), 0);
            assert_eq!(
                chess_player_choose(engine.player.0, game.0, milliseconds),
                error,
                "{fault}"
            );
            await_end(&engine.log);
            assert_eq!(
                [chess_player_choose(engine.player.0, game.0, 1), engine.set("Hash", "1")],
                [error; 2]
            );
            assert_eq!(chess_error_kind(error), CHESS_KIND_ENGINE);
        }
    }
    let deaf = Engine::start("stops-reading");
    assert_eq!(deaf.player.choose(&game), mv("b1c3"));
    assert_eq!(chess_player_choose(deaf.player.0, game.0, 0), CHESS_ERROR_ENGINE_ENDED);
    let Engine { player, log } = Engine::start("will-not-quit");
    drop(player);
    await_end(&log);
}

#[test]
fn a_program_that_is_no_engine_is_refused() {
    for path in
        ["no such engine", "", &data("book.bin"), &data(""), &format!("sh {}", data("engine.sh"))]
    {
        assert_eq!(
            unsafe { chess_player_open_uci(c(path).as_ptr()) },
            i64::from(CHESS_ERROR_IO),
            "{path}"
        );
    }
    assert_eq!(open(&data("engine.sh"), &["exits-at-once"]), i64::from(CHESS_ERROR_ENGINE_ENDED));
    assert_eq!(open("yes", &[]), i64::from(CHESS_ERROR_ENGINE_FLOOD));
}
