//! Writes `chess.h` from the sources in `src/ffi`.

use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

use cbindgen::{Builder, Config, DocumentationStyle, Language};

/// The header's sections, in order. A file's `//!` comment is its title and introduction.
const SECTIONS: &[&str] = &[
    "basics",
    "errors",
    "values",
    "setup",
    "moves",
    "notation",
    "history",
    "facts",
    "position",
    "variants",
    "state",
    "ending",
    "life",
    "winnable",
    "clocks",
    "requests",
    "tags",
    "notes",
    "commands",
    "study",
    "nodes",
    "move_lists",
    "pgn",
    "reader",
    "filters",
    "tables",
    "training",
    "picture",
    "epd",
    "save",
    "book",
    "openings",
    "tablebase",
    "player",
    "search",
    "analysis",
    "review",
    "engines",
    "geometry",
    "library",
];

const OPENING: &str = "
#ifndef CHESS_H
#define CHESS_H

#include <stdint.h>

#ifdef __cplusplus
extern \"C\" {
#endif
";

const CLOSING: &str = "
#ifdef __cplusplus
}
#endif

#endif /* CHESS_H */
";

pub fn write() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=src/ffi");
    let header = header()?;
    fs::write(Path::new(&env::var("OUT_DIR")?).join("chess.h"), &header)?;
    if is_working_checkout() && fs::read_to_string("include/chess.h").ok() != Some(header.clone()) {
        fs::write("include/chess.h", header)?;
    }
    Ok(())
}

/// A package has no Makefile, and cargo marks its own copy of a git dependency.
fn is_working_checkout() -> bool {
    Path::new("Makefile").exists() && !Path::new(".cargo-ok").exists()
}

fn header() -> Result<String, Box<dyn Error>> {
    let mut contents = String::new();
    let mut body = String::new();
    for (number, name) in (1..).zip(SECTIONS) {
        let path = format!("src/ffi/{name}.rs");
        let source = fs::read_to_string(&path)?;
        let mut comment = source.lines().map_while(|line| line.strip_prefix("//!"));
        let title = comment.next().ok_or("a section needs a title")?;
        writeln!(contents, " * {number:2}.{title}")?;
        writeln!(body, "\n/* {:=<94}\n * {number}.{title}", "")?;
        for line in comment {
            writeln!(body, " *{line}")?;
        }
        writeln!(body, " * {:=<94} */\n\n{}", "", declarations(&path)?)?;
    }
    let conventions = fs::read_to_string("src/ffi/conventions.h")?.replace('\r', "");
    let conventions = conventions.trim_end().trim_end_matches("*/");
    Ok(format!("{conventions}*\n * CONTENTS\n *\n{contents} */\n{OPENING}{body}{CLOSING}"))
}

fn declarations(path: &str) -> Result<String, Box<dyn Error>> {
    let mut config = Config {
        language: Language::C,
        no_includes: true,
        cpp_compat: true,
        documentation_style: DocumentationStyle::C99,
        ..Config::default()
    };
    let types =
        ["game", "move", "reader", "batch", "book", "openings", "tablebase", "player", "search"];
    config.export.include = types.map(|name| format!("chess_{name}")).into();
    let mut text = Vec::new();
    Builder::new().with_config(config).with_src(path).generate()?.write(&mut text);

    // One `extern "C"` block around the whole header serves for every section.
    let text = String::from_utf8(text)?
        .replace("#ifdef __cplusplus\nextern \"C\" {\n#endif // __cplusplus\n\n", "")
        .replace("#ifdef __cplusplus\n}  // extern \"C\"\n#endif  // __cplusplus", "");
    Ok(text.trim().into())
}
