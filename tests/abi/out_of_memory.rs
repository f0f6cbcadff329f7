//! Each allocation of each call fails in turn.

use std::ffi::CString;
use std::fs;
use std::ptr::null_mut;

use crate::allocator::with_allocations;
use crate::files::data;
use crate::host::*;
use crate::player::Player;
use crate::reader::*;

const OUT_OF_MEMORY: i64 = CHESS_ERROR_OUT_OF_MEMORY as i64;
const SHUFFLE: [&str; 4] = ["g1f3", "g8f6", "f3g1", "f6g8"];

/// Many tags, text to decode, repairs, nested variations, and positions older than the repetition window.
fn record() -> String {
    let tags: String = (0..40).map(|number| format!("[T{number} \"\\\"é\"]\n")).collect();
    let moves = "Nf3 Nf6 Ng1 Ng8 ".repeat(40);
    format!(
        "{tags}[T1 \"\"][A-b \"\"] 3. e4! {{[%clk 0:01:00]\r\né}} ({{first}} d4 d5 (Nf6 $2)) e5 {moves} *\n"
    )
}

/// Returns how many attempts were refused before one had all the memory that it needed.
fn starve(game: &Game, call: impl Fn(chess_game) -> i64) -> usize {
    let fresh = || Game(chess_game_clone(game.0));
    let settle = |result: i64, game: &Game| match result {
        ..=0xffff_ffff => (Err(result), game.save()),
        made => (Ok(Game(made).save()), game.save()),
    };
    let reference = fresh();
    let wanted = settle(call(reference.0), &reference);
    let is_refused = |&count: &usize| {
        let copy = fresh();
        let (mut result, _) = with_allocations(count, || call(copy.0));
        let is_refused = result == OUT_OF_MEMORY;
        if is_refused {
            assert_eq!((copy.save(), copy.snapshot()), (game.save(), game.snapshot()));
            result = call(copy.0);
        }
        assert_eq!(settle(result, &copy), wanted, "after {count} allocations");
        is_refused
    };
    (0..).take_while(is_refused).count()
}

#[test]
fn a_call_that_runs_out_of_memory_leaves_its_game_whole_and_can_be_made_again() {
    let (pgn, long) = (c(record()), c("x".repeat(2000)));
    let game = Game::from_pgn(&record());
    let (save, shuffle) = (game.save(), SHUFFLE.map(mv).repeat(200));
    let (line, reply, threefold) = ([mv("c2c4")], mv("c2c4"), CHESS_ENDING_THREEFOLD_REPETITION);
    let count = shuffle.len() as i32;
    let explain_moves = |game, ply| unsafe {
        chess_game_explain_moves(game, 0, ply, shuffle.as_ptr(), count, null_mut(), 0).into()
    };
    let calls: [&dyn Fn(chess_game) -> i64; _] = unsafe {
        [
            &|_| chess_game_create_from_pgn(pgn.as_ptr()),
            &|_| chess_game_restore(save.as_ptr(), save.len() as i32),
            &|game| chess_game_clone(game),
            &|game| chess_game_clone_at(game, 3),
            &|game| chess_game_follow_variation(game, 2),
            &|game| chess_game_play(game, shuffle[0]).into(),
            &|game| chess_game_play_text(game, c"Nf3".as_ptr()).into(),
            &|game| chess_game_play_moves(game, shuffle.as_ptr(), count, null_mut()).into(),
            &|game| chess_game_claim_draw(game, threefold, shuffle[0]).into(),
            &|game| chess_game_save(game, null_mut(), 0).into(),
            &|game| chess_game_pgn(game, null_mut(), 0).into(),
            &|game| chess_game_set_tag(game, c"New".as_ptr(), long.as_ptr()).into(),
            &|game| chess_game_set_tag(game, c"T3".as_ptr(), long.as_ptr()).into(),
            &|game| chess_game_set_comment(game, 0, 1, long.as_ptr()).into(),
            &|game| chess_game_set_nags(game, 0, 1, [4, 2, 3].as_ptr(), 3).into(),
            &|game| chess_game_metric(game, 0, 1, CHESS_METRIC_CLOCK, &mut 0).into(),
            &|game| chess_game_set_metric(game, 0, 1, CHESS_METRIC_EVAL, 50).into(),
            &|game| chess_game_remove_metric(game, 0, 1, CHESS_METRIC_CLOCK).into(),
            &|game| chess_game_add_variation(game, 0, 0, line.as_ptr(), 1).into(),
            &|game| chess_game_extend_variation(game, 1, reply).into(),
            &|game| explain_moves(game, CHESS_END_OF_LINE),
            &|game| explain_moves(game, 0),
            &|game| {
                let (texts, none) = ([c"Nf3".as_ptr()], null_mut());
                chess_game_parse_moves(game, 1, 0, texts.as_ptr(), 1, none, none, 0).into()
            },
        ]
    };
    for (number, call) in calls.iter().enumerate() {
        assert!(starve(&game, call) > 0, "call {number} allocates nothing");
    }
    chess_game_go_to(game.0, 2);
    assert!(starve(&game, |game| chess_game_go_to(game, 162).into()) > 0);
    assert!(starve(&game, calls[7]) > 0);
}

