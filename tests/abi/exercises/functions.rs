//! Every function of the header, as one that takes and gives plain numbers.

use crate::host::*;

pub struct Function {
    pub name: &'static str,
    /// Its type as the header spells it.
    pub result: &'static str,
    /// Each one's type and name.
    pub parameters: &'static [(&'static str, &'static str)],
    /// A pointer is passed as its address.
    pub call: unsafe fn(&[i64]) -> i64,
}

macro_rules! functions {
    ($($result:literal $name:ident($($type:literal $parameter:ident),*);)*) => {
        &[$(Function {
            name: stringify!($name),
            result: $result,
            parameters: &[$(($type, stringify!($parameter))),*],
            call: |mut arguments| unsafe {
                let mut next = |_: &str| *arguments.split_off_first().unwrap();
                $name($(next($type) as _),*) as _
            },
        }),*]
    };
}

#[allow(unused_mut, unused_unsafe, unused_variables)]
pub static FUNCTIONS: &[Function] = include!("functions.in");
