//! What a reader forgives, what it says of that, and what it will not guess.

use crate::host::*;
use crate::reader::*;

const SHUFFLED: &str = "nrkbbqrn/pppppppp/8/8/8/8/PPPPPPPP/NRKBBQRN w";
const OPEN: &str = "r3k2r/8/8/8/8/8/8/R3K2R w";

#[test]
fn a_repair_is_a_warning_with_its_place_and_an_error_to_a_strict_reader() {
    for (input, warning) in [
        ("\n  Round 1\nand more\ne4", "2:3: \"Round 1\": This text is no part of a game."),
        ("{about}\n[A \"1\"] e4", "1:1: This comment is no part of a game."),
        ("e4 1-0 1-0", "1:8: \"1-0\": This result follows the end of a game."),
        ("e4 * é", "1:6: \"é\": This text is no part of a game."),
        ("[Result \"0-1\"] e4 1-0", "1:19: \"1-0\": The Result tag has another result."),
        (
            "[A \"1\"]\n[A \"2\"] e4",
            "2:1: \"[A \"2\"]\": The game has an earlier tag of this name.",
        ),
        ("1. e4 e5 3. Nf3 Nc6 4. Bb5", "1:10: \"3.\": The next move is White's move 2."),
        ("1. e4 e5 7. Nf3 Nc6 3. Bb5", "1:10: \"7.\": The next move is White's move 2."),
        ("1... e4 e5", "1:1: \"1...\": The next move is White's move 1."),
        ("1. e4 (5. d4) e5 2. Nf3", "1:8: \"5.\": The next move is White's move 1."),
        ("e4 {a {b} }", "1:4: \"{a {b} }\": The comment has braces inside it."),
        ("1. Pf3", "1:4: \"Pf3\": This pawn's move is a knight's in Dutch (KDTLP): if so,"),
        (
            "[FEN \"k7/7p/8/8/8/8/2P5/K7\"]\n31 c4 h5 32 c5 (32 Kb1) 32... h4",
            "2:1: \"31\": The next move is White's move 1.",
        ),
        (
            "[A \"\"] [fen \"4k3/8/8/8/8/8/8/R3K3 w Qq\"] O-O-O",
            "1:8: \"4k3/8/8/8/8/8/8/R3K3 w Q...\": The position does not have all of these castling",
        ),
        (
            &format!("[FEN \"{SHUFFLED} GBgb\"] e4"),
            "1:1: \"nrkbbqrn/pppppppp/8/8/8/...\": The castling rights are Chess960's, but",
        ),
    ] {
        let items = read(input);
        let [(Ok(game), _)] = &items[..] else { panic!("{input}: {:?}", summaries(&items)) };
        let warnings = game.warnings();
        assert!(warnings.len() == 1 && warnings[0].starts_with(warning), "{warnings:?}");
        assert_eq!(Game(chess_game_clone(game.0)).warnings(), warnings);
        assert_eq!(Game::from_pgn(input).warnings(), warnings);
        assert_eq!(Game::from_pgn(&game.pgn()).warnings(), [""; 0], "{input}");

        let items = read_with(format!("{input}\n\n[B \"\"] d4 *"), |reader| {
            chess_reader_set_strict(reader, 1)
        });
        assert_eq!(summaries(&items), ["SYNTAX", "1. d4 *"], "{input}");
        let (line, rest) = warnings[0].split_once(':').unwrap();
        assert_eq!(
            items[0].0.as_ref().err().unwrap().1,
            format!("game 1, line {line}, column {rest}")
        );
    }
}

#[test]
fn a_strict_reader_refuses_what_follows_the_last_game() {
    let strict = |input| summaries(&read_with(input, |reader| chess_reader_set_strict(reader, 1)));
    assert_eq!(strict("e4 *\nThe end"), ["1. e4 *", "SYNTAX"]);
    assert_eq!(strict("1. e4\n\n1. d4 *"), ["1. e4 *", "SYNTAX"]);
    assert_eq!(
        strict("%escape\n1.e4!? 1. ... e5 2 Nf3 * {end}\n"),
        ["1. e4 $5 e5 2. Nf3 { end } *"]
    );
    assert_eq!(chess_reader_set_strict(Reader::new().0, 2), CHESS_ERROR_BAD_ARGUMENT);
}