#[test]
fn a_timed_game_that_runs_out_of_memory_is_left_whole() {
    let game = Game::at("6k1/8/5r2/8/8/8/6q1/R6K w");
    let moves = ["h1g2", "f6f7", "a1a2", "f7f6", "a2a3", "f6f5", "a3a4", "f5f7"].map(mv);
    let none = null_mut();
    assert!(
        starve(&game, |game| unsafe { chess_game_set_time_control(game, c"60".as_ptr()) }.into())
            > 0
    );
    // Only a search shows that White cannot win.
    assert!(
        starve(&Game::at("7k/6Q1/8/8/8/8/8/K7 b"), |game| chess_game_resign(game, 1).into()) > 0
    );
    assert_eq!([game.set_time_control("60"), chess_game_start_clock(game.0, 0)], [0; 2]);
    chess_game_track_revisions(game.0);
    let calls: [&dyn Fn(chess_game) -> i32; _] = unsafe {
        [
            &|game| chess_game_set_time(game, 5),
            &|game| chess_game_pause_clock(game, 60_000),
            &|game| chess_game_add_time(game, 0, 5),
            &|game| chess_game_play(game, moves[0]),
            &|game| chess_game_play_moves(game, moves.as_ptr(), 8, none),
            &|game| chess_game_can_win(game, 0, 100_000),
            &|game| chess_game_helpmate(game, 1, 100_000, none, 0),
        ]
    };
    for (number, call) in calls.iter().enumerate() {
        assert!(starve(&game, |game| call(game).into()) > 0, "call {number} allocates nothing");
    }
    assert!(
        starve(game.play("Kxg2 Rf7"), |game| unsafe { chess_game_pgn(game, null_mut(), 0) }.into())
            > 0
    );
    assert_eq!(game.add_variation(0, 1, &[mv("f6f8")]), 1);
    chess_game_set_mode(game.0, CHESS_MODE_STUDY);
    assert!(starve(&game, |game| chess_game_promote_variation(game, 1).into()) > 0);
    let save = game.save();
    assert!(starve(&game, |_| unsafe { chess_game_restore(save.as_ptr(), save.len() as i32) }) > 0);
}

#[test]
fn a_study_that_runs_out_of_memory_is_left_whole() {
    let (game, played) = (Game::study(&record()), Game::from_pgn(&record()));
    let other =
        Game::from_pgn("{a} e4 $3 {b} (d4 {c} d5 c4 $1 (Nf3 {d})) (c4 e5) {e} e5 {f} Nf3 Nc6");
    let (shuffle, none) = (SHUFFLE.map(mv).repeat(200), null_mut());
    assert_eq!(game.add_variation(0, 0, &shuffle), 3);
    assert_eq!(chess_game_go_to_line(game.0, 2, 2), 0);
    let save = game.save();
    let calls: [&dyn Fn(chess_game) -> i32; _] = unsafe {
        [
            &|game| chess_game_set_mode(game, CHESS_MODE_PLAY),
            &|game| chess_game_go_to_line(game, 3, 800),
            &|game| chess_game_play(game, shuffle[0]),
            &|game| chess_game_play_moves(game, [0, shuffle[3], shuffle[0]].as_ptr(), 3, none),
            &|game| chess_game_promote_variation(game, 3),
            &|game| chess_game_make_main_line(game, 2),
            &|game| chess_game_shift_variation(game, 3, -1),
            &|game| chess_game_extend_variation(game, 3, shuffle[0]),
            &|game| chess_game_merge(game, other.0),
            &|game| chess_game_result(game),
            &|game| chess_game_nodes(game, CHESS_WHOLE_TREE, none, 0),
            &|game| chess_game_nodes_san(game, 3, null_mut(), 0),
            &|game| chess_game_export_pgn(game, CHESS_SCOPE_PATH, 0, null_mut(), 0),
            &|game| chess_game_prose(game, 0, 1, null_mut(), 0),
            &|game| chess_game_set_prose(game, 0, 1, c"new".as_ptr()),
            &|game| chess_game_set_prose_before(game, 0, 1, c"new".as_ptr()),
            &|game| chess_game_set_prose_before(game, 0, 99, c"new".as_ptr()),
            &|game| chess_game_add_variation(game, 0, 98, [0].as_ptr(), 1),
            &|game| chess_game_set_command(game, 0, 1, c"a".as_ptr(), c"b".as_ptr()),
            &|game| chess_game_remove_command(game, 0, 1, c"clk".as_ptr()),
            &|game| chess_game_set_arrows(game, 0, 1, [0, 1, 2].as_ptr(), 3),
        ]
    };
    for (number, call) in calls.iter().enumerate() {
        assert!(starve(&game, |game| call(game).into()) > 0, "call {number} allocates nothing");
    }
    assert!(starve(&game, |_| unsafe { chess_game_restore(save.as_ptr(), save.len() as i32) }) > 0);
    chess_game_go_to_line(game.0, 0, 0);
    assert!(starve(&game, |game| chess_game_go_to_line(game, 3, 161).into()) > 0);
    assert!(starve(&played, |game| chess_game_set_mode(game, CHESS_MODE_STUDY).into()) > 0);
    assert!(starve(&Game::study("*"), |game| chess_game_merge(game, other.0).into()) > 0);
}

