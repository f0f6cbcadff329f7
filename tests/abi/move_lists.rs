//! Reading and explaining lists of moves.

use crate::host::*;

const PINNED: &str = "The knight on c3 is pinned by the bishop on b4.";
const CURRENT: (i32, i32) = (CHESS_MAIN_LINE, CHESS_END_OF_LINE);

/// The moves in UCI text; or the error, the index of the text that it is for, and the explanation.
fn parse(game: &Game, (line, ply): (i32, i32), texts: &str) -> Result<String, (i32, i32, String)> {
    let texts: Vec<_> = texts.split(',').map(c).collect();
    let pointers: Vec<_> = texts.iter().map(|text| text.as_ptr()).collect();
    let (start, length, mut refused) = (pointers.as_ptr(), texts.len() as i32, -1);
    let (before, index) = (game.save(), &raw mut refused);
    let moves = list!(chess_game_parse_moves(game.0, line, ply, start, length, index));
    let why = text!(chess_game_explain_texts(game.0, line, ply, start, length)).unwrap_or_default();
    assert_eq!(game.save(), before);
    assert!(moves.is_err() || why.is_empty());
    let joined = |moves: Vec<_>| moves.into_iter().map(uci).collect::<Vec<_>>().join(" ");
    moves.map(joined).map_err(|code| (code, refused, why))
}

fn explain(game: &Game, (line, ply): (i32, i32), moves: &[chess_move]) -> Result<String, i32> {
    text!(chess_game_explain_moves(game.0, line, ply, moves.as_ptr(), moves.len() as i32))
}

#[test]
fn texts_are_read_one_after_another_and_none_is_played() {
    let game = Game::from_pgn("1. e4 {kept} (1. d4 d5) e5 2. Nf3");
    chess_game_undo(game.0);
    chess_game_offer_draw(game.0, CHESS_BLACK);
    let before = game.snapshot();
    assert_eq!(
        parse(&game, CURRENT, "f4,d5,f x e5,f7-f5,exf6 e.p.").unwrap(),
        "f2f4 d7d5 f4e5 f7f5 e5f6"
    );
    assert_eq!(parse(&game, (CHESS_MAIN_LINE, 1), "c5,Nf3").unwrap(), "c7c5 g1f3");
    assert_eq!(parse(&game, (1, 1), "Nf6").unwrap(), "g8f6");
    assert_eq!(parse(&game, (1, CHESS_END_OF_LINE), "c4,dxc4").unwrap(), "c2c4 d5c4");
    assert_eq!(game.snapshot(), before);
    assert_eq!(parse(&Game::at(KIWIPETE), CURRENT, "e1h1").unwrap(), "e1g1");
}

#[test]
fn a_refused_text_has_its_index_and_its_reason() {
    let game = Game::from_pgn("1. d4 (1. c4) e6");
    let refusal = (CHESS_ERROR_KING_IN_CHECK, 4, PINNED.into());
    assert_eq!(parse(&game, CURRENT, "Nc3,Bb4,e3,a6,Nd5,x"), Err(refusal));
    let (code, index, why) = parse(&game, (1, CHESS_END_OF_LINE), "e5,").unwrap_err();
    assert_eq!((code, index, why.starts_with("\"\" is not a move")), (CHESS_ERROR_SYNTAX, 1, true));
    for point in [(2, 0), (CHESS_MAIN_LINE, 3), (1, 2), (2, CHESS_END_OF_LINE)] {
        assert_eq!(parse(&game, point, "e4"), Err((CHESS_ERROR_NOT_FOUND, -1, "".into())));
    }
}

#[test]
fn a_list_is_explained_where_its_move_is_refused() {
    let game = Game::from_pgn("1. d4 e6 (1... e5 2. Nc3 Bb4 3. e3 a6)");
    let moves = ["b1c3", "f8b4", "e2e3", "a7a6", "c3d5"].map(mv);
    assert_eq!(explain(&game, CURRENT, &moves).unwrap(), PINNED);
    assert_eq!(explain(&game, (1, 2), &moves).unwrap(), PINNED);
    assert_eq!(explain(&game, (1, CHESS_END_OF_LINE), &moves[4..]).unwrap(), PINNED);
    assert_eq!(explain(&game, CURRENT, &moves[..4]).unwrap(), "");
    assert_eq!(explain(&game, CURRENT, &[-1]), Err(CHESS_ERROR_BAD_ARGUMENT));
}

#[test]
fn only_the_game_itself_ends_by_a_draw_and_only_a_variation_may_pass() {
    let game = Game::new(CHESS_RULES_STANDARD);
    game.play("e4 e5");
    chess_game_set_draw_policy(game.0, CHESS_DRAWS_EARLY);
    let (shuffle, over) = ("Nf3,Nf6,Ng1,Ng8,".repeat(2) + "a3", "The game is over.");
    assert_eq!(parse(&game, CURRENT, &shuffle), Err((CHESS_ERROR_GAME_OVER, 8, over.into())));
    assert!(parse(&game, (CHESS_MAIN_LINE, 0), &shuffle).is_ok());
    assert_eq!(game.outcome(), (CHESS_STATUS_IN_PROGRESS, CHESS_ENDING_NONE));

    assert_eq!(parse(&game, (CHESS_MAIN_LINE, 0), "--,e5,0000").unwrap(), "0000 e7e5 0000");
    assert_eq!(parse(&game, CURRENT, "--").unwrap_err().0, CHESS_ERROR_NO_SUCH_MOVE);
    let (code, index, _) = parse(&game, (CHESS_MAIN_LINE, 1), "f6,Qh5+,--").unwrap_err();
    assert_eq!((code, index), (CHESS_ERROR_KING_IN_CHECK, 2));
    let mated = parse(&game, (CHESS_MAIN_LINE, 0), "f3,e5,g4,Qh4,a3");
    assert_eq!(mated, Err((CHESS_ERROR_GAME_OVER, 4, over.into())));
}
