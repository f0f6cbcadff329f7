//! The computer player's settings, findings, and behaviour among threads.

use std::ptr::null_mut;
use std::thread;

use crate::host::*;

pub struct Player(pub chess_player);

impl Drop for Player {
    fn drop(&mut self) {
        assert_eq!(chess_player_free(self.0), 0);
    }
}

impl Player {
    pub fn seeded(level: i32, seed: i64) -> Player {
        let player = Player(chess_player_create(level));
        assert_eq!(chess_player_set_seed(player.0, seed), 0);
        player
    }

    /// The strongest level, with a node limit.
    pub fn strong(nodes: i64) -> Player {
        let player = Player::seeded(CHESS_MAX_LEVEL, 1);
        assert_eq!(chess_player_set_table_size(player.0, 1), 0);
        assert_eq!(chess_player_set_max_nodes(player.0, nodes), 0);
        player
    }

    #[track_caller]
    pub fn choose(&self, game: &Game) -> chess_move {
        let mv = chess_player_choose(self.0, game.0, 0);
        assert!(game.legal_moves().contains(&mv), "{mv} in {}", game.fen());
        mv
    }

    /// The kind and the value.
    pub fn score(&self) -> (i32, i32) {
        let mut value = 0;
        (unsafe { chess_player_score(self.0, &mut value) }, value)
    }

    pub fn best_line(&self) -> Vec<chess_move> {
        // Not `list!`: the line may change between asking for its length and for its moves.
        let mut moves = [0; CHESS_MAX_MOVES as usize];
        let length = unsafe { chess_player_best_line(self.0, moves.as_mut_ptr(), CHESS_MAX_MOVES) };
        moves[..length as usize].to_vec()
    }

    pub fn set_candidates(&self, moves: &str) {
        let moves: Vec<_> = moves.split_whitespace().map(mv).collect();
        let length = moves.len() as i32;
        assert_eq!(unsafe { chess_player_set_candidates(self.0, moves.as_ptr(), length) }, 0);
    }

    /// Each line's moves, depth, and score for a colour.
    pub fn lines(&self, color: i32) -> Vec<(Vec<chess_move>, i32, (i32, i32))> {
        let line = |index| {
            let mut value = 0;
            let kind = unsafe { chess_player_line_score(self.0, index, color, &mut value) };
            let moves = list!(chess_player_line(self.0, index)).unwrap();
            (moves, chess_player_line_depth(self.0, index), (kind, value))
        };
        (0..chess_player_line_count(self.0)).map(line).collect()
    }
}

pub fn wait_for_depth(player: chess_player, depth: i32) {
    while (0..depth).contains(&chess_player_depth(player)) {
        thread::yield_now();
    }
}

#[test]
fn a_level_is_from_one_to_ten() {
    for level in CHESS_MIN_LEVEL..=CHESS_MAX_LEVEL {
        assert_eq!(chess_player_level(Player(chess_player_create(level)).0), level);
    }
    for level in [0, 11, -1, i32::MIN, i32::MAX] {
        assert_eq!(chess_player_create(level), i64::from(CHESS_ERROR_BAD_ARGUMENT));
    }
}

#[test]
fn bad_settings_are_refused_and_change_nothing() {
    let (player, game) = (Player::strong(500), Game::at(KIWIPETE));
    let before = (player.choose(&game), player.score());
    let results = [
        chess_player_set_max_depth(player.0, -1),
        chess_player_set_max_nodes(player.0, -1),
        chess_player_set_table_size(player.0, 0),
        chess_player_set_table_size(player.0, -1),
        chess_player_set_clock(player.0, -1, 0, 0),
        chess_player_set_clock(player.0, 0, -1, 0),
        chess_player_set_clock(player.0, 0, 0, -1),
        chess_player_choose(player.0, game.0, -1),
        unsafe { chess_player_score(player.0, null_mut()) },
    ];
    assert_eq!(results, [CHESS_ERROR_BAD_ARGUMENT; 9]);
    assert_eq!(chess_player_set_table_size(player.0, i32::MAX), CHESS_ERROR_LIMIT);
    assert_eq!(chess_player_choose(game.0, game.0, 1), CHESS_ERROR_BAD_HANDLE);
    assert_eq!(chess_player_choose(player.0, player.0, 1), CHESS_ERROR_BAD_HANDLE);
    assert_eq!((player.choose(&game), player.score()), before);
}

