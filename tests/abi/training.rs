//! Moves' indices, planes, masks, and stepping many games at once.

use std::ptr::null_mut;

use crate::allocator::with_allocations;
use crate::host::*;

const INDICES: usize = CHESS_MOVE_INDEX_COUNT as usize;

fn batch_of(games: &[&Game]) -> Owned {
    let batch = Owned::adopt(chess_batch_create(), chess_batch_free).unwrap();
    games.iter().for_each(|game| assert_eq!(chess_batch_add_game(batch.0, game.0, 1), 0));
    batch
}

fn game_at(batch: &Owned, index: i32) -> Game {
    Game::adopt(chess_batch_game(batch.0, index)).unwrap()
}

/// The result, and the game that is refused.
fn step(batch: &Owned, indices: &[i32]) -> (i32, i32) {
    let mut refused = -1;
    let result =
        unsafe { chess_batch_step(batch.0, indices.as_ptr(), indices.len() as i32, &mut refused) };
    (result, refused)
}

fn index(text: &str) -> i32 {
    chess_move_index(mv(text))
}

/// Each plane that is not all 0: its number, and then its one value or the squares that are 1.
fn planes(game: &Game, first: usize) -> String {
    let bytes: Vec<u8> = list!(chess_batch_planes(batch_of(&[game]).0, CHESS_MAX_PLANES)).unwrap();
    let name = |at: usize| text!(chess_square_name(at as i32)).unwrap();
    let describe = |(number, plane): (usize, &[u8])| match plane {
        _ if plane.iter().all(|&it| it == 0) => None,
        _ if plane.iter().all(|&it| it == plane[0]) => Some(format!("{number}={}", plane[0])),
        _ => Some(format!(
            "{number}:{}",
            String::from_iter((0..64).filter(|&at| plane[at] == 1).map(name))
        )),
    };
    Vec::from_iter(bytes.chunks(64).enumerate().skip(first).filter_map(describe)).join(" ")
}

#[test]
fn the_indices_are_as_the_header_defines_them_and_can_be_turned_back() {
    let pairs = (0..64).flat_map(|from: i32| (0..64).map(move |to: i32| (from, to)));
    let apart = |(from, to): (i32, i32)| ((from / 8 - to / 8).abs(), (from % 8 - to % 8).abs());
    let is_move = |&pair: &_| {
        let (rows, cols) = apart(pair);
        rows * cols == 2 || (rows + cols > 0 && (rows * cols == 0 || rows == cols))
    };
    let is_last_step = |&(from, to): &(i32, i32)| {
        matches!((from / 8, to / 8), (1, 0) | (6, 7)) && apart((from, to)).1 <= 1
    };
    let pack = |piece: i32| move |(from, to): (i32, i32)| from | to << 6 | piece << 12;
    let mut wanted = Vec::from_iter(pairs.clone().filter(is_move).map(pack(0)));
    wanted.extend((2..=6).flat_map(|piece| pairs.clone().filter(is_last_step).map(pack(piece))));
    wanted.extend((1..=5).flat_map(|piece| (0..64).map(|to| (to, to)).map(pack(piece))));
    assert_eq!(
        Vec::from_iter((0..CHESS_MOVE_INDEX_COUNT).map(|it| chess_move_from_index(it))),
        wanted
    );
    assert_eq!(chess_move_from_index(CHESS_MOVE_INDEX_COUNT), CHESS_ERROR_BAD_ARGUMENT);
    for mv in 0..1 << 15 {
        let place = wanted.iter().position(|&it| it == mv);
        assert_eq!(chess_move_index(mv), place.map_or(CHESS_ERROR_NOT_FOUND, |at| at as i32));
    }
}

#[test]
fn the_planes_hold_all_of_a_position() {
    let game = Game::at("r3k3/8/8/3pP3/8/8/8/1NBQK2R w Kq d6 0 9");
    assert_eq!(planes(&game, 0), "0:e5 1:b1 2:c1 3:h1 4:d1 5:e1 6:d5 9:a8 11:e8 13:h1a8 14:d6");
    assert_eq!(planes(game.play("Nc3 Rb8 Nb1 Ra8 Nc3 Rb8 Nb1"), 12), "12=1 13:h1 15=7 16=1");
    assert_eq!(planes(&Game::at("k7/8/8/8/8/8/8/KR6 w - - 300 200"), 12), "15=255");
    let house = Game::try_fen(CHESS_RULES_CRAZYHOUSE, "k7/8/8/8/8/8/8/KQ~6[PPRn] w").unwrap();
    assert_eq!(planes(&house, 12), "17=2 20=1 23=1 27:b1");
    let checks = Game::new(CHESS_RULES_THREE_CHECK);
    assert_eq!(planes(checks.play("e4 f6 Qh5"), 17), "28=2 29=3");
}