#[test]
fn a_line_with_a_comment_on_each_move_may_find_no_memory() {
    let moves = "Nf3 {some words to fill the text} Nf6 {a} Ng1 {b} Ng8 {c} ".repeat(70);
    for record in [format!("{moves} *"), format!("{} *", moves.replace("{a}", "{a} $1"))] {
        let record = c(record);
        assert!(
            starve(&Game::at(START), |_| unsafe { chess_game_create_from_pgn(record.as_ptr()) })
                > 0
        );
    }
    let game = Game::study(&format!("e4 ({moves}) *"));
    assert!(starve(&game, |game| chess_game_promote_variation(game, 1).into()) > 0);
    assert!(starve(&game, |game| chess_game_go_to_line(game, 1, 161).into()) > 0);
}

#[test]
fn the_first_position_to_leave_the_repetition_window_may_find_no_memory() {
    let game = Game::at(START);
    chess_game_set_draw_policy(game.0, CHESS_DRAWS_ON_CLAIM);
    game.play(&SHUFFLE.repeat(38)[..150].join(" "));
    let next = mv(SHUFFLE[2]);
    assert_eq!(with_allocations(0, || chess_game_play(game.0, next)).0, CHESS_ERROR_OUT_OF_MEMORY);
    assert_eq!((chess_game_play(game.0, next), chess_game_ply(game.0)), (0, 151));
}

#[test]
fn reclaiming_the_room_of_old_comments_may_find_no_memory() {
    let game = Game::from_pgn(&format!("{{kept}} e4 {{{}}}", "x".repeat(100)));
    assert_eq!(game.set_comment(0, 1, ""), 0);
    let set = || unsafe { chess_game_set_comment(game.0, 0, 1, c"new".as_ptr()) };
    assert_eq!(with_allocations(0, set).0, CHESS_ERROR_OUT_OF_MEMORY);
    assert_eq!((set(), &*game.movetext()), (0, "{ kept } 1. e4 { new } *"));
}

#[test]
fn queries_and_refusals_allocate_nothing() {
    let game = Game::from_pgn(&record());
    let (game, text, wrong) = (game.0, null_mut(), mv("a1a8"));
    let (results, has_allocated) = with_allocations(0, || unsafe {
        [
            chess_game_fen(game, text, 0),
            chess_game_history_san(game, text, 0),
            chess_game_comment(game, 0, 1, text, 0),
            chess_game_diagram(game, 0, 1, text, 0),
            chess_game_explain(game, wrong, text, 0),
            chess_game_explain_text(game, c"\xff".as_ptr(), text, 0),
            chess_game_explain_text(game, c"Nd5".as_ptr(), text, 0),
            chess_game_explain_square(game, 0, text, 0),
            chess_explain_fen(0, c"8/9".as_ptr(), text, 0),
            chess_epd_normalize(0, c"k7/8/8/8/8/8/8/KR6 w - - id a; pv Rb7".as_ptr(), text, 0),
            chess_game_warning_reason(game, 0, text, 0),
            chess_game_legal_moves(game, null_mut(), 0),
            chess_game_position(game, null_mut(), 0),
            chess_game_perft(game, 2) as i32,
            chess_game_undo(game),
        ]
    });
    assert!(!has_allocated && results.iter().all(|&result| result > 0), "{results:?}");
}