#[test]
fn a_finished_game_has_no_move_to_choose() {
    let (player, game) = (Player::strong(100), Game::at(START));
    chess_game_resign(game.0, CHESS_WHITE);
    assert_eq!(chess_player_choose(player.0, game.0, 0), CHESS_ERROR_GAME_OVER);
    assert_eq!(chess_player_prepare(player.0, game.0, 0), CHESS_ERROR_GAME_OVER);
    assert_eq!(chess_player_stop(player.0), 0);
}

#[test]
fn findings_are_empty_before_a_search_and_playable_after_it() {
    let (player, game) = (Player::strong(20_000), Game::at(KIWIPETE));
    assert_eq!((chess_player_depth(player.0), chess_player_nodes(player.0)), (0, 0));
    assert_eq!((player.score().0, player.best_line()), (CHESS_ERROR_NOT_FOUND, vec![]));

    let before = game.snapshot();
    let (mv, line) = (player.choose(&game), player.best_line());
    assert_eq!(game.snapshot(), before);
    assert_eq!(player.score().0, CHESS_SCORE_CENTIPAWNS);
    assert!(line[0] == mv && line.len() >= 3);
    assert!(line.into_iter().all(|mv| chess_game_play(game.0, mv) >= 0));
}

#[test]
fn the_score_is_for_the_side_to_move() {
    let player = Player::strong(2000);
    for (turn, sign) in [("w", 1), ("b", -1)] {
        player.choose(&Game::at(&format!("4k3/pppp4/8/8/8/8/PPPP4/R3K3 {turn}")));
        assert!(player.score().1 * sign > 300);
    }
}

#[test]
fn depth_and_node_limits_are_met_exactly() {
    let (player, game) = (Player::strong(0), Game::at(KIWIPETE));
    for depth in [1, 2, 5] {
        chess_player_set_max_depth(player.0, depth);
        player.choose(&game);
        assert_eq!(chess_player_depth(player.0), depth);
    }
    chess_player_set_max_depth(player.0, 0);
    for nodes in [1, 2, 255, 256, 257, 10_000] {
        chess_player_set_max_nodes(player.0, nodes);
        player.choose(&game);
        assert_eq!(chess_player_nodes(player.0), nodes);
    }
}

/// Without its limit, each of these searches would go on for years.
#[test]
fn a_time_or_a_clock_ends_a_search() {
    let (player, game) = (Player::strong(0), Game::at(KIWIPETE));
    assert!(game.legal_moves().contains(&chess_player_choose(player.0, game.0, 1)));
    for (remaining, increment, moves_to_go) in [(0, 0, 0), (300, 0, 0), (50, i32::MAX, 1)] {
        assert_eq!(chess_player_set_clock(player.0, remaining, increment, moves_to_go), 0);
        player.choose(&game);
    }
}

#[test]
fn a_clock_is_for_one_search() {
    let (player, game) = (Player::strong(1000), Game::at(KIWIPETE));
    chess_player_set_clock(player.0, 0, 0, 0);
    for nodes in [0, 1000] {
        player.choose(&game);
        assert_eq!(chess_player_nodes(player.0), nodes);
    }
}

#[test]
fn a_seed_and_a_node_limit_fix_the_choice_whatever_came_before() {
    for level in [1, 4, 10] {
        let [fresh, used] = [(); 2].map(|()| Player::seeded(level, 7));
        let findings = |player: &Player, fen| {
            chess_player_set_max_nodes(player.0, 3000);
            (player.choose(&Game::at(fen)), player.best_line(), player.score())
        };
        findings(&used, START);
        findings(&used, KIWIPETE);
        assert_eq!(findings(&fresh, KIWIPETE), findings(&used, KIWIPETE));
    }
}

