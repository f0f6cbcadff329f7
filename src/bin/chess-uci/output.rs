//! Talking to the GUI.

use std::io::{self, Write};
use std::process;

/// Sends lines to the GUI. If that has gone, so has the engine's purpose.
pub fn say(text: impl AsRef<str>) {
    if writeln!(io::stdout(), "{}", text.as_ref()).is_err() {
        process::exit(1);
    }
}
