//! A sequence of calls over the whole header, each of which must keep the header's conventions.
//! A new function is called without being named here.

use std::ffi::CStr;

use super::arguments::Context;
use super::dice::Dice;
use super::functions::{FUNCTIONS, Function};
use super::handles::{Handles, kind_of};
use crate::host::*;

/// What a buffer holds before the call.
const FILLER: u8 = 0xa5;

pub struct Call {
    pub function: &'static Function,
    pub arguments: Vec<i64>,
    /// What the pointers point to. Each has an allocation of just its size, for the sanitizer.
    lent: Vec<Vec<u8>>,
}

pub fn run(input: &[u8]) {
    session(input, &mut |call| call.make(|work| work()));
}

/// Leaves it to `make` to make each call, and to return its result.
pub fn session(input: &[u8], make: &mut dyn FnMut(&Call) -> i64) {
    let (dice, mut handles) = (&mut Dice(input), Handles::default());
    while !dice.0.is_empty() {
        let number = (dice.below(256) << 8 | dice.below(256)) as usize % (FUNCTIONS.len() + 30);
        let play = || FUNCTIONS.iter().find(|it| it.name == "chess_game_play").unwrap();
        let call = Call::new(FUNCTIONS.get(number).unwrap_or_else(play), dice, &mut handles);
        let result = make(&call);
        match kind_of(call.function.result) {
            Some(kind) if result > 0 => handles.keep(kind, result, dice),
            _ if call.function.name.ends_with("_free") && result == 0 => {
                handles.forget(call.arguments[0]);
            }
            _ => {}
        }
    }
    handles.release_all();
}

impl Call {
    fn new(function: &'static Function, dice: &mut Dice<'_>, handles: &mut Handles) -> Call {
        let mut call = Call { function, arguments: Vec::new(), lent: Vec::new() };
        let game = handles.pick("chess_game", dice);
        let context = &Context { function: function.name, game };
        let mut length = 0;
        for (at, &(c_type, name)) in function.parameters.iter().enumerate() {
            let next = function.parameters.get(at + 1).map_or("", |it| it.1);
            let argument = match c_type {
                _ if name == "length" || name == "capacity" => length as i64,
                _ if name == "game" => game,
                _ if kind_of(c_type).is_some() => match dice.is_hostile() {
                    true => game ^ 1 << 52,
                    false => handles.pick(c_type, dice),
                },
                _ if !c_type.ends_with('*') => dice.number(c_type, name, context),
                // Looking through a folder is slow, so that pointer is seldom good.
                _ if dice.is_hostile() != (name == "folder") => 0,
                "const char *" => call.lend_text(dice.word(name, context)),
                "const char *const *" => {
                    let texts = dice.texts(name, context);
                    length = texts.len();
                    let addresses = texts.into_iter().map(|text| call.lend_text(text) as usize);
                    let bytes = addresses.flat_map(usize::to_ne_bytes).collect();
                    call.lend(bytes)
                }
                "const uint8_t *" => {
                    let bytes = dice.data(context);
                    length = bytes.len();
                    call.lend(bytes)
                }
                "const int32_t *" | "const chess_move *" => {
                    let numbers = dice.numbers(name, context);
                    length = numbers.len();
                    call.lend(numbers.into_iter().flat_map(i32::to_ne_bytes).collect())
                }
                _ => {
                    let capacities = [3000, 512, 128, 64, 8, 1, 0, dice.below(256) as usize];
                    length = if next == "capacity" { dice.pick(&capacities).unwrap() } else { 1 };
                    call.lend(vec![FILLER; length * width(c_type)])
                }
            };
            call.arguments.push(argument);
        }
        call
    }

    fn lend(&mut self, mut bytes: Vec<u8>) -> i64 {
        bytes.shrink_to_fit();
        let address = bytes.as_mut_ptr() as i64;
        self.lent.push(bytes);
        address
    }

    fn lend_text(&mut self, text: Vec<u8>) -> i64 {
        self.lend(c(text).into_bytes_with_nul())
    }

    /// Makes the call inside `around`, and checks what it has done.
    pub fn make(&self, around: impl FnOnce(&dyn Fn() -> i64) -> i64) -> i64 {
        let (name, before) = (self.function.name, self.states());
        let result = around(&|| unsafe { (self.function.call)(&self.arguments) });
        if self.function.result == "const char *" {
            static_text(result as _);
        } else if result < 0 {
            let error = static_text(chess_error_name(result.try_into().unwrap()));
            assert!(
                !error.ends_with("_INTERNAL") && !error.ends_with("_UNKNOWN"),
                "{name}: {error}"
            );
            assert!(self.states() == before, "{name} gives {error}, and changes its object");
        }
        if let [.., (c_type, _), (_, "capacity")] = self.function.parameters
            && let [.., (1..), capacity @ (1..)] = self.arguments[..]
        {
            let (buffer, is_text) = (self.lent.last().unwrap(), *c_type == "char *");
            if is_text {
                let text = CStr::from_bytes_until_nul(buffer).unwrap().to_str().unwrap();
                let wanted = if (0..capacity).contains(&result) { result } else { 0 };
                assert_eq!(text.len() as i64, wanted, "{name}");
            } else if result > capacity {
                assert!(*buffer == vec![FILLER; buffer.len()], "{name}");
            }
        }
        result
    }

    /// All that can be seen of the games, batches and books that it is given.
    fn states(&self) -> Vec<Result<Vec<u8>, i32>> {
        let state = |(&(c_type, _), &handle)| match c_type {
            "chess_game" => Some(list!(chess_game_save(handle))),
            "chess_batch" => Some(list!(chess_batch_planes(handle, CHESS_MAX_PLANES))),
            "chess_book" => Some(list!(chess_book_save(handle))),
            _ => None,
        };
        self.function.parameters.iter().zip(&self.arguments).filter_map(state).collect()
    }
}

fn width(c_type: &str) -> usize {
    match c_type {
        "char *" | "uint8_t *" => 1,
        "int64_t *" | "uint64_t *" => 8,
        _ => 4,
    }
}
