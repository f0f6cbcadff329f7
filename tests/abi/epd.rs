//! EPD records.

use crate::host::*;

const ROOKS: &str = "4k3/8/8/8/8/8/8/R3K2R w KQ -";

fn normalize(epd: &str) -> Result<String, i32> {
    text!(chess_epd_normalize(0, c(epd).as_ptr()))
}

fn operand(epd: &str, opcode: &str) -> Result<String, i32> {
    text!(chess_epd_operand(0, c(epd).as_ptr(), c(opcode).as_ptr()))
}

fn with(epd: &str, opcode: &str, operand: &str) -> Result<String, (i32, String)> {
    let (epd, opcode, operand) = (c(epd), c(opcode), c(operand));
    let why = text!(chess_explain_epd_operand(0, epd.as_ptr(), opcode.as_ptr(), operand.as_ptr()));
    let written = text!(chess_epd_with_operand(0, epd.as_ptr(), opcode.as_ptr(), operand.as_ptr()));
    assert_eq!(written.is_ok(), why == Ok("".into()));
    written.map_err(|error| (error, why.unwrap()))
}

#[test]
fn a_record_gives_its_position_and_its_operations() {
    let epd = format!(
        r#"{ROOKS} id "a; \"b\" \\ c:\d"; bm Ra8+ O-O; pv Rh8+ Ke7 Ra7+; ce -35; noop; hmvc 7; fmvn 40;"#
    );
    let game = Game::adopt(unsafe { chess_game_create_from_epd(0, c(&*epd).as_ptr()) }).unwrap();
    assert_eq!(
        (game.fen(), text!(chess_game_epd(game.0)).unwrap()),
        (format!("{ROOKS} 7 40"), ROOKS.into())
    );
    let opcodes = (0..).map_while(|at| text!(chess_epd_opcode(0, c(&*epd).as_ptr(), at)).ok());
    assert_eq!(opcodes.collect::<Vec<_>>(), ["id", "bm", "pv", "ce", "noop", "hmvc", "fmvn"]);
    let operands = ["id", "bm", "ce", "noop"].map(|opcode| operand(&epd, opcode).unwrap());
    assert_eq!(operands, [r#"a; "b" \ c:\d"#, "Ra8+ O-O", "-35", ""]);
    assert_eq!(operand(&epd, "am"), Err(CHESS_ERROR_NOT_FOUND));
    for (opcode, wanted) in [("bm", "a1a8 e1g1"), ("pv", "h1h8 e8e7 a1a7"), ("am", ""), ("id", "")]
    {
        let moves = list!(chess_epd_moves(0, c(&*epd).as_ptr(), c(opcode).as_ptr())).unwrap();
        assert_eq!(moves.into_iter().map(uci).collect::<Vec<_>>().join(" "), wanted);
    }
}

#[test]
fn a_record_is_read_as_suites_have_it_and_written_in_the_standard_form() {
    for (operations, wanted) in [
        ("", ""),
        (" id first one;bm a1a8,0-0!", r#" bm Ra8+ O-O; id "first one";"#),
        ("\tam \"Kd1\" ;; ce \"+5\";\r\n", " am Kd1; ce +5;"),
        (" 3 9 ;D2 66 ;D1 15", " D1 15; D2 66; fmvn 9; hmvc 3;"),
        (r#"; tcri "a@b" "A; B"; bm;"#, r#" bm; tcri "a@b" "A; B";"#),
    ] {
        let wanted = format!("{ROOKS}{wanted}");
        assert_eq!(normalize(&format!("\u{feff}{ROOKS}{operations}")).as_ref(), Ok(&wanted));
        assert_eq!(normalize(&wanted), Ok(wanted));
    }
    let chess960 = c"1k6/8/8/8/8/8/8/1K1R3R w D - bm b1d1";
    let written = text!(chess_epd_normalize(CHESS_RULES_CHESS960, chess960.as_ptr()));
    assert_eq!(written.unwrap(), "1k6/8/8/8/8/8/8/1K1R3R w D - bm O-O;");
}

#[test]
fn a_bad_record_is_refused_with_its_opcode_and_the_reason() {
    let (syntax, many) =
        (CHESS_ERROR_SYNTAX, (0..101).map(|at| format!("x{at};")).collect::<String>());
    for (rest, error, message) in [
        ("bm Ra8 Qd4;", CHESS_ERROR_NO_SUCH_MOVE, "Operation \"bm\": \"Qd4\": White has no queen"),
        ("pv Ra8+ Kd8;", CHESS_ERROR_KING_IN_CHECK, "Operation \"pv\": \"Kd8\": The king on e8"),
        ("sm Ra8 Rh8;", syntax, "Operation \"sm\": Its operand must be one move."),
        ("bm Ra8 id \"x\";", syntax, "Operation \"bm\": \"id\" is not a move"),
        ("ce 0.5;", syntax, "Operation \"ce\": Its operand must be an integer."),
        ("id \"open;", syntax, "Operation \"id\": A string has no closing quote."),
        ("id \"a\"; id \"b\";", syntax, "Operation \"id\": The record has this opcode twice."),
        ("0 1 2;", syntax, "Operation \"2\": An opcode is a letter"),
        ("hmvc -1;", syntax, "Field 5 (half-move clock)"),
        ("bm Ra8;\nid \"x\";", syntax, "A record is one line"),
        (&many, CHESS_ERROR_LIMIT, "The record has more than 100 operations."),
        (&" ".repeat(4096), CHESS_ERROR_LIMIT, "The record is longer than 4096 bytes."),
    ] {
        let epd = c(format!("{ROOKS} {rest}"));
        assert_eq!(
            unsafe { chess_game_create_from_epd(0, epd.as_ptr()) },
            i64::from(error),
            "{rest}"
        );
        let why = text!(chess_explain_epd(0, epd.as_ptr())).unwrap();
        assert!(why.starts_with(message), "{why}");
    }
    assert_eq!(normalize("4k3/8/8/8/8/8/8/4K3 w -; id x"), Err(syntax));
    assert_eq!(normalize("8/8/8/8/8/8/8/4K3 w - -"), Err(CHESS_ERROR_BAD_POSITION));
}

#[test]
fn an_operand_is_checked_and_stays_text() {
    let mut epd = ROOKS.to_string();
    for (opcode, value) in
        [("id", "7"), ("pv", "a1a8 e8e7"), ("bm", "Kd1"), ("ce", "-5"), ("bm", "0-0"), ("x", "")]
    {
        epd = with(&epd, opcode, value).unwrap();
    }
    assert_eq!(epd, format!("{ROOKS} bm O-O; ce -5; id \"7\"; pv Ra8+ Ke7; x;"));
    for text in ["\"; bm Kd1; c1 \"", "back\\", "\\\"", " é ; ", "", "1.5"] {
        for opcode in ["c0", "Private"] {
            let written = with(&epd, opcode, text).unwrap();
            assert_eq!(
                (operand(&written, opcode), operand(&written, "bm")),
                (Ok(text.into()), Ok("O-O".into()))
            );
        }
    }
    for (opcode, value, error) in [
        ("bm", "Kd1; am Kd2", CHESS_ERROR_SYNTAX),
        ("bm", "Ke3", CHESS_ERROR_NO_SUCH_MOVE),
        ("ce", "", CHESS_ERROR_SYNTAX),
        ("a; b", "1", CHESS_ERROR_SYNTAX),
        ("c0", "two\nlines", CHESS_ERROR_SYNTAX),
        ("c0", &"x".repeat(4080), CHESS_ERROR_LIMIT),
    ] {
        assert_eq!(with(&epd, opcode, value).unwrap_err().0, error, "{opcode}");
    }
}
