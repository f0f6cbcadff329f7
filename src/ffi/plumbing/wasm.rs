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

/// Restores the constants that `bindings/web/scripts/pack-wasm.js` has packed, which makes this the
/// module's start function. In any other module it finds no blocks.
///
/// At the far end of the stack are the number of blocks, their addresses, the low bytes of the steps
/// between their numbers, and the high bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_wasm_unpack() {
    const PACKED_AT: usize = 16;
    const BLOCK_NUMBERS: usize = 1024;
    let index = ptr::with_exposed_provenance::<usize>(PACKED_AT);
    // SAFETY: it runs before any other code, as a loader would, and uses no constant itself. The
    // script has put all that it reads there, and each block is one that the script has blanked.
    unsafe {
        let count = *index;
        let mut low = index.add(1 + count).cast::<u8>();
        for block in 1..=count {
            let (start, mut number) =
                (ptr::with_exposed_provenance_mut::<u16>(*index.add(block)), 0);
            for at in 0..BLOCK_NUMBERS {
                let step = u16::from_le_bytes([*low, *low.add(count * BLOCK_NUMBERS)]);
                (number, low) = (step.wrapping_add(number), low.add(1));
                start.add(at).write_unaligned(number);
            }
        }
    }
}
