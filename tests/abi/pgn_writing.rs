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
            false => Game::at_or_start(rules, &KIWIPETE.replace(" w ", " b ")),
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

fn written_comment(comment: &str) -> String {
    let game = Game::new(0);
    game.play("e4").set_comment(0, 1, comment);
    Game::from_pgn(&game.pgn()).comment(0, 1).unwrap()
}

#[test]
fn a_comment_keeps_its_lines_and_changes_only_what_pgn_cannot_hold() {
    for same in ["a\nb\n\n\n  c  d", "a { b", "1-0\n[1] note\n; x", &"x ".repeat(37)[..73]] {
        assert_eq!(written_comment(same), same);
    }
    for (comment, wanted) in [
        ("a\r\nb\rc\td", "a\nb\nc d"),
        ("{a} }", "(a) )"),
        ("\x01\x1a\u{85}", "\u{fffd}\u{fffd}\u{fffd}"),
        ("*\n[White \"x\"] {\n%y", "*\n [White \"x\"] (\n %y"),
        ("a\n\u{fefb}[White \"x\"]", "a\n \u{fefb}[White \"x\"]"),
        ("[%clk\n0:02:\n48]\n[%x\ny]", "[%clk 0:02:48]\n[%x\ny]"),
    ] {
        assert_eq!(written_comment(comment), wanted);
    }
}

#[test]
fn wrapping_splits_no_command_and_starts_no_line_with_a_tag_or_an_escape() {
    for padding in 0..80 {
        for text in ["[%clk 0:02:48]", "\u{feff}[White \"x\"]", "\u{fefb} [White \"x\"]", "%x"] {
            let written =
                written_comment(&format!("{} y {text} {}", "x".repeat(padding), "z ".repeat(40)));
            let kept = if text.starts_with("[%") { text.into() } else { format!("y {text}") };
            assert!(written.contains(kept.trim_end_matches(" \"x\"]")), "{written}");
            assert!(written.contains('\n'));
            assert!(padding > 70 || written.lines().all(|line| line.len() <= 79));
        }
    }
}

fn written_tags(game: &Game) -> String {
    let tags = Game::from_pgn(&game.pgn()).tags().split_off(6);
    tags.iter().map(|(name, value)| format!("{name}={value}")).collect::<Vec<_>>().join(", ")
}

#[test]
fn the_tags_that_follow_from_the_game_are_written_in_their_standard_forms() {
    for (tags, wanted) in [
        (
            "[fen \"4k3/8/8/8/8/8/8/R3K3/_w_Aq\"][SetUp \"yes\"][Variant \"Odds\"]",
            "Result=*, FEN=4k3/8/8/8/8/8/8/R3K3 w Q - 0 1, SetUp=1, Variant=Standard",
        ),
        ("[SetUp \"1\"][PlyCount \"9\"]", "Result=*, PlyCount=0, SetUp=0"),
        ("[Variant \"frc\"]", &format!("Result=*, FEN={START}, SetUp=1, Variant=Chess960")),
        ("[Result \"½–½\"]", "Result=1/2-1/2"),
        ("[Result \"?\"][Termination \"abandoned\"]", "Result=*, Termination=abandoned"),
        ("[A-b \"1\"][A:b \"2\"][A_b \"3\"]", "Result=*, A_b=3, A_b2=1, A_b3=2"),
    ] {
        assert_eq!(written_tags(&Game::from_pgn(tags)), wanted);
    }
    let game = Game::new(0);
    for name in ["fen", "VARIANT", "result", "white"] {
        game.set_tag(name, "junk");
    }
    assert_eq!(written_tags(&game), "Result=*, white=junk");
}

#[test]
fn any_of_the_rosters_names_in_other_cases_are_read_back_as_tags_of_the_same_game() {
    let names = ["EVENT", "EvEnt", "event", "SITE", "date", "round", "WHITE", "black", "Zone"];
    for chosen in 0..1 << names.len() {
        let game = Game::new(0);
        for (_, name) in (0..).zip(names).filter(|(bit, _)| chosen >> bit & 1 == 1) {
            game.set_tag(name, name);
        }
        let read = Game::from_pgn(&game.play("e4").pgn());
        let mut tags = [game.tags(), read.tags().split_off(7)];
        tags.iter_mut().for_each(|tags| tags.sort());
        assert_eq!((&tags[1], read.pgn()), (&tags[0], game.pgn()));
    }
}

