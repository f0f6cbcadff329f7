//! Memory for a WebAssembly host, which can pass only addresses inside the module.
//!
//! These exports exist on wasm32 alone, and so are not in `chess.h`.

use std::alloc::{self, Layout};
use std::ptr;

/// Enough for the ABI's widest value, `int64_t`.
const ALIGNMENT: usize = 8;

fn layout(size: i32) -> Option<Layout> {
    let size = usize::try_from(size).ok().filter(|&size| size > 0)?;
    Layout::from_size_align(size, ALIGNMENT).ok()
}

/// Returns `size` zeroed bytes, or NULL if `size` is not positive or there is no room.
#[unsafe(no_mangle)]
pub extern "C" fn chess_wasm_allocate(size: i32) -> *mut u8 {
    // SAFETY: `layout` never gives a size of zero.
    layout(size).map_or(ptr::null_mut(), |layout| unsafe { alloc::alloc_zeroed(layout) })
}

/// Frees the bytes that `chess_wasm_allocate` returned for the same `size`. NULL does nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_wasm_free(bytes: *mut u8, size: i32) {
    if let Some(layout) = layout(size).filter(|_| !bytes.is_null()) {
        // SAFETY: the host vouches that the bytes were allocated with this size and layout.
        unsafe { alloc::dealloc(bytes, layout) }
    }
}
