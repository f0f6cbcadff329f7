//! Whatever an outside engine writes, its options can be read, and its move and lines are legal.

use super::dice::Dice;
use crate::host::*;

/// Its two arguments are what it says before `uciok`, and before `bestmove`.
const ENGINE: &str = r#"while read -r command; do case $command in
    uci) printf "$1\nuciok\n" ;;
    isready) echo readyok ;;
    go*) printf "$2\nbestmove b1c3\n" ;;
    quit) exit ;;
esac; done"#;

/// A format that makes `printf` write some bytes, and that fits in an argument.
fn format_of(bytes: &[u8]) -> String {
    bytes.iter().take(1000).map(|byte| format!("\\{byte:03o}")).collect()
}

/// The first byte chooses the rules, and a NUL parts the greeting from the search.
pub fn run(input: &[u8]) {
    let dice = &mut Dice(input);
    let game = Game::new(dice.pick(&RULE_SETS).unwrap());
    let mut parts = dice.0.splitn(2, |&byte| byte == 0);
    let [greeting, search] = [(); 2].map(|()| format_of(parts.next().unwrap_or_default()));
    let arguments = ["-c", ENGINE, "engine", &greeting, &search].map(c);
    let pointers = arguments.each_ref().map(|argument| argument.as_ptr());
    let player =
        unsafe { chess_player_open_uci_with_arguments(c"sh".as_ptr(), pointers.as_ptr(), 5) };
    let player = Owned::adopt(player, chess_player_free).unwrap();
    text!(chess_player_name(player.0)).unwrap();
    (0..chess_player_option_count(player.0)).for_each(|index| check_option(player.0, index));

    let lines = if chess_player_set_lines(player.0, 3) == 0 { 3 } else { 1 };
    let chosen = chess_player_choose(player.0, game.0, 60_000);
    if chosen < 0 {
        let for_options = [CHESS_ERROR_UNSUPPORTED, CHESS_ERROR_BAD_ARGUMENT, CHESS_ERROR_LIMIT];
        return assert!(chosen == CHESS_ERROR_ENGINE_MOVE || for_options.contains(&chosen));
    }
    assert!((1..=lines).contains(&chess_player_line_count(player.0)));
    assert!(list!(chess_player_lines(player.0)).is_ok() && chess_player_nodes(player.0) >= 0);
    for index in 0..chess_player_line_count(player.0) {
        let line = list!(chess_player_line(player.0, index)).unwrap();
        assert!(
            (index == 0) == (line[0] == chosen) && chess_player_line_depth(player.0, index) >= 0
        );
        assert!(text!(chess_game_numbered_san(game.0, line.as_ptr(), line.len() as i32)).is_ok());
        let kind = unsafe { chess_player_line_score(player.0, index, CHESS_BLACK, &mut 0) };
        assert!([CHESS_SCORE_CENTIPAWNS, CHESS_SCORE_MATE, CHESS_ERROR_NOT_FOUND].contains(&kind));
    }
}

fn check_option(player: chess_player, index: i32) {
    let name = c(text!(chess_player_option_name(player, index)).unwrap());
    let value = c(text!(chess_player_option_value(player, index)).unwrap());
    let (bounds, choices) = (
        list!(chess_player_option_range(player, index)).unwrap(),
        text!(chess_player_option_choices(player, index)).unwrap(),
    );
    assert_eq!(bounds.len() == 2, chess_player_option_type(player, index) == CHESS_OPTION_SPIN);
    assert!(choices.is_empty() || choices.ends_with('\n'));
    let result = unsafe { chess_player_set_option(player, name.as_ptr(), value.as_ptr()) };
    // The library has a limit of its own on the lines, and needs a number for them.
    let is_for_lines = name.as_bytes().eq_ignore_ascii_case(b"MultiPV")
        && [CHESS_ERROR_LIMIT, CHESS_ERROR_UNSUPPORTED].contains(&result);
    assert!([0, CHESS_ERROR_BAD_ARGUMENT].contains(&result) || is_for_lines, "{result}");
}
