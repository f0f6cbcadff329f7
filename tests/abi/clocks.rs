//! Time controls and clocks. `exercises/clocks.rs` sets random sessions against a naive clock.

use crate::host::*;

const SHUFFLE: [&str; 4] = ["Nf3", "Nf6", "Ng1", "Ng8"];
const NO_CLOCK: i64 = CHESS_ERROR_NO_CLOCK as i64;
const STOPPED: Result<i64, i32> = Err(CHESS_ERROR_NOT_FOUND);

fn started(control: &str) -> Game {
    let game = Game::timed(control);
    assert_eq!(chess_game_start_clock(game.0, 0), 0);
    game
}

/// Plays moves at some times.
fn play_at(game: &Game, moves: &[(i64, &str)]) {
    for &(now, text) in moves {
        assert_eq!(chess_game_set_time(game.0, now), CHESS_STATUS_IN_PROGRESS);
        game.play(text);
    }
}

/// A control; for each move, the seconds that it takes and those that its side then has; and how long
/// the next may take.
type Case = (&'static str, &'static [(f64, f64)], f64);

const CASES: &[Case] = &[
    ("600", &[(10.0, 590.0), (0.0, 600.0), (0.5, 589.5)], 600.0),
    ("180+2", &[(5.0, 177.0), (1.0, 181.0), (176.999, 2.001)], 181.0),
    ("10+0.05", &[(0.02, 10.03), (9.999, 0.051)], 10.03),
    (
        "2/100:1/50:20+5",
        &[
            (10.0, 90.0),
            (1.0, 99.0),
            (10.0, 130.0),
            (1.0, 148.0),
            (10.0, 140.0),
            (1.0, 167.0),
            (10.0, 135.0),
        ],
        167.0,
    ),
    (
        "2/100+1:30+2",
        &[(10.0, 91.0), (0.0, 101.0), (10.0, 112.0), (0.0, 132.0), (10.0, 104.0)],
        132.0,
    ),
    (
        "2/60",
        &[
            (10.0, 50.0),
            (0.0, 60.0),
            (10.0, 100.0),
            (0.0, 120.0),
            (1.0, 99.0),
            (0.0, 120.0),
            (1.0, 158.0),
        ],
        120.0,
    ),
    ("1/86400", &[(3600.0, 86400.0), (86399.0, 86400.0), (0.0, 86400.0)], 86400.0),
    ("60+5d", &[(3.0, 60.0), (8.0, 57.0), (64.0, 1.0)], 62.0),
    ("60+5b", &[(3.0, 60.0), (8.0, 57.0), (59.0, 6.0)], 57.0),
    ("2/60+5d:60+2d", &[(8.0, 57.0), (3.0, 60.0), (4.0, 117.0)], 65.0),
    ("1/60+5d:60+2d", &[(8.0, 117.0), (3.0, 120.0), (8.0, 111.0)], 122.0),
    ("0+10d", &[(9.0, 0.0), (0.0, 0.0)], 10.0),
    ("300|240", &[(1.0, 299.0)], 240.0),
    ("1/300:0+3|1/240:0+1", &[(1.0, 299.0), (1.0, 239.0), (1.0, 301.0), (1.0, 239.0)], 301.0),
];

#[test]
fn each_kind_of_control_counts_right_across_a_save_at_every_step() {
    let milliseconds = |seconds: f64| (seconds * 1000.0).round() as i64;
    for &(control, moves, last) in CASES {
        let (mut game, mut now) = (Game::timed(control).reloaded(), 1_800_000_000_000);
        assert_eq!(chess_game_start_clock(game.0, now), 0);
        for (ply, &(taken, left)) in moves.iter().enumerate() {
            for part in [milliseconds(taken) / 2, (milliseconds(taken) + 1) / 2] {
                (game, now) = (game.reloaded(), now + part);
                assert_eq!(chess_game_set_time(game.0, now), CHESS_STATUS_IN_PROGRESS, "{control}");
            }
            game = game.reloaded().play(SHUFFLE[ply % 4]).reloaded();
            let found = (game.times()[ply % 2], game.clock_at(ply as i32 + 1));
            assert_eq!(found, (milliseconds(left), Some(milliseconds(left))), "{control} {ply}");
        }
        let (deadline, loser) = (now + milliseconds(last), moves.len() % 2);
        assert_eq!(game.deadline(), Ok(deadline), "{control}");
        assert_eq!(chess_game_set_time(game.0, deadline - 1), CHESS_STATUS_IN_PROGRESS);
        game = game.reloaded();
        let won = CHESS_STATUS_BLACK_WON - loser as i32;
        assert_eq!(chess_game_set_time(game.0, deadline), won, "{control}");
        game = game.reloaded();
        assert_eq!((game.outcome(), game.times()[loser]), ((won, CHESS_ENDING_TIMEOUT), 0));
        assert_eq!(game.written_tag("TimeControl").unwrap(), control);
    }
}

