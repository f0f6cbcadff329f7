fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    // A host that has loaded its own libchess must not get some of the extension's calls.
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "linux") {
        println!("cargo::rustc-link-arg-cdylib=-Wl,-Bsymbolic");
    }
}