#[test]
fn a_game_keeps_its_first_hundred_warnings() {
    let game = Game::from_pgn(&"[A \"\"]".repeat(500));
    assert_eq!((game.warnings().len(), game.tags().len()), (100, 1));
    assert_eq!(chess_game_warning_line(game.0, 100), i64::from(CHESS_ERROR_NOT_FOUND));
    assert_eq!(Game::restore(&game.save()).unwrap().warnings(), [""; 0]);
}

#[test]
fn a_bad_game_gives_its_tags_and_what_came_before_the_fault() {
    let reader = Reader::of(
        "[White \"A\"] [Result \"1-0\"] e4 {good} e5 (c5 Nf3 Ke9) Nf3 1-0\n\
         [Bad] [FEN \"k7/8/8/8/8/8/8/KR6\"] Rb2 *\n[Variant \"Bughouse\"] e4 *\nd4 *",
    );
    let partial = || Game::adopt(chess_reader_partial_game(reader.0));
    let next = || Game::adopt(chess_reader_next(reader.0)).err().map(|_| partial().unwrap());
    assert_eq!(partial().err(), Some(CHESS_ERROR_NOT_FOUND));
    let game = next().unwrap();
    assert_eq!(game.movetext(), "1. e4 { good } 1... e5 ( 1... c5 2. Nf3 ) *");
    assert_eq!(game.tags(), [("White".into(), "A".into()), ("Result".into(), "1-0".into())]);
    assert_eq!(partial().unwrap().save(), game.save());
    game.play("Nf3");
    assert_eq!(next().unwrap().fen(), "k7/8/8/8/8/8/8/KR6 w - - 0 1");
    assert_eq!(next().unwrap().tags(), [("Variant".into(), "Bughouse".into())]);
    assert!(next().is_none());
    assert_eq!(partial().err(), Some(CHESS_ERROR_NOT_FOUND));
}

#[test]
fn a_game_without_a_variant_tag_is_chess960_only_if_its_rights_need_that() {
    let (standard, chess960) = (CHESS_RULES_STANDARD, CHESS_RULES_CHESS960);
    for (tags, fen, rules, rights, warnings) in [
        ("", format!("{SHUFFLED} GBgb"), chess960, "KQkq", 1),
        ("", format!("{SHUFFLED} KQkq"), chess960, "KQkq", 1),
        ("", "rbnqknbr/pppppppp/8/8/8/8/PPPPPPPP/RBNQKNBR b KQkq".into(), chess960, "KQkq", 1),
        ("", "r2k3r/8/8/8/8/8/8/R2K3R w HAha".into(), chess960, "KQkq", 1),
        ("", "1r2k3/8/8/8/8/8/8/4K3_w_b".into(), chess960, "q", 1),
        ("", format!("{OPEN} HAha"), standard, "KQkq", 0),
        ("", START.into(), standard, "KQkq", 0),
        ("", format!("{SHUFFLED} -"), standard, "-", 0),
        ("", "1r1k2r1/8/8/8/8/8/8/1R1K2R1 w KQkq".into(), standard, "-", 1),
        ("[Variant \"Standard\"]", format!("{SHUFFLED} GBgb"), standard, "-", 1),
        ("[variant \"chess960\"]", format!("{SHUFFLED} GBgb"), chess960, "KQkq", 0),
        ("[Variant \"Chess960\"]", "4k3/8/8/8/8/8/8/4K2R w KQ".into(), chess960, "K", 1),
    ] {
        let game = Game::from_pgn(&format!("{tags}[FEN \"{fen}\"] *"));
        let found = (chess_game_rules(game.0), game.warnings().len());
        assert_eq!(
            (found, game.fen().split(' ').nth(2)),
            ((rules, warnings), Some(rights)),
            "{fen}"
        );
        assert_eq!(Game::from_pgn(&game.pgn()).position(), game.position());
    }
    let game = Game::at("rbnqknbr/pppppppp/8/8/8/8/PPPPPPPP/RBNQKNBR w KQkq");
    assert_eq!(Game::from_pgn(&game.pgn()).position(), game.position());
}