#[test]
fn a_control_is_read_as_records_have_it() {
    for (control, time) in [
        ("600", 600_000),
        ("180+0", 180_000),
        ("0+1", 0),
        ("10.931+0.109", 10_931),
        ("0.50000", 500),
        ("40/7200:20/3600:900+30", 7_200_000),
        ("\u{feff} 60+1\r\n", 60_000),
        ("999999999", 999_999_999_000),
        ("1/1:1/1:1/1:1/1:1/1:1/1:1/1:1", 1000),
        ("-", NO_CLOCK),
        ("?", NO_CLOCK),
    ] {
        let game = Game::timed("5");
        assert_eq!((game.set_time_control(control), game.reloaded().times()), (0, [time; 2]));
        assert_eq!(
            game.tags(),
            [("TimeControl".into(), control.replace('\u{feff}', "").trim().into())]
        );
        assert_eq!(text!(chess_explain_time_control(c(control).as_ptr())).unwrap(), "");
    }
}

#[test]
fn anything_else_is_refused_with_a_reason() {
    let prose = [
        "",
        "5 minutes",
        "90 min + 30 sec",
        "G/60",
        "40/2h",
        "3 + 2",
        "+2",
        "180+",
        "-5",
        "60+-1",
        "60+1+1",
        "60+5d+1",
        "60+5db",
        "60+d",
        "3d",
        "1,5",
        "1.",
        ".5",
        "1e3",
        "60|",
        "1|2|3",
        "40/60:",
        "-|60",
        "1.5/60",
        "６０",
        "*",
    ];
    let long = "0".repeat(4096) + "1";
    let others = [
        ("10+0.0005", CHESS_ERROR_SYNTAX, "\"0.0005\": A time has no part of a millisecond."),
        ("0/60", CHESS_ERROR_SYNTAX, "at least one move"),
        ("0+0", CHESS_ERROR_SYNTAX, "no time"),
        ("60|0", CHESS_ERROR_SYNTAX, "no time"),
        ("5400+30:1800", CHESS_ERROR_SYNTAX, "needs its moves"),
        ("*180", CHESS_ERROR_UNSUPPORTED, "sandclock"),
        ("1000000000", CHESS_ERROR_LIMIT, "below 10^9"),
        ("99999999999999999999/1", CHESS_ERROR_LIMIT, "below 10^9"),
        ("1/1:1/1:1/1:1/1:1/1:1/1:1/1:1/1:1", CHESS_ERROR_LIMIT, "8 stages"),
        (&long, CHESS_ERROR_LIMIT, "4 KiB"),
    ];
    let game = Game::timed("60");
    for (control, error, words) in
        prose.map(|it| (it, CHESS_ERROR_SYNTAX, "is in seconds")).into_iter().chain(others)
    {
        let reason = text!(chess_explain_time_control(c(control).as_ptr())).unwrap();
        assert!(reason.contains(words), "{control}: {reason}");
        assert_eq!(
            (game.set_time_control(control), game.save()),
            (error, Game::timed("60").save())
        );
    }
    assert_eq!(game.set_time_control(&long[1..]), 0);
    let reason = text!(chess_explain_time_control(c"90 min + 30 sec".as_ptr())).unwrap();
    assert!(reason.starts_with("\"90 min + 30 sec\": "), "{reason}");
}

#[test]
fn a_game_without_clocks_takes_the_time_and_refuses_the_rest() {
    for game in [Game::at(START), Game::timed("-"), Game::from_pgn("[TimeControl \"60\"] e4")] {
        assert_eq!(chess_game_set_time(game.0, i64::MAX), CHESS_STATUS_IN_PROGRESS);
        let refused = [
            chess_game_start_clock(game.0, 0),
            chess_game_pause_clock(game.0, 0),
            chess_game_add_time(game.0, 0, 1),
        ];
        assert_eq!((refused, game.deadline()), ([CHESS_ERROR_NO_CLOCK; 3], STOPPED));
        assert_eq!((game.save()[4], game.written_tag("Termination")), (1, None));
    }
}