#[test]
fn a_batch_plays_as_its_games_would_under_every_rule_set() {
    let mut random = fastrand::Rng::with_seed(19);
    let games = RULE_SETS.map(|rules| Game::random_start(rules, &mut random));
    let (batch, mut restarts) = (batch_of(&games.each_ref()), 0);
    for _ in 0..600 {
        let masks: Vec<u8> = list!(chess_batch_masks(batch.0)).unwrap();
        let mut indices = Vec::new();
        for (game, mask) in games.iter().zip(masks.chunks(INDICES)) {
            let legal = (0..INDICES).filter(|&at| mask[at] == 1);
            let mut moves = Vec::from_iter(legal.map(|at| chess_move_from_index(at as i32)));
            moves.sort();
            assert_eq!(moves, game.legal_moves());
            indices.push(chess_move_index(game.play_any(&mut random).unwrap()));
        }
        assert_eq!(step(&batch, &indices), (0, -1));
        let each = |get: extern "C" fn(i64) -> i32| Ok(games.iter().map(|it| get(it.0)).collect());
        assert_eq!(list!(chess_batch_statuses(batch.0)), each(chess_game_status));
        assert_eq!(list!(chess_batch_turns(batch.0)), each(chess_game_side_to_move));
        let finished = games.iter().filter(|game| game.outcome().0 != CHESS_STATUS_IN_PROGRESS);
        let count = finished.filter(|game| chess_game_go_to(game.0, 0) == 0).count() as i32;
        assert_eq!(chess_batch_restart_finished(batch.0), count);
        restarts += count;
    }
    assert!(restarts > 20);
    (0..)
        .zip(&games)
        .for_each(|(at, game)| assert_eq!(game_at(&batch, at).snapshot(), game.snapshot()));
}

#[test]
fn a_step_plays_all_of_its_moves_or_none_and_passes_over_a_finished_game() {
    let (fresh, late) = (Game::new(0), Game::new(0));
    let batch = batch_of(&[&fresh, late.play("f3 e5 g4")]);
    assert_eq!(step(&batch, &[index("e2e4"), index("d8d4")]), (CHESS_ERROR_PATH_BLOCKED, 1));
    assert_eq!(step(&batch, &[index("e2e4"), 2332]), (CHESS_ERROR_BAD_ARGUMENT, 1));
    assert_eq!(step(&batch, &[index("a1h7"), -1]), (CHESS_ERROR_BAD_ARGUMENT, 0));
    assert_eq!(step(&batch, &[index("e2e4")]), (CHESS_ERROR_BAD_ARGUMENT, -1));
    assert_eq!(step(&batch, &[-1, index("d8h4")]), (0, -1));
    assert_eq!(step(&batch, &[index("d2d4"), 0]), (0, -1));
    assert_eq!(game_at(&batch, 0).history(), [mv("d2d4")]);
    assert_eq!(chess_batch_restart_finished(batch.0), 1);
    assert_eq!(game_at(&batch, 1).save(), late.save());
}

#[test]
fn a_game_is_added_as_far_as_its_current_point_with_its_policy_and_its_result_there() {
    let copy = |game: &Game| game_at(&batch_of(&[game]), 0);
    let game = Game::at(START);
    chess_game_set_draw_policy(game.play("e4 e5").0, CHESS_DRAWS_EARLY);
    assert_eq!((chess_game_resign(game.0, CHESS_WHITE), copy(&game).save()), (0, game.save()));
    let study = Game(chess_game_clone(game.0));
    assert_eq!(
        [chess_game_set_mode(study.0, CHESS_MODE_STUDY), chess_game_go_to(game.0, 1)],
        [0; 2]
    );
    for (game, plies) in [(copy(&game), 1), (copy(&study), 2)] {
        assert_eq!(chess_game_last_ply(game.0), plies);
        assert_eq!(game.outcome(), (CHESS_STATUS_IN_PROGRESS, CHESS_ENDING_NONE));
    }
}

#[test]
fn fens_are_added_all_or_none_and_up_to_a_limit() {
    let (batch, mut refused) = (batch_of(&[]), -1);
    let fens = [c"k7/8/8/8/8/8/8/KB6".as_ptr(), c"8/8/8/8/8/8/8/8".as_ptr()];
    let mut add =
        |count| unsafe { chess_batch_add_fens(batch.0, 0, fens.as_ptr(), count, &mut refused) };
    assert_eq!([add(2), add(1), add(500_001)], [CHESS_ERROR_BAD_POSITION, 0, CHESS_ERROR_LIMIT]);
    assert_eq!((refused, chess_batch_size(batch.0)), (1, 1));
    assert_eq!(list!(chess_batch_statuses(batch.0)), Ok(vec![CHESS_STATUS_DRAW]));
    assert_eq!(chess_batch_set_draw_policy(batch.0, CHESS_DRAWS_ON_CLAIM), 0);
    assert_eq!(list!(chess_batch_statuses(batch.0)), Ok(vec![CHESS_STATUS_IN_PROGRESS]));
    assert_eq!(chess_batch_add_game(batch.0, Game::new(0).0, 500_000), CHESS_ERROR_LIMIT);
    assert_eq!(chess_batch_game(batch.0, 1), i64::from(CHESS_ERROR_NOT_FOUND));
}

#[test]
fn a_batch_that_runs_out_of_memory_is_left_as_it_was() {
    let (game, moves) = (Game::new(0), [index("e7e5"); 3]);
    game.play("e4");
    let is_refused = |&count: &usize| {
        let batch = batch_of(&[]);
        let (results, was_refused) = with_allocations(count, || unsafe {
            let added = chess_batch_add_game(batch.0, game.0, 3);
            (added, chess_batch_step(batch.0, moves.as_ptr(), 3, null_mut()))
        });
        let plies = (0..chess_batch_size(batch.0)).map(|at| game_at(&batch, at).history().len());
        let wanted: &[usize] = match results {
            (CHESS_ERROR_OUT_OF_MEMORY, _) => &[],
            (0, CHESS_ERROR_OUT_OF_MEMORY) => &[1; 3],
            _ => &[2; 3],
        };
        assert_eq!(Vec::from_iter(plies), wanted, "{count}");
        was_refused
    };
    assert!((0..).take_while(is_refused).count() > 6);
}
