//! Listing a tree's moves.

use crate::host::*;

const RECORD: &str = "[FEN \"4k3/8/8/8/8/8/4P3/4K3 b - - 0 7\"] \
    Kd7 $1 $14 ({a} Kf7 e4 {[%clk 1]} (--)) {b} e3 Kd6";

#[test]
fn a_node_says_all_that_a_move_list_shows() {
    let (none, white, black) = (CHESS_NO_LINE, CHESS_WHITE, CHESS_BLACK);
    let wanted = [
        ([0, 1, mv("e8d7"), black, 7, 0, none, 2, 0, 0], "Kd7"),
        ([1, 1, mv("e8f7"), black, 7, 1, 0, 0, 0, 1], "Kf7"),
        ([1, 2, mv("e2e4"), white, 8, 1, none, 0, 1, 0], "e4"),
        ([2, 2, CHESS_NO_MOVE, white, 8, 2, 1, 0, 0, 0], "--"),
        ([0, 2, mv("e2e3"), white, 8, 0, none, 0, 0, 1], "e3"),
        ([0, 3, mv("d7d6"), black, 8, 0, none, 0, 0, 0], "Kd6"),
    ]
    .map(|(row, san)| (row, san.to_string()));
    let game = Game::from_pgn(RECORD);
    assert_eq!(game.nodes(CHESS_WHOLE_TREE), wanted);
    for line in 0..3 {
        assert!(game.nodes(line).iter().eq(wanted.iter().filter(|(row, _)| row[0] == line)));
    }
    assert_eq!(list!(chess_game_nodes(game.0, 3)), Err(CHESS_ERROR_NOT_FOUND));
    assert_eq!(text!(chess_game_nodes_san(game.0, -2)), Err(CHESS_ERROR_BAD_ARGUMENT));
}

#[test]
fn nodes_stop_at_the_current_point_only_in_play_mode() {
    let game = Game::from_pgn(RECORD);
    let counts = || [CHESS_WHOLE_TREE, CHESS_MAIN_LINE].map(|line| game.nodes(line).len());
    chess_game_go_to(game.0, 1);
    assert_eq!(counts(), [4, 1]);
    chess_game_go_to(game.0, 0);
    assert_eq!(
        (counts(), list!(chess_game_nodes(game.0, 2))),
        ([0, 0], Err(CHESS_ERROR_NOT_FOUND))
    );
    chess_game_set_mode(game.0, CHESS_MODE_STUDY);
    assert_eq!(counts(), [6, 3]);
}