#[test]
fn until_the_clock_is_started_moves_cost_and_earn_nothing() {
    let game = Game::timed("180+2");
    play_at(&game, &[(500_000, "e4"), (900_000, "e5")]);
    assert_eq!(
        (game.times(), game.deadline(), &*game.movetext()),
        ([180_000; 2], STOPPED, "1. e4 e5 *")
    );
    assert_eq!(chess_game_start_clock(game.0, 900_000), 0);
    play_at(&game, &[(901_250, "Nf3")]);
    let clocks =
        "1. e4 { [%clk 0:03:00] } 1... e5 { [%clk 0:03:00] } 2. Nf3 { [%clk 0:03:00.75] } *";
    assert_eq!(game.movetext(), clocks);
    assert_eq!(game.set_time_control("60"), CHESS_ERROR_CLOCK_STARTED);
}

#[test]
fn a_stage_counts_each_sides_moves_in_the_game_whoever_starts() {
    let game = Game::at("4k3/7r/8/8/8/8/R7/4K3 b - - 0 70");
    game.play("Rg7");
    assert_eq!([game.set_time_control("2/10:5"), chess_game_start_clock(game.0, 0)], [0; 2]);
    assert_eq!(game.play("Rb2 Rf7").times(), [10_000, 15_000]);
    assert_eq!((game.play("Rc2").times(), game.clock_at(1)), ([15_000; 2], None));
}

#[test]
fn an_earlier_time_and_a_second_start_are_ignored() {
    let game = started("60");
    for now in [5000, 4000, i64::MIN] {
        assert_eq!(
            [chess_game_set_time(game.0, now), chess_game_start_clock(game.0, 9000)],
            [0; 2]
        );
        assert_eq!((game.times(), game.deadline()), ([55_000, 60_000], Ok(60_000)));
    }
}

#[test]
fn the_extremes_of_the_hosts_clock_do_not_overflow() {
    let game = Game::timed("60");
    chess_game_start_clock(game.0, i64::MIN);
    assert_eq!(game.reloaded().deadline(), Ok(i64::MIN + 60_000));
    assert_eq!(
        (chess_game_set_time(game.0, i64::MAX), game.times()),
        (CHESS_STATUS_BLACK_WON, [0, 60_000])
    );
    assert_eq!([chess_game_reopen(game.0), chess_game_add_time(game.0, 0, 5)], [0; 2]);
    assert_eq!(game.reloaded().deadline(), Ok(i64::MAX));
}

#[test]
fn a_pause_costs_nothing_and_may_end_on_another_clock() {
    let game = started("60+5d");
    assert_eq!(chess_game_pause_clock(game.0, 3000), CHESS_STATUS_IN_PROGRESS);
    let game = game.reloaded();
    assert_eq!((chess_game_set_time(game.0, 1 << 40), game.deadline()), (0, STOPPED));
    assert_eq!((chess_game_start_clock(game.0, 100), game.deadline()), (0, Ok(62_100)));
    assert_eq!(chess_game_pause_clock(game.0, 62_100), CHESS_STATUS_BLACK_WON);

    let unstarted = Game::timed("60+1");
    assert_eq!(chess_game_pause_clock(unstarted.0, 5), 0);
    assert_eq!(unstarted.play("e4").times(), [60_000; 2]);
}

#[test]
fn time_is_added_and_taken_away_within_its_bounds() {
    let (game, most) = (started("60+1"), 1_000_000_000_000_000);
    play_at(&game, &[(10_000, "e4")]);
    chess_game_set_time(game.0, 15_000);
    assert_eq!(
        [(0, 15_000), (1, -5000)].map(|(color, time)| chess_game_add_time(game.0, color, time)),
        [0; 2]
    );
    assert_eq!((game.times(), game.clock_at(1)), ([66_000, 50_000], Some(51_000)));
    for time in [most - 65_999, i64::MAX] {
        assert_eq!(chess_game_add_time(game.0, 0, time), CHESS_ERROR_LIMIT);
    }
    assert_eq!(chess_game_add_time(game.0, 0, most - 66_000), 0);
    assert_eq!(game.play("e5 Nf3").reloaded().times(), [most, 51_000]);
    assert_eq!((chess_game_add_time(game.0, 1, i64::MIN), game.times()[1]), (0, 0));
    assert_eq!(chess_game_set_time(game.0, 15_000), CHESS_STATUS_WHITE_WON);
}