#[test]
fn a_forfeit_keeps_its_tag_and_closes_with_a_star() {
    for forfeit in ["0-0", "+/-", "-/+"] {
        let game = Game::from_pgn(&format!("[Result \"{forfeit}\"] e4 {forfeit}"));
        assert_eq!(
            (written_tags(&game), &*game.movetext()),
            (format!("Result={forfeit}"), "1. e4 *")
        );
        chess_game_resign(game.0, CHESS_BLACK);
        assert_eq!(written_tags(&game), "Result=1-0");
    }
}

#[test]
fn an_undo_leaves_no_stale_termination_or_ply_count() {
    let game =
        Game::from_pgn("[Result \"1-0\"][PlyCount \"2\"][Termination \"time forfeit\"] e4 e5");
    let whole = "Result=1-0, PlyCount=2, Termination=time forfeit";
    assert_eq!(written_tags(&game), whole);
    chess_game_undo(game.0);
    assert_eq!(written_tags(&game), "Result=*, PlyCount=1");
    chess_game_redo(game.0);
    assert_eq!(written_tags(&game), whole);
    chess_game_undo(game.0);
    assert_eq!(written_tags(game.play("c5 Nf3")), "Result=*, PlyCount=3");

    let game = Game::from_pgn("[Termination \"Normal\"] e4 1-0");
    assert_eq!(written_tags(&game), "Result=1-0, Termination=Normal");
    chess_game_undo(game.0);
    assert_eq!(written_tags(game.play("d4")), "Result=*");
}

/// Any characters, among pieces of PGN.
fn any_text(random: &mut fastrand::Rng) -> String {
    let pieces = [
        " ",
        " ",
        " ",
        "\n",
        "\n",
        "\r",
        "\u{feff}",
        "\u{fefb}",
        "[White \"x\"]",
        "[A “",
        "1-0",
        "*",
        "{",
        "}",
        "%",
        ";",
        "\"",
        "\\",
        "[",
        "]",
        "[%clk",
        "0:",
        "[%",
        "wordwordwordword",
    ];
    let mut piece = || match random.u8(..8) {
        0 => random.char('\x01'..).to_string(),
        1 => random.char('\x01'..'\u{100}').to_string(),
        _ => random.choice(pieces).unwrap().into(),
    };
    let text: Vec<_> = (0..80).map(|_| piece()).collect();
    let leaves_out = random.choice(["}", "\n", ""]).unwrap();
    text[..random.usize(1..80)].concat().replace(leaves_out, "")
}

#[test]
fn any_unicode_in_comments_and_tags_reads_back_as_one_game() {
    let mut random = fastrand::Rng::with_seed(14);
    let essence = |text: String| {
        let text = text.replace(['{', '('], "(").replace('}', ")");
        let is_kept = |char: &char| !(char.is_control() || matches!(char, ' ' | '\u{fffd}'));
        text.chars().filter(is_kept).collect::<String>()
    };
    for _ in 0..3000 {
        let game = Game::new(0);
        game.play("e4 e5");
        let comments = [0, 1, 2].map(|ply| {
            assert_eq!(game.set_comment(0, ply, &any_text(&mut random)), 0);
            game.comment(0, ply).unwrap()
        });
        for name in ["White", "Annotator"] {
            assert_eq!(game.set_tag(name, any_text(&mut random).replace(char::is_control, "")), 0);
        }
        let pgn = game.pgn();
        let items = Reader::of(pgn.repeat(2)).drain();
        let [(Ok(again), _), (Ok(_), _)] = &items[..] else { panic!("{pgn}") };
        assert_eq!((again.history(), again.warnings()), (game.history(), vec![]), "{pgn}");
        assert_eq!(again.pgn(), pgn);
        assert!(game.tags().iter().all(|tag| again.tags().contains(tag)), "{pgn}");
        for (ply, comment) in (0..).zip(comments) {
            let read = again.comment(0, ply).unwrap();
            let breaks = comment.replace("\r\n", "\n").matches(['\r', '\n']).count();
            assert!(comment.contains("[%clk") || read.matches('\n').count() >= breaks, "{pgn}");
            assert_eq!((read.is_empty(), essence(read)), (comment.is_empty(), essence(comment)));
        }
    }
}