#[test]
fn a_reader_that_runs_out_of_memory_says_so_and_gives_no_wrong_game() {
    let (text, path) = (record().repeat(2), format!("{}/starved.pgn", env!("CARGO_TARGET_TMPDIR")));
    let wide = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let wanted = Game::from_pgn(&record()).save();
    for bytes in [text.into_bytes(), wide] {
        fs::write(&path, &bytes).unwrap();
        let path = c(&*path);
        let fed = || {
            let reader = Reader::new();
            let fed = reader.feed(&bytes).min(chess_reader_finish(reader.0));
            if fed < 0 { Err(fed.into()) } else { Ok(reader) }
        };
        let opened = || match unsafe { chess_reader_open(path.as_ptr()) } {
            error @ ..0 => Err(error),
            reader => Ok(Reader(reader)),
        };
        let makers: [&dyn Fn() -> Result<Reader, i64>; 2] = [&fed, &opened];
        for make in makers {
            drop(make());
            let is_refused = |&count: &usize| {
                let read = || make().map(|reader| [(); 2].map(|()| chess_reader_next(reader.0)));
                let (results, was_refused) = with_allocations(count, read);
                let results = results.unwrap_or_else(|error| [error; 2]);
                assert_eq!(results.contains(&OUT_OF_MEMORY), was_refused, "{results:?}");
                for game in results.into_iter().filter(|&game| game != OUT_OF_MEMORY && game != 0) {
                    assert_eq!(Game::adopt(game).unwrap().save(), wanted);
                }
                was_refused
            };
            assert!((0..).take_while(is_refused).count() > 10);
        }
    }
}

#[test]
fn opening_a_file_by_a_long_path_may_find_no_memory() {
    let folder = format!("{}/{}", env!("CARGO_TARGET_TMPDIR"), "long/".repeat(100));
    fs::create_dir_all(&folder).unwrap();
    fs::write(format!("{folder}game.pgn"), "e4 * [A \"b\"] d4 *").unwrap();
    let (path, missing) = (c(format!("{folder}game.pgn")), c(format!("{folder}none.pgn")));
    for start in [0, 1] {
        let open = |path: &CString| unsafe { chess_reader_open_range(path.as_ptr(), start, 99) };
        assert_eq!(Reader(open(&path)).drain().len(), 2 - start as usize);
        assert_eq!(with_allocations(0, || open(&missing)).0, OUT_OF_MEMORY);
        assert_eq!(open(&missing), i64::from(CHESS_ERROR_IO));
        let is_refused = |&count: &usize| match with_allocations(count, || open(&path)) {
            (result, true) => result == OUT_OF_MEMORY || panic!("{result}"),
            (reader, false) => {
                assert_eq!(summaries(&Reader(reader).drain()).last().unwrap(), "1. d4 *");
                false
            }
        };
        assert!((0..).take_while(is_refused).count() >= 2);
    }
}

#[test]
fn a_player_that_runs_out_of_memory_can_still_be_used() {
    let is_refused = |&count: &usize| {
        let (player, was_refused) = with_allocations(count, || chess_player_create(2));
        assert_eq!(
            if was_refused { player - OUT_OF_MEMORY } else { chess_player_free(player).into() },
            0
        );
        was_refused
    };
    assert!((0..).take_while(is_refused).count() > 1);

    let (player, game) = (chess_player_create(6), Game::from_pgn(&record()));
    assert!(starve(&game, |_| chess_player_set_table_size(player, 1).into()) > 0);
    chess_player_set_seed(player, 1);
    chess_player_set_max_nodes(player, 1000);
    assert!(starve(&game, |game| chess_player_choose(player, game, 0).into()) > 0);
    assert_eq!(chess_player_free(player), 0);
}

#[test]
fn an_explosion_that_runs_out_of_memory_leaves_its_game_whole() {
    let moves = "a4 b5 axb5 c5 b4 cxb4 d4 e5 dxe5 f5 g4 fxg4 h4 g5 hxg5";
    let game = Game::new(CHESS_RULES_ATOMIC);
    let line = game.play(moves).history();
    assert_eq!(chess_game_go_to(game.0, 0), 0);
    let play = |game| unsafe { chess_game_play_moves(game, line.as_ptr(), 15, null_mut()).into() };
    assert!(starve(&game, play) > 1);
    assert!(starve(&game, |game| chess_game_go_to(game, 15).into()) > 1);
    assert_eq!(chess_game_set_mode(game.0, CHESS_MODE_STUDY), 0);
    assert!(starve(&game, |game| chess_game_go_to(game, 15).into()) > 1);
}

