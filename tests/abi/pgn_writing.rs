//! The export format, and reading it back.

use crate::host::*;
use crate::reader::*;

#[test]
fn a_game_is_written_in_export_format() {
    let game = Game::try_fen(CHESS_RULES_CHESS960, "1k6/8/8/8/8/8/8/1K1R3R b D - 3 40").unwrap();
    for (name, value) in [
        ("WhiteElo", "2500"),
        ("White", "\"Réti\" \\"),
        ("Result", "0-1"),
        ("FEN", "junk"),
        ("ECO", ""),
    ] {
        game.set_tag(name, value);
    }
    game.play("Kc7 O-O Kc6");
    game.set_comment(0, 1, &"word ".repeat(16));
    game.set_comment(0, 2, "a } b\n1-0");
    chess_game_resign(game.0, CHESS_BLACK);
    let wanted = r#"[Event "?"]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[White "\"Réti\" \\"]
[Black "?"]
[Result "1-0"]
[ECO ""]
[FEN "1k6/8/8/8/8/8/8/1K1R3R b D - 3 40"]
[SetUp "1"]
[Variant "Chess960"]
[WhiteElo "2500"]

40... Kc7 { word word word word word word word word word word word word word
word word word } 41. O-O { a ) b
1-0 } 41... Kc6 1-0

"#;
    assert_eq!(game.pgn(), wanted);
    chess_game_go_to(game.0, 0);
    assert!(game.pgn().contains("[Result \"*\"]") && game.movetext() == "*");
}

/// Text that would like to be something else.
fn hostile_text(random: &mut fastrand::Rng, breaks: &[&str]) -> String {
    let pieces = [
        "}",
        "{",
        "\"",
        "\\",
        "]",
        "\"]",
        ";",
        "%",
        " ",
        " ",
        "[Event \"x\"]",
        "1-0",
        "(",
        "é♞",
        "wordwordword",
        "[%clk 0:01]",
    ];
    let favourites = &pieces[random.usize(..2)..];
    (0..random.usize(..40))
        .map(|_| *random.choice(favourites.iter().chain(breaks).collect::<Vec<_>>()).unwrap())
        .collect()
}

fn annotate(game: &Game, line: i32, plies: std::ops::Range<i32>, random: &mut fastrand::Rng) {
    for ply in plies.start..=plies.end {
        if random.u8(..4) == 0 {
            assert_eq!(
                game.set_comment(line, ply, &hostile_text(random, &["\n", "\r\n", "\x01"])),
                0
            );
        }
        let nags: Vec<_> = (0..random.i32(-6..3)).map(|_| random.i32(0..256)).collect();
        assert_eq!(game.set_nags(line, ply, &nags), 0);
        while ply < plies.end && random.u8(..7) == 0 {
            let scratch = Game(if line == 0 {
                chess_game_clone(game.0)
            } else {
                chess_game_follow_variation(game.0, line)
            });
            chess_game_go_to(scratch.0, ply);
            chess_game_set_draw_policy(scratch.0, CHESS_DRAWS_ON_CLAIM);
            let mut moves: Vec<_> =
                (0..random.usize(1..6)).map_while(|_| scratch.play_any(random)).collect();
            if random.bool()
                && scratch.outcome().0 == 0
                && list!(chess_game_checkers(scratch.0)) == Ok(vec![])
            {
                moves.push(0);
            }
            let variation = game.add_variation(line, ply, &moves);
            annotate(game, variation, ply..ply + moves.len() as i32, random);
        }
    }
}

/// Every move and annotation, with the white space in comments made plain.
pub fn tree(game: &Game) -> String {
    subtree(game, CHESS_MAIN_LINE, 0)
}

fn subtree(game: &Game, line: i32, start: i32) -> String {
    let moves = if line == 0 {
        game.history()
    } else {
        list!(chess_game_variation_moves(game.0, line)).unwrap()
    };
    let point = |ply| {
        let comment = game.comment(line, ply).unwrap();
        let inner = list!(chess_game_variations(game.0, line, ply))
            .unwrap()
            .into_iter()
            .map(|inner| subtree(game, inner, ply));
        let words: Vec<_> = comment.split_ascii_whitespace().collect();
        format!(
            "{words:?} {:?} ({})",
            list!(chess_game_nags(game.0, line, ply)),
            inner.collect::<String>()
        )
    };
    format!("{moves:?} {}", (start..=start + moves.len() as i32).map(point).collect::<String>())
}

#[test]
fn random_annotated_games_round_trip() {
    let mut random = fastrand::Rng::with_seed(14);
    for rules in RULE_SETS.repeat(100) {
        let game = match random.bool() {
            true => Game::random_start(rules, &mut random),
            false => Game::try_fen(rules, KIWIPETE.replace(" w ", " b ")).unwrap(),
        };
        let plies = (0..random.usize(..40)).map_while(|_| game.play_any(&mut random)).count();
        annotate(&game, CHESS_MAIN_LINE, 0..plies as i32, &mut random);
        for name in ["Event", "Annotator"] {
            assert_eq!(game.set_tag(name, hostile_text(&mut random, &[])), 0);
        }
        chess_game_resign(game.0, random.i32(0..3));

        let pgn = game.pgn();
        let items = Reader::of(pgn.repeat(2)).drain();
        assert_eq!(items.len(), 2, "{pgn}");
        let again = items[1].0.as_ref().expect(&pgn);
        assert_eq!(again.pgn(), pgn);
        let plain = |tree: String| tree.replace('{', "(").replace('}', ")");
        assert_eq!(
            (again.fen(), again.outcome().0, plain(tree(again))),
            (game.fen(), game.outcome().0, plain(tree(&game).replace("\\u{1}", "\u{fffd}")))
        );
        assert_eq!(again.warnings(), [""; 0], "{pgn}");
        assert!(game.tags().iter().all(|tag| again.tags().contains(tag)), "{pgn}");

        chess_game_go_to(game.0, random.i32(0..=plies as i32));
        for copy in [Game::restore(&game.save()).unwrap(), Game(chess_game_clone(game.0))] {
            assert_eq!(copy.save(), game.save());
            chess_game_go_to(copy.0, plies as i32);
            assert_eq!(copy.pgn(), pgn);
        }
    }
}
