//! What the library asks of the machine and its system, none of which is about chess.
//!
//! Nothing here takes a lock or aborts when memory runs out, so it all works in a forked child and
//! under a cap on memory.

mod bytes;
mod clock;
mod file;
mod memory;
mod shared;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(not(any(unix, windows)), path = "bare.rs")]
mod system;
#[cfg_attr(not(unix), path = "wait_blindly.rs")]
mod wait;

pub use bytes::run_within;
pub use clock::Instant;
pub use file::File;
pub use memory::{prefetch, try_clone_vec, try_filled, try_push};
pub use shared::Shared;
pub use system::{environment_has, process_id, without_cancellation};
pub use wait::{Pipe, Waiter};