#[test]
fn analysis_that_runs_out_of_memory_leaves_the_game_whole() {
    let (player, game) = (Player::strong(300), Game::from_pgn("e4 {a} e5 Qh5 Nc6 Bc4 Nf6 *"));
    let line = [mv("h5f7")];
    assert!(starve(&game, |game| chess_player_review(player.0, game, 0).into()) > 3);
    assert!(
        starve(&game, |it| unsafe { chess_game_numbered_san(it, line.as_ptr(), 1, null_mut(), 0) }
            .into())
            > 0
    );
    assert!(
        starve(&game, |_| unsafe { chess_player_set_candidates(player.0, line.as_ptr(), 1) }
            .into())
            > 0
    );
    assert_eq!(chess_player_set_lines(player.0, 9), 0);
    assert!(starve(&game, |game| chess_player_choose(player.0, game, 0).into()) > 0);
    let set_threads = |count| chess_player_set_threads(player.0, count);
    assert!(starve(&game, |_| set_threads(1).min(set_threads(3)).into()) > 0);
}

#[test]
fn a_look_up_that_runs_out_of_memory_can_be_made_again() {
    let [book, list, folder] = ["book.bin", "openings.tsv", "syzygy"].map(|name| c(data(name)));
    let (table, pgn) = (fs::read(data("syzygy/KRvK.rtbw")).unwrap(), b"[ECO \"B00\"] e4 *");
    let (start, rook) = (Game::at(START), Game::at("7k/8/8/8/8/8/8/KR6 w"));
    let played = Game::from_pgn("e4 e5 *");
    let (none, player) = (null_mut(), Player::strong(50));
    // Each makes an object, and uses it until a call fails.
    type Step<'a> = &'a dyn Fn(i64) -> i32;
    let run = |object: i64, free: extern "C" fn(i64) -> i32, steps: &[Step]| match Owned::adopt(
        object, free,
    ) {
        Ok(it) => steps.iter().map(|step| step(it.0)).find(|&it| it < 0).unwrap_or(0).into(),
        Err(error) => i64::from(error),
    };
    let calls: [&dyn Fn(chess_game) -> i64; _] = unsafe {
        [
            &|_| {
                run(
                    chess_book_open(book.as_ptr()),
                    chess_book_free,
                    &[
                        &|it| chess_player_set_book(player.0, it),
                        &|it| chess_book_add_game(it, played.0, 9),
                        &|it| chess_book_moves(it, start.0, none, 0),
                        &|it| chess_book_choose(it, start.0, 1),
                        &|it| chess_book_prune(it, 1),
                        &|it| chess_book_save(it, null_mut(), 0),
                        &|_| chess_player_choose(player.0, start.0, 0),
                    ],
                )
            },
            &|_| {
                run(
                    chess_openings_open(list.as_ptr()),
                    chess_openings_free,
                    &[
                        &|it| chess_openings_add_bytes(it, pgn.as_ptr(), pgn.len() as i32),
                        &|it| chess_openings_add_file(it, list.as_ptr()),
                        &|it| chess_openings_ply(it, played.0),
                    ],
                )
            },
            &|_| {
                run(
                    chess_tablebase_create(),
                    chess_tablebase_free,
                    &[
                        &|it| {
                            chess_tablebase_add_bytes(it, c"KRvK.rtbw".as_ptr(), table.as_ptr(), 80)
                        },
                        &|it| chess_player_set_tablebase(player.0, it),
                        &|it| chess_tablebase_wdl(it, rook.0, &mut 0),
                        &|_| chess_player_choose(player.0, rook.0, 0),
                    ],
                )
            },
        ]
    };
    for call in calls {
        assert!(starve(&start, call) > 5);
    }
    // Looking through a folder takes thousands of allocations that are alike.
    for count in [0, 1, 2, 3, 4, 5, 6, 500] {
        let open = || unsafe { chess_tablebase_open(folder.as_ptr()) };
        let (result, was_refused) = with_allocations(count, open);
        assert!(was_refused && result == OUT_OF_MEMORY);
    }
    let is_refused = |&count: &usize| {
        let tables = unsafe { chess_tablebase_open(folder.as_ptr()) };
        let (result, was_refused) =
            with_allocations(count, || chess_tablebase_best_move(tables, rook.0));
        assert_eq!(result == CHESS_ERROR_OUT_OF_MEMORY, was_refused);
        assert!(chess_tablebase_best_move(tables, rook.0) > 0 && chess_tablebase_free(tables) == 0);
        was_refused
    };
    assert!((0..).take_while(is_refused).count() > 3);
}
