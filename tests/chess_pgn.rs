//! The chess-pgn command, as a shell runs it.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::PathBuf;
use std::process::{Command, Stdio};

const GAMES: &str = r#"[Event "Open"][Date "2020.05.01"][White "Carlsen, M"][Black "Ann"]
[WhiteElo "2850"][BlackElo "2100"][Result "0-1"]

1. f3?! {weak} e5 (1... d5) 2. g4 Qh4# 0-1

[Event "=cmd|x"][Date "2021.??.??"][White "Ann"][Black "Ben"][WhiteElo "1500"][Result "1-0"]
[FEN "4k3/8/8/8/8/8/r7/R3K3 w - - 0 1"][Termination "time forfeit"]

1. Rxa2 1-0

[Event "../open"][White "carlsen,m"][Black "ANN"]

f3 e5 g4 Qh4 *

[Event "OPEN"][White "Cy"][Black "Di"]

f3 e5 g4 Qh4 *
"#;
const BAD: &str = "1. e4 Ke7 *\n\n";

/// A folder that has `games.pgn`.
struct Folder(PathBuf);

impl Folder {
    fn new(name: &str) -> Folder {
        let path = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("chess-pgn").join(name);
        fs::remove_dir_all(&path).ok();
        fs::create_dir_all(&path).unwrap();
        fs::write(path.join("games.pgn"), GAMES).unwrap();
        Folder(path)
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.0.join(name), bytes).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.join(name)).unwrap()
    }

    fn names(&self, inner: &str) -> Vec<String> {
        let entries = fs::read_dir(self.0.join(inner)).unwrap();
        let mut names =
            Vec::from_iter(entries.map(|it| it.unwrap().file_name().into_string().unwrap()));
        names.sort();
        names
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_chess-pgn"));
        command.args(arguments.split(' ')).current_dir(&self.0).stdin(Stdio::null());
        command
    }

    fn run(&self, arguments: &str) -> (i32, String, String) {
        finish(&mut self.command(arguments))
    }

    #[track_caller]
    fn output(&self, arguments: &str) -> String {
        let (status, output, errors) = self.run(arguments);
        assert_eq!(status, 0, "{errors}");
        output
    }
}

