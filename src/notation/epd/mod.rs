//! Extended Position Description, the format of test suites.

mod error;
mod record;
mod syntax;

pub use error::EpdError;
pub use record::Epd;
