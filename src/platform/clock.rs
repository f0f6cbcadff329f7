//! The wall clock.

#[cfg(all(target_family = "wasm", target_os = "unknown"))]
pub use lent::Instant;
#[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
pub use std::time::Instant;

/// Bare WebAssembly has no clock, so the host lends its own.
#[cfg(all(target_family = "wasm", target_os = "unknown"))]
mod lent {
    use std::time::Duration;

    // SAFETY: WebAssembly checks the import's type when the module is instantiated.
    #[link(wasm_import_module = "env")]
    unsafe extern "C" {
        safe fn now_ms() -> f64;
    }

    #[derive(Clone, Copy, Debug)]
    pub struct Instant(f64);

    impl Instant {
        pub fn now() -> Instant {
            Instant(now_ms())
        }

        pub fn elapsed(&self) -> Duration {
            Duration::from_micros(((now_ms() - self.0) * 1000.0) as u64)
        }
    }
}