fn finish(command: &mut Command) -> (i32, String, String) {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn whites(pgn: &str) -> String {
    String::from_iter(
        pgn.lines().filter_map(|line| line.strip_prefix("[White \"")).map(|it| &it[..2]),
    )
}

#[test]
fn check_counts_the_games_and_fails_on_any_fault() {
    let folder = Folder::new("check");
    assert_eq!(folder.output("check games.pgn"), "4 games: 4 good, 0 bad\n");
    folder.write("bad.pgn", format!("1. d4 5. d5 *\n{BAD}"));
    let (status, output, errors) = folder.run("check games.pgn bad.pgn");
    let lines = Vec::from_iter(output.lines());
    assert_eq!((status, &*errors, lines[2]), (1, "", "6 games: 5 good, 1 bad"));
    assert!(lines[0].starts_with("bad.pgn:1:7: game 1: warning: "), "{output}");
    assert!(lines[1].starts_with("bad.pgn:2:7: game 2: \"Ke7\""), "{output}");
    assert!(folder.run("check --strict bad.pgn").1.ends_with("0 good, 2 bad\n"));
    for arguments in ["check missing.pgn", "check .", "check --encoding x games.pgn", "chek"] {
        let (status, output, errors) = folder.run(arguments);
        assert!(status == 2 && output.is_empty() && !errors.is_empty(), "{arguments}");
    }
}

#[test]
fn standard_input_may_be_a_compressed_pipe() {
    let mut command = Folder::new("pipe").command("check");
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(&zstd::encode_all(GAMES.as_bytes(), 1).unwrap()).unwrap();
    assert_eq!(child.wait_with_output().unwrap().stdout, b"4 games: 4 good, 0 bad\n");
}

#[test]
fn filter_has_a_test_for_tags_ratings_dates_length_ending_material_and_positions() {
    let folder = Folder::new("filter");
    for (test, wanted) in [
        ("--player CARLSEN", "Caca"),
        ("--white ann --white cy", "AnCy"),
        ("--tag Event~open --tag White!=Cy", "Caca"),
        ("--tag Event==cmd|x", ""),
        ("--tag Event===cmd|x", "An"),
        ("--min-elo 2100", "Ca"),
        ("--max-elo 2849", ""),
        ("--since 2020-05-02", "An"),
        ("--until 2020", "Ca"),
        ("--result 1-0,1/2-1/2", "An"),
        ("--variant atomic", ""),
        ("--min-plies 2 --max-plies 4", "CacaCy"),
        ("--ending timeout", "An"),
        ("--ending checkmate --black di", "Cy"),
        ("--material KvKR", "An"),
        ("--material KRvKR", "An"),
        ("--material KQvK", ""),
        ("--position rnbqkbnr/pppppppp/8/8/8/5P2/PPPPP1PP/RNBQKBNR", "CacaCy"),
        ("--position rnbqkbnr/pppppppp/8/8/8/5P2/PPPPP1PP/RNBQKBNR_w", ""),
        ("--position 4k3/8/8/8/8/8/R7/4K3_b_-_-_9_9", "An"),
    ] {
        assert_eq!(whites(&folder.output(&format!("filter games.pgn {test}"))), wanted, "{test}");
    }
    for test in ["--tag white=x", "--tag White", "--since May", "--material KR", "--position 8/8"] {
        assert_eq!(folder.run(&format!("filter games.pgn {test}")).0, 2, "{test}");
    }
}

#[test]
fn dedup_keeps_the_first_of_the_games_with_the_same_moves_and_players() {
    let folder = Folder::new("dedup");
    let (_, output, errors) = folder.run("dedup games.pgn games.pgn");
    assert_eq!((&*whites(&output), &*errors), ("CaAnCy", "8 games: 3 written, 0 bad\n"));
    assert_eq!(whites(&folder.output("dedup --moves-only games.pgn")), "CaAn");
    assert_eq!(whites(&folder.output("dedup --compare-tags Date games.pgn")), "CaAnca");
}

#[test]
fn clean_leaves_out_what_it_is_told_to_and_bad_games() {
    let folder = Folder::new("clean");
    for (options, moves) in [
        ("", "1. f3 $6 { weak } 1... e5 ( 1... d5 ) 2. g4"),
        (" --no-variations", "1. f3 $6 { weak } 1... e5 2. g4"),
        (" --no-comments", "1. f3 $6 e5 ( 1... d5 ) 2. g4"),
        (" --no-comments --no-variations --no-nags", "1. f3 e5 2. g4"),
    ] {
        let output = folder.output(&format!("clean games.pgn{options}"));
        assert!(output.split("\n\n").nth(1).unwrap().starts_with(moves), "{output}");
    }
    folder.write("mixed.pgn", format!("{BAD}{GAMES}"));
    let (status, _, errors) = folder.run("clean mixed.pgn -o clean.pgn");
    assert!(status == 1 && errors.ends_with("5 games: 4 written, 1 bad\n"), "{errors}");
    assert_eq!(folder.read("clean.pgn"), folder.output("clean games.pgn"));
}

#[test]
fn the_output_does_not_depend_on_the_threads() {
    let folder = Folder::new("threads");
    let game =
        |round| format!("[Round \"{}\"]\n[White \"{:99}\"]\n{BAD}\n{GAMES}", round, round % 9);
    folder.write("large.pgn", String::from_iter((0..3000).map(game)));
    for command in ["clean", "dedup", "check"] {
        let [one, four] =
            [1, 4].map(|threads| folder.run(&format!("{command} -j{threads} large.pgn")));
        assert!(one == four && one.0 == 1, "{command}");
    }
}

#[test]
fn split_makes_files_of_a_size_or_by_a_tag_and_stays_in_its_folder() {
    let folder = Folder::new("split");
    folder.output("split --games 3 -o parts games.pgn");
    assert_eq!(folder.names("parts"), ["000001.pgn", "000002.pgn"]);
    let joined = folder.read("parts/000001.pgn") + &folder.read("parts/000002.pgn");
    assert_eq!(joined, folder.output("clean games.pgn"));
    folder.output("split --by Event -o events games.pgn");
    assert_eq!(folder.names("events"), ["OPEN~2.pgn", "Open.pgn", "cmd_x.pgn", "open~1.pgn"]);
    assert_eq!(folder.run("split --games 1 -o parts parts/000001.pgn").0, 2);
    assert_eq!(folder.names("parts").len(), 2);
    assert_eq!(whites(&folder.read("parts/000001.pgn")), "CaAnca");
}

#[test]
fn stats_counts_lengths_ratings_results_and_endings() {
    let stats = Folder::new("stats").output("stats --top 1 games.pgn");
    let start = "4 games: 4 good, 0 bad\nplies: 13 in all; 1 to 4, mean 3.2\n\
        ratings: 1500 to 2850, mean 2150.0\n\nresults (2)\n         3  75.0%  0-1\n\n\
        endings (2)\n         3  75.0%  checkmate\n";
    assert!(
        stats.starts_with(start) && stats.contains("players (7)\n         2  50.0%  Ann"),
        "{stats}"
    );
}

#[test]
fn book_weighs_the_moves_of_one_rule_set() {
    let folder = Folder::new("book");
    folder.write("more.pgn", "1. e4 e5 1-0\n1. e4 c5 *\n1. d4 *\n[Variant \"Atomic\"] 1. Nf3 1-0");
    folder.output("book more.pgn --plies 1 --min-weight 2 -o book.bin");
    let book = chess::Book::open(folder.0.join("book.bin")).unwrap();
    assert_eq!(
        book.moves(&chess::Game::new(chess::Rules::Standard)),
        Ok(vec![("e2e4".parse().unwrap(), 3)])
    );
    assert_eq!(book.save().unwrap().len(), 16);
}

#[test]
fn convert_writes_each_format_and_keeps_a_formula_as_text() {
    let folder = Folder::new("convert");
    let line = |format: &str, at| {
        folder
            .output(&format!("convert games.pgn --to {format}"))
            .lines()
            .nth(at)
            .unwrap()
            .to_owned()
    };
    let (before, after) = ("4k3/8/8/8/8/8/r7/R3K3 w - -", "4k3/8/8/8/8/8/R7/4K3 b - - 0 1");
    assert_eq!([line("fen", 6), line("fen --last", 1)], [after; 2]);
    assert_eq!(line("epd", 5), format!("{before} fmvn 1; hmvc 0; sm Rxa2;"));
    assert_eq!(line("uci", 0), "f2f3 e7e5 g2g4 d8h4");
    assert_eq!(line("uci", 1), format!("fen {before} 0 1 moves a1a2"));
    let csv = |at| line("csv --tags Event,White", at);
    assert_eq!(csv(0), "Event,White,result,variant,start_fen,plies,san");
    assert_eq!(csv(1), "Open,\"Carlsen, M\",0-1,Standard,,4,f3 e5 g4 Qh4#");
    assert_eq!(csv(2), format!("'=cmd|x,Ann,1-0,Standard,{before} 0 1,1,Rxa2"));
    let object: serde_json::Value = line("jsonl", 1).parse().unwrap();
    let found = [&object["tags"]["Event"], &object["san"][0], &object["uci"][0], &object["fen"]];
    assert_eq!(found, ["=cmd|x", "Rxa2", "a1a2", after]);
}

#[test]
fn an_input_is_never_overwritten_under_any_name() {
    let folder = Folder::new("inputs");
    let path = folder.0.join("games.pgn");
    fs::hard_link(&path, folder.0.join("link.pgn")).unwrap();
    let appending = File::options().append(true).open(&path).unwrap();
    for (status, _, errors) in [
        folder.run("clean games.pgn -o ./games.pgn"),
        folder.run("convert --to fen games.pgn -o link.pgn"),
        finish(folder.command("dedup -o games.pgn").stdin(File::open(&path).unwrap())),
        finish(folder.command("clean games.pgn").stdout(appending)),
    ] {
        assert!(status == 2 && errors.contains("cannot be one of the inputs"), "{errors}");
    }
    assert_eq!(folder.read("games.pgn"), GAMES);
}

#[test]
fn a_job_that_fails_leaves_the_outputs_name_as_it_was() {
    let folder = Folder::new("failures");
    let compressed = zstd::encode_all(GAMES.repeat(3000).as_bytes(), 1).unwrap();
    folder.write("cut.zst", &compressed[..compressed.len() - 9]);
    folder.write("old.pgn", "old");
    for output in ["old.pgn", "new.pgn"] {
        let (status, _, errors) = folder.run(&format!("clean cut.zst -o {output}"));
        assert!(status == 2 && errors.contains("cut short"), "{errors}");
    }
    assert_eq!(folder.run("clean games.pgn -o games.pgn.gz").0, 2);
    assert_eq!(
        (folder.names(""), folder.read("old.pgn")),
        (["cut.zst", "games.pgn", "old.pgn"].map(String::from).into(), "old".into())
    );
}

#[cfg(target_os = "linux")]
#[test]
fn an_interrupted_job_leaves_nothing_behind() {
    let folder = Folder::new("interrupted");
    // The tests may have been started with a signal ignored.
    let mut command = Command::new("env");
    command.args(["--default-signal", env!("CARGO_BIN_EXE_chess-pgn"), "clean", "-o", "new.pgn"]);
    let mut child = command.current_dir(&folder.0).stdin(Stdio::piped()).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    input.write_all(GAMES.repeat(3000).as_bytes()).unwrap();
    assert_eq!(folder.names("").len(), 2);
    let kill = format!("kill -TERM {}", child.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    assert!(!child.wait().unwrap().success());
    assert_eq!(folder.names(""), ["games.pgn"]);
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let folder = Folder::new("closed");
    folder.write("good.pgn", GAMES.repeat(3000));
    folder.write("bad.pgn", BAD.repeat(9000));
    for (arguments, status) in [("convert --to fen good.pgn", 0), ("check bad.pgn", 2)] {
        let mut command = folder.command(arguments);
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), &*output.stderr), (Some(status), &b""[..]));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn an_output_that_is_a_link_or_a_device_stays_one() {
    let folder = Folder::new("links");
    folder.write("old.txt", "old\n");
    std::os::unix::fs::symlink("old.txt", folder.0.join("link")).unwrap();
    folder.output("convert --to uci games.pgn -o link");
    let (once, path) = (folder.read("old.txt"), folder.0.join("link"));
    assert!(once.starts_with("f2f3") && path.is_symlink());
    let appending = File::options().append(true).open(path).unwrap();
    finish(folder.command("convert --to uci games.pgn -o /dev/stdout").stdout(appending));
    assert_eq!(folder.read("old.txt"), once.repeat(2));
}

#[cfg(unix)]
#[test]
fn the_manuals_commands_run() {
    let folder = Folder::new("manual");
    let game = |elo| {
        format!(
            "[WhiteElo \"{elo}\"][BlackElo \"1900\"][Date \"2024.01.01\"] e4 f6 d4 g5 Qh5 1-0\n"
        )
    };
    folder.write(
        "lichess.pgn.zst",
        zstd::encode_all([1700, 1800].map(game).concat().as_bytes(), 1).unwrap(),
    );
    let script = include_str!("../docs/chess-pgn.md").split("```").nth(1).unwrap();
    let script = script.replacen("sh", "", 1).replace("chess-pgn", "\"$0\"");
    let mut shell = Command::new("bash");
    shell.args(["-eo", "pipefail", "-c", &script, env!("CARGO_BIN_EXE_chess-pgn")]);
    let (status, _, errors) = finish(shell.current_dir(&folder.0));
    assert_eq!(status, 0, "{errors}");
    assert_eq!(
        ["mates.pgn", "games.csv"].map(|it| folder.read(it).matches("Qh5#").count()),
        [1, 1]
    );
}
