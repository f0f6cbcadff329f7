//! Has `chess.h` written, and sets the shared library's linker flags.

use std::env;
use std::error::Error;

#[cfg(feature = "header")]
mod build_header;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "header")]
    build_header::write()?;

    // Cargo would also give these flags to the shared library of a crate that depends on this one.
    let is_built_for_itself = option_env!("CARGO_PRIMARY_PACKAGE").is_some();
    if is_built_for_itself && env::var("CARGO_CFG_TARGET_OS")? == "linux" {
        println!("cargo::rustc-link-arg-cdylib=-Wl,-soname,libchess.so.1");
        // Handles and static strings outlive a host's dlclose.
        println!("cargo::rustc-link-arg-cdylib=-Wl,-z,nodelete");
    }
    Ok(())
}