#[test]
fn a_variation_that_is_numbered_for_the_next_ply_is_an_error() {
    for bad in [
        "1. e4 d5 (2. e5)",
        "1. e4 d5 ({or} 2 e5)",
        "1. e4 (1... d4)",
        "1. e4 (1. ... d4)",
        "1. e4 (1. d4 d5 (2. e5))",
        "1. e4 d5 (7... e6) (2. e5)",
        "[FEN \"k7/2p5/8/8/8/8/2P5/K7\"] 31. c3 c6 (32. c5)",
    ] {
        let items = read(bad);
        let message = &items[0].0.as_ref().err().expect(bad).1;
        assert!(message.ends_with("this is the number of the move after."), "{message}");
    }
    for good in ["1. e4 d5 (1... e5)", "1. e4 d5 (1. ... e5)", "1. e4 d5 (1. e5)", "e4 d5 (e5)"] {
        assert_games(good, &["1. e4 d5 ( 1... e5 ) *"]);
    }
}

#[test]
fn a_detached_n_is_an_error_wherever_a_knight_could_make_the_move() {
    for bad in ["1. N f3", "e4 N\nf6", "e4 e5 Nf3 d6 d4 a6 N xe5", "d4 d5 Nf3 a6 N d2", "e4 (N c3)"]
    {
        assert_games(bad, &["AMBIGUOUS_MOVE"]);
    }
    assert_games("e4 N e5 N 2. f3 N Nf6", &["1. e4 $146 e5 $146 2. f3 $146 Nf6 *"]);
    assert_games("e4 N {new} f6 TN f3", &["1. e4 $146 { new } 1... f6 $146 2. f3 *"]);
}

#[test]
fn a_result_or_a_nag_may_be_joined_to_a_move() {
    for (input, wanted) in [
        ("e41-0", "1. e4 1-0"),
        ("1.e4 f5 2.Qh5+1/2-1/2", "1. e4 f5 2. Qh5+ 1/2-1/2"),
        ("e4!?½–½", "1. e4 $5 1/2-1/2"),
        ("e4$10-1", "1. e4 $1 0-1"),
        ("e4$1e5$2Nf3$3.$4 2...Nc6", "1. e4 $1 e5 $2 2. Nf3 $3 $4 Nc6 *"),
        ("e4N e5TN Nf3N!", "1. e4 $146 e5 $146 2. Nf3 $146 $1 *"),
        ("1.e4 <> 2.d4 <>!", "1. e4 -- 2. d4 -- $1 *"),
        ("1. E4 E5 2. NF3", "1. e4 e5 2. Nf3 *"),
    ] {
        assert_games(format!("{input}\n{}", " ".repeat(20)), &[wanted]);
    }
    assert_games(format!("[FEN \"{OPEN} KQkq\"] 1. 000 oo0-1"), &["1. O-O-O O-O 0-1"]);
}

#[test]
fn a_spare_brace_closes_a_comment_that_held_braces() {
    for (input, comment) in [
        ("e4 {a {b} } e5", "a {b}"),
        ("e4 {e5 {+0.1} Nf6\n{+0.2}} e5", "e5 {+0.1} Nf6\n{+0.2}"),
        ("e4 {a {b {c} } e5", "a {b {c}"),
        ("e4 {a {b} e5 {c}", "a {b"),
        ("e4 {a {b} e5 ; }", "a {b"),
        ("e4 {a {b} e5 {c {d} }", "a {b"),
    ] {
        let items = read(format!("{input}\n*\n[A \"}}\"] *"));
        let game = items[0].0.as_ref().unwrap();
        assert_eq!((items.len(), game.history().len()), (2, 2), "{input}");
        assert_eq!(game.comment(0, 1).unwrap(), comment);
    }
    assert_games("e4 {a} } e5", &["SYNTAX"]);
}

#[test]
fn the_standard_tags_are_known_in_any_case() {
    let game = Game::from_pgn(&format!(
        "[WHITE \"A\"][result \"0-1\"][Setup \"1\"][Fen \"{OPEN}\"][eco \"\"] Ra2"
    ));
    let names: Vec<_> = game.tags().into_iter().map(|tag| tag.0).collect();
    assert_eq!(names, ["White", "Result", "SetUp", "FEN", "eco"]);
    assert_eq!(game.movetext(), "1. Ra2 0-1");
}

