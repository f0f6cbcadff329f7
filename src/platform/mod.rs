//! What the library asks of the machine and its system, none of which is about chess.
//!
//! Nothing here takes a global lock, so it all works in a forked child. Nothing aborts when memory
//! runs out, but for starting a [`Task`] or a [`Process`], and using a [`Pool`].

mod bytes;
mod clock;
mod data_file;
mod file;
mod lazy;
mod memory;
mod pool;
mod process;
mod shared;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(not(any(unix, windows)), path = "bare.rs")]
mod system;
mod system_error;
mod task;
#[cfg_attr(not(unix), path = "wait_blindly.rs")]
mod wait;

pub use bytes::run_within;
pub use clock::Instant;
pub use data_file::{DataFile, try_join};
pub use file::File;
pub use lazy::{Blank, Lazy};
pub use memory::{TryBox, prefetch, try_clone_vec, try_collect, try_filled, try_format, try_push};
pub use pool::{Pool, Ticket};
pub use process::Process;
pub use shared::Shared;
pub use system::{environment_has, process_id, without_cancellation};
pub use system_error::SystemError;
pub use task::{SEARCH_STACK, Task};
pub use wait::{Pipe, Waiter};