/// A change that is not meant to alter the search leaves this number as it is.
#[test]
fn the_search_has_its_signature() {
    let player = Player::strong(i64::MAX);
    chess_player_set_max_depth(player.0, 9);
    let mut nodes = 0;
    for (rules, fen) in [
        (CHESS_RULES_STANDARD, START),
        (CHESS_RULES_STANDARD, KIWIPETE),
        (CHESS_RULES_STANDARD, "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w"),
        (CHESS_RULES_CHESS960, "rkrnnbbq/pppppppp/8/8/8/8/PPPPPPPP/RKRNNBBQ w KQkq"),
        (CHESS_RULES_KING_CAPTURE, KIWIPETE),
    ] {
        player.choose(&Game::try_fen(rules, fen).unwrap());
        nodes += chess_player_nodes(player.0);
    }
    assert_eq!(nodes, 105_616);
}

#[test]
fn another_thread_reads_and_stops_a_search_while_the_game_goes_on() {
    let (player, game) = (Player::strong(0), Game::at(START));
    let legal = game.legal_moves();
    assert_eq!(chess_player_stop(player.0), 0);
    thread::scope(|scope| {
        let search = scope.spawn(|| chess_player_choose(player.0, game.0, 0));
        wait_for_depth(player.0, 4);
        game.play("e4");
        assert!(chess_player_nodes(player.0) > 0 && legal.contains(&player.best_line()[0]));
        assert_eq!(player.score().0, CHESS_SCORE_CENTIPAWNS);
        let refused = [
            chess_player_choose(player.0, game.0, 1),
            chess_player_prepare(player.0, game.0, 1),
            chess_player_set_seed(player.0, 1),
            chess_player_set_table_size(player.0, 1),
        ];
        assert_eq!(refused, [CHESS_ERROR_BUSY; 4]);
        assert_eq!(chess_player_search(player.0), CHESS_ERROR_NOT_FOUND);
        assert_eq!(chess_player_stop(player.0), 1);
        assert!(legal.contains(&search.join().unwrap()));
    });
}

#[test]
fn a_stop_with_no_search_does_not_cut_the_next_one_short() {
    let (player, game) = (Player::strong(1000), Game::at(START));
    assert_eq!(chess_player_stop(player.0), 0);
    player.choose(&game);
    assert_eq!((chess_player_nodes(player.0), chess_player_stop(player.0)), (1000, 0));
}

#[test]
fn a_stop_between_prepare_and_search_is_not_lost() {
    let (player, game) = (Player::strong(0), Game::at(START));
    let legal = game.legal_moves();
    assert_eq!(chess_player_prepare(player.0, game.0, 0), 0);
    drop(game);
    assert_eq!(chess_player_stop(player.0), 1);
    assert!(legal.contains(&chess_player_search(player.0)));
    assert_eq!(chess_player_search(player.0), CHESS_ERROR_NOT_FOUND);
}

#[test]
fn freeing_a_player_ends_its_search_whenever_it_comes() {
    let game = Game::at(START);
    for round in 0..40 {
        let player = Player::strong(0);
        let handle = player.0;
        thread::scope(|scope| {
            let search = scope.spawn(|| chess_player_choose(handle, game.0, 0));
            wait_for_depth(handle, round % 2);
            drop(player);
            let result = search.join().unwrap();
            assert!(
                game.legal_moves().contains(&result)
                    || round % 2 == 0 && result == CHESS_ERROR_BAD_HANDLE
            );
        });
        assert_eq!(chess_player_stop(handle), CHESS_ERROR_BAD_HANDLE);
    }
}

#[test]
fn a_player_is_made_in_128_kib_of_stack_and_searches_its_deepest_in_one_mib() {
    let on_stack = |kib: usize| thread::Builder::new().stack_size(kib << 10);
    let player = on_stack(128).spawn(|| Player::strong(300_000)).unwrap().join().unwrap();
    let search = move || {
        // The kings can only wander, so the search soon goes as deep as it can.
        let fen = "k7/8/8/1p1p1p1p/pPpPpPpP/P1P1P1P1/8/K7 w - - 0 1";
        let game = Game::at(fen);
        player.choose(&game);
        chess_player_depth(player.0)
    };
    assert!(on_stack(1024).spawn(search).unwrap().join().unwrap() > 20);
}
