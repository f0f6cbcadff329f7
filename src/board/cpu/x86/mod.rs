//! The x86-64 paths.

mod avx512;
mod bmi2;
mod bytes;
mod lanes;
mod menus;
mod ranks;
mod sliders;

pub use avx512::Avx512;
pub use bmi2::{Bmi2, has_slow_pext};
