//! The model-labelled cases of `tests/data/cases.jsonl`.

use serde_json::{Value, json};

use crate::host::*;

/// Calls `check` with each case of a kind, and its rule set.
pub fn for_cases(kind: &str, check: impl Fn(&Value, i32)) {
    let names = ["standard", "chess960", "king_capture", "king_capture_double_step"];
    let cases = include_str!("../data/cases.jsonl").lines();
    let cases = cases.map(|line| serde_json::from_str::<Value>(line).unwrap());
    let cases: Vec<_> = cases.filter(|case| case["kind"] == kind).collect();
    assert!(!cases.is_empty());
    for case in cases {
        println!("{}", case["id"]);
        check(&case, names.iter().position(|name| case["rules"] == *name).unwrap_or(0) as i32);
    }
}

fn field<'a>(case: &'a Value, name: &str) -> &'a str {
    case[name].as_str().unwrap()
}

#[test]
fn moves_by_coordinates() {
    for_cases("coordinates", |case, rules| {
        let game = Game::new(rules);
        for step in case["steps"].as_array().unwrap() {
            let [a, b, c, d] = [0, 1, 2, 3].map(|at| step[at].as_i64().unwrap() as i32);
            let code = static_text(chess_piece_code(chess_game_move(game.0, a, b, c, d)));
            let (turn, status) = (chess_game_turn(game.0), chess_game_status(game.0));
            assert_eq!(json!([a, b, c, d, code, turn, status]), *step);
        }
    });
}

#[test]
fn fens() {
    for_cases("fen", |case, rules| match Game::try_fen(rules, field(case, "input")) {
        Ok(game) => assert_eq!(game.fen(), case["fen"]),
        Err(error) => {
            assert_eq!(case["error"], true);
            assert!(matches!(error, CHESS_ERROR_SYNTAX | CHESS_ERROR_BAD_POSITION));
        }
    });
}

#[test]
fn move_texts() {
    for_cases("move", |case, rules| {
        let game = Game::try_fen(rules, field(case, "fen")).unwrap();
        match game.parse(field(case, "input")) {
            CHESS_ERROR_SYNTAX => assert_eq!(case["error"], "syntax"),
            CHESS_ERROR_AMBIGUOUS_MOVE => assert_eq!(case["error"], "ambiguous"),
            ..=CHESS_ERROR_OFF_BOARD => assert_eq!(case["error"], "illegal"),
            mv => assert_eq!(
                json!([uci(mv), game.san(mv).unwrap()]),
                json!([case["uci"], case["san"]])
            ),
        }
    });
}

#[test]
fn games() {
    let endings = "none checkmate king_captured stalemate insufficient_material \
                   fivefold_repetition seventy_five_moves";
    for_cases("game", |case, rules| {
        let game = Game::try_fen(rules, field(case, "fen")).unwrap();
        game.play(field(case, "moves"));
        assert_eq!(game.fen(), case["final_fen"]);
        assert_eq!(endings.split(' ').nth(game.outcome().1 as usize).unwrap(), case["ending"]);
        assert_eq!(chess_game_repetitions(game.0), case["repetitions"]);
        assert_eq!(game.legal_moves().len() as u64, case["legal"].as_u64().unwrap_or(0));
    });
}

#[test]
fn metrics() {
    for_cases("metric", |case, _| {
        let metrics = ["clock", "elapsed", "eval", "mate"];
        let metric = metrics.iter().position(|name| case["metric"] == *name).unwrap() as i32;
        let (game, mut value) = (Game::from_pgn(field(case, "input")), 0);
        assert_eq!(unsafe { chess_game_metric(game.0, 0, 1, metric, &mut value) }, 0);
        assert_eq!(case["value"], value);
    });
}