#[test]
fn a_tags_value_may_be_in_curly_quotes() {
    let tags: [&[u8]; 7] = [
        "[A “x Д”]".as_bytes(),
        "[A „x Д“ ]".as_bytes(),
        "[A «x Д»]".as_bytes(),
        "[A \"x Д”]".as_bytes(),
        "[A ”x Д\"]".as_bytes(),
        b"[A \x93x \xd0\x94\x94]",
        b"[A \x84x \xd0\x94\x93]",
    ];
    for tag in tags {
        let items = read([tag, b"[B \"y\"] e4"].concat());
        let wanted = [("A".into(), "x Д".into()), ("B".into(), "y".into())];
        assert_eq!(items[0].0.as_ref().unwrap().tags(), wanted, "{}", tag.escape_ascii());
    }
    assert_eq!(Game::from_pgn("[A \"the “x”] y\"] *").tags()[0].1, "the “x”] y");
    assert_games("[A \"Д]\ne4", &["SYNTAX"]);
}

#[test]
fn an_evaluation_or_a_time_is_read_as_other_programs_write_it() {
    let (eval, mate, clock) = (CHESS_METRIC_EVAL, CHESS_METRIC_MATE, CHESS_METRIC_CLOCK);
    for (command, metric, wanted) in [
        ("eval -105,22", eval, Ok(-105)),
        ("eval 0,0", eval, Ok(0)),
        ("eval +23,\n14", eval, Ok(23)),
        ("eval -0.5/20", eval, Ok(-50)),
        ("eval 3", eval, Ok(300)),
        ("eval M3", mate, Ok(3)),
        ("eval +M12/40", mate, Ok(12)),
        ("eval -#2,30", mate, Ok(-2)),
        ("eval M-2", mate, Ok(-2)),
        ("eval -M1", eval, Err(CHESS_ERROR_NOT_FOUND)),
        ("eval -M-1", mate, Err(CHESS_ERROR_SYNTAX)),
        ("clk 1:\r\n02:03.5", clock, Ok(3_723_500)),
        ("clk 1:0\n2:03", clock, Err(CHESS_ERROR_SYNTAX)),
    ] {
        let (game, mut value) = (Game::from_pgn(&format!("e4 {{[%{command}]}}")), 0);
        let result = unsafe { chess_game_metric(game.0, 0, 1, metric, &mut value) };
        assert_eq!(if result == 0 { Ok(value) } else { Err(result) }, wanted, "{command}");
    }
}

#[test]
fn a_move_may_be_in_capitals_unless_that_makes_it_ambiguous() {
    let game = Game::at("r3k3/1P6/8/3p4/2n1P3/1P1B4/8/R3K1NR w KQ");
    for (text, wanted) in [
        ("E5", "e4e5"),
        ("EXD5", "e4d5"),
        ("NF3", "g1f3"),
        ("G1-F3+", "g1f3"),
        ("B4", "b3b4"),
        ("BC4", "d3c4"),
        ("BXA8=Q", "b7a8q"),
        ("B7B8N", "b7b8n"),
        ("000", "e1c1"),
        ("Ooo", "e1c1"),
        ("0-O-o", "e1c1"),
    ] {
        assert_eq!(uci(game.parse(text)), wanted, "{text}");
    }
    assert_eq!([game.parse("Exd5"), game.parse("0-00")], [CHESS_ERROR_SYNTAX; 2]);
    assert_eq!(
        text!(chess_game_explain_text(game.0, c"BXC4".as_ptr())).unwrap(),
        "\"BXC4\" is ambiguous: the pawn on b3 and the bishop on d3 can both move to c4."
    );
}

#[test]
fn a_fen_may_come_from_a_link() {
    let slashed = KIWIPETE.replace(" w", "/ w");
    for fen in [
        KIWIPETE.replace(' ', "_"),
        KIWIPETE.replace(' ', "%20").replace('/', "%2F"),
        slashed.replace(' ', "_"),
        slashed,
    ] {
        assert_eq!(Game::at(&fen).fen(), KIWIPETE);
    }
    for bad in ["k7/8/8/8/8/8/K7/ w", "k7/8/8/8/8/8/8/K7// w", "k7/8/8/8/8/8/8/K7%00w"] {
        assert_eq!(Game::try_fen(0, bad).err(), Some(CHESS_ERROR_SYNTAX));
    }
}
