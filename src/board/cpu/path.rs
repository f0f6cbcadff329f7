//! Choosing a path at run time.

use std::ffi::CStr;
use std::mem::transmute;
use std::sync::atomic::AtomicU8;
use std::sync::atomic::Ordering::Relaxed;

use super::portable::Portable;
#[cfg(target_arch = "x86_64")]
use super::x86;
use crate::platform::environment_has;

/// The byte of the current [`Path`], or 0 until one is chosen. A `LazyLock` would hang a child that
/// was forked while another thread was choosing.
static CURRENT: AtomicU8 = AtomicU8::new(0);

/// A [`Cpu`](super::Cpu) chosen at run time.
#[derive(Clone, Copy, Debug)]
#[repr(u8)]
pub enum Path {
    Portable(Portable) = 1,
    #[cfg(target_arch = "x86_64")]
    Bmi2(x86::Bmi2),
    #[cfg(target_arch = "x86_64")]
    Avx512(x86::Avx512),
}

impl Path {
    /// The paths that this processor can run.
    pub fn available() -> impl Iterator<Item = Path> {
        [
            Some(Path::Portable(Portable)),
            #[cfg(target_arch = "x86_64")]
            x86::Bmi2::detect().map(Path::Bmi2),
            #[cfg(target_arch = "x86_64")]
            x86::Avx512::detect().map(Path::Avx512),
        ]
        .into_iter()
        .flatten()
    }

    /// The available path that `LIBCHESS_CPU` names, or else the fastest.
    #[inline]
    pub fn current() -> Path {
        match CURRENT.load(Relaxed) {
            0 => Path::choose(),
            // SAFETY: `choose` stored the byte of a path.
            byte => unsafe { transmute::<u8, Path>(byte) },
        }
    }

    #[cold]
    fn choose() -> Path {
        let path = Path::available()
            .find(|path| environment_has(c"LIBCHESS_CPU", path.name()))
            .or_else(|| Path::available().filter(|path| !path.is_slow()).last())
            .unwrap_or(Path::Portable(Portable));
        // SAFETY: a path is its one byte of discriminant, since its fields have no size.
        CURRENT.store(unsafe { transmute::<Path, u8>(path) }, Relaxed);
        path
    }

    /// The `bmi2` path, if this one includes it.
    #[cfg(target_arch = "x86_64")]
    #[inline(always)]
    pub fn bmi2(self) -> Option<x86::Bmi2> {
        match self {
            Path::Portable(_) => None,
            Path::Bmi2(cpu) => Some(cpu),
            Path::Avx512(cpu) => Some(cpu.bmi2()),
        }
    }

    pub fn name(self) -> &'static CStr {
        match self {
            Path::Portable(_) => c"portable",
            #[cfg(target_arch = "x86_64")]
            Path::Bmi2(_) => c"bmi2",
            #[cfg(target_arch = "x86_64")]
            Path::Avx512(_) => c"avx512",
        }
    }

    fn is_slow(self) -> bool {
        match self {
            Path::Portable(_) => false,
            #[cfg(target_arch = "x86_64")]
            Path::Bmi2(_) | Path::Avx512(_) => x86::has_slow_pext(),
        }
    }
}