#[test]
fn a_side_can_spend_the_most_time_and_its_delay() {
    let (game, most) = (started("60+5d"), 1_000_000_000_000_000);
    assert_eq!(chess_game_add_time(game.0, CHESS_WHITE, most - 60_000), 0);
    assert_eq!(chess_game_set_time(game.0, most + 4999), CHESS_STATUS_IN_PROGRESS);
    assert_eq!(game.reloaded().times(), [1, 60_000]);
}

#[test]
fn a_take_back_restores_the_times_and_redo_brings_back_even_a_flag_fall() {
    let game = started("60+1");
    play_at(&game, &[(10_000, "e4"), (30_000, "e5")]);
    assert_eq!(chess_game_set_time(game.0, 99_000), CHESS_STATUS_BLACK_WON);
    chess_game_undo(game.0);
    assert_eq!((game.times(), game.deadline()), ([51_000, 60_000], Ok(159_000)));
    assert_eq!(Game(chess_game_clone_at(game.0, 0)).times(), [60_000; 2]);
    chess_game_redo(game.0);
    assert_eq!((game.times(), game.outcome().1), ([0, 41_000], CHESS_ENDING_TIMEOUT));
    chess_game_undo(game.0);
    play_at(&game, &[(100_000, "c5")]);
    assert_eq!(game.times(), [51_000, 60_000]);
}

#[test]
fn the_times_of_dropped_moves_go_with_them() {
    let drops: [fn(chess_game) -> i32; 2] =
        [|game| chess_game_truncate(game), |game| chess_game_abort(game)];
    for drop in drops {
        let game = started("60");
        play_at(&game, &[(1000, "e4"), (3000, "e5")]);
        chess_game_undo(game.0);
        assert_eq!(drop(game.0), 0);
        chess_game_set_mode(game.0, CHESS_MODE_STUDY);
        assert_eq!(game.reloaded().play("c5").clock_at(2), None);
        assert_eq!(game.play("c5").clock_at(2), None);
    }
}

#[test]
fn the_clock_stands_still_once_the_game_is_over() {
    let game = started("60");
    chess_game_set_time(game.0, 1000);
    chess_game_resign(game.0, CHESS_WHITE);
    assert_eq!(
        (chess_game_set_time(game.0, 500_000), game.deadline()),
        (CHESS_STATUS_BLACK_WON, STOPPED)
    );
    assert_eq!((chess_game_reopen(game.0), game.deadline()), (0, Ok(559_000)));
}

#[test]
fn every_way_to_play_is_charged_and_a_refused_one_is_not() {
    let (e4, refused) = (mv("e2e4"), [mv("e2e4"), mv("e2e4")]);
    let ways: [&dyn Fn(chess_game) -> i32; _] = unsafe {
        [
            &|game| chess_game_play(game, e4),
            &|game| chess_game_move(game, 1, 4, 3, 4),
            &|game| chess_game_play_at(game, 0, e4),
            &|game| chess_game_play_as(game, CHESS_WHITE, e4),
            &|game| chess_game_play_moves(game, &e4, 1, &mut 0),
            &|game| chess_game_claim_or_offer_draw(game, 0, CHESS_ENDING_FIFTY_MOVES, e4),
        ]
    };
    for play in ways {
        let game = started("60+2");
        chess_game_set_time(game.0, 5000);
        let before = game.save();
        assert!(unsafe { chess_game_play_moves(game.0, refused.as_ptr(), 2, &mut 0) } < 0);
        assert_ne!(
            text!(chess_game_explain_moves(game.0, 0, -1, refused.as_ptr(), 2)).unwrap(),
            ""
        );
        assert_eq!(game.save(), before);
        assert_eq!((play(game.0), game.times()), (0, [57_000, 60_000]));
    }
}

#[test]
fn a_moves_time_is_a_metric_that_a_comment_cannot_replace() {
    let game = started("60");
    play_at(&game, &[(1, "e4"), (2000, "e5")]);
    game.set_comment(0, 1, "ha [%clk 9:00:00]");
    game.set_comment(0, 2, "fine");
    game.set_tag("TimeControl", "5");
    assert_eq!(
        game.movetext(),
        "1. e4 { ha [%clk 0:00:59.999] } 1... e5 { [%clk 0:00:58.001] fine } *"
    );
    assert_eq!(
        (game.clock_at(1), game.written_tag("TimeControl").unwrap()),
        (Some(59_999), "60".into())
    );
    assert!(game.export(CHESS_SCOPE_TREE, CHESS_DETAIL_NAGS).ends_with("\n1. e4 e5 *\n\n"));

    assert_eq!(chess_game_set_metric(game.0, 0, 2, CHESS_METRIC_CLOCK, 7000), 0);
    assert_eq!(chess_game_set_metric(game.0, 0, 2, CHESS_METRIC_ELAPSED, 1), 0);
    assert_eq!(chess_game_remove_metric(game.0, 0, 2, CHESS_METRIC_ELAPSED), 0);
    assert_eq!((game.reloaded().clock_at(2), game.times()[1]), (Some(7000), 58_001));
    assert_eq!(chess_game_remove_metric(game.0, 0, 2, CHESS_METRIC_CLOCK), 0);
    assert_eq!((game.reloaded().clock_at(2), game.comment(0, 2).unwrap()), (None, "fine".into()));
}

#[test]
fn a_study_stops_the_clock_and_keeps_each_time_with_its_move() {
    let game = started("60");
    play_at(&game, &[(1000, "e4"), (3000, "e5"), (6000, "Nf3")]);
    chess_game_set_mode(game.0, CHESS_MODE_STUDY);
    chess_game_go_to(game.0, 1);
    game.play("c5 c3");
    assert_eq!((chess_game_set_time(game.0, 500_000), game.deadline()), (0, STOPPED));
    assert_eq!(game.reloaded().times(), [59_000, 60_000]);

    let cut = game.reloaded();
    assert_eq!([chess_game_go_to_line(cut.0, 1, 2), chess_game_truncate(cut.0)], [0; 2]);
    assert_eq!(cut.clock_at(3), Some(56_000));

    let (resumed, merged) = (game.reloaded(), Game::study("*"));
    chess_game_set_mode(resumed.0, CHESS_MODE_PLAY);
    chess_game_go_to(resumed.0, 3);
    assert_eq!((resumed.times(), resumed.deadline()), ([56_000, 58_000], Ok(558_000)));
    assert_eq!((chess_game_merge(merged.0, game.0), merged.movetext()), (0, game.movetext()));

    let wanted = "1. e4 { [%clk 0:00:59] } 1... c5 ( 1... e5 { [%clk 0:00:58] } 2. Nf3 { [%clk 0:00:56] } ) 2. c3 *";
    for promote in [chess_game_promote_variation, chess_game_make_main_line] {
        let game = game.reloaded();
        assert_eq!(promote(game.0, 1), 0);
        assert_eq!(
            (game.reloaded().movetext(), game.comment(0, 1).unwrap()),
            (wanted.into(), "".into())
        );
    }
}

#[test]
fn a_saved_clock_is_validated() {
    // After one move, with the control, the phase and the time, and then each ply's four numbers.
    let restore = |section: &[u8]| {
        let head = [2, 0, 0, 1, 0x0c, 0x07, 0, 0, 0, 1, 0, 8, section.len() as u8];
        Game::restore(&sealed(&[&head, section, &[0]].concat())).map(|game| game.times())
    };
    assert_eq!(restore(b"\x019\x01\x05\x09\x09\0\x7f\x08\x09\x02\x08"), Ok([8, 7]));
    for section in [
        &b"\x01x\x01\x05"[..],
        b"\x01-\x01\x05",
        b"\x019\x03\x05",
        b"\x019\x01",
        b"\x019\x01\x05\x09\x09\0",
        b"\x019\x01\x05\x7f\x09\0\x7f",
        b"\x019\x01\x05\x09\x09\x7f\x7f",
        b"\x019\x01\x05\x09\x09\0\x01",
        b"\x019\x01\x05\x09\x09\0\x7f\x08\x09\0\x08\x08\x09\0\x09",
    ] {
        assert_eq!(restore(section), Err(CHESS_ERROR_CORRUPT), "{section:?}");
    }
}

#[test]
fn the_sample_save_opens_with_its_clock_running() {
    let game = Game::restore(include_bytes!("../data/saves/v2-clock.save")).unwrap();
    assert_eq!((game.times(), game.deadline()), ([357_250, 232_000], Ok(1_700_000_267_750)));
    assert_eq!(chess_game_revision(game.0), 7);
    assert_eq!(game.pgn(), include_str!("../data/saves/v2-clock.pgn"));
}
