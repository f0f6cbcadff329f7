//! Every function of the header, in seeded sessions, with less memory than it needs.

use std::collections::BTreeSet;

use crate::allocator::with_allocations;
use crate::exercises::calls::{Call, session};
use crate::exercises::functions::FUNCTIONS;
use crate::host::*;

/// These start a thread or a process, and so may abort.
const EXEMPT: [&str; 3] =
    ["chess_player_start", "chess_player_open_uci", "chess_player_open_uci_with_arguments"];

/// Makes a call with ever more allocations, until it has enough. The call's own checks see that a
/// refusal has changed nothing. A prepared search has only one try, so the first count varies.
fn starve(call: &Call, random: &mut fastrand::Rng) -> i64 {
    let first = if random.u8(..4) == 0 { random.usize(..40) } else { 0 };
    let counts = (first..40).chain((6..).map(|power| 1 << power));
    let attempt = |count| {
        let mut was_refused = false;
        let result = call.make(|work| {
            let result;
            (result, was_refused) = with_allocations(count, work);
            result
        });
        (result != i64::from(CHESS_ERROR_OUT_OF_MEMORY) || !was_refused).then_some(result)
    };
    counts.filter_map(attempt).next().unwrap()
}

/// It goes on until each function has succeeded.
#[test]
fn no_function_aborts_or_changes_anything_when_memory_runs_out() {
    let needs_an_engine =
        |name: &str| ["_uci", "_option", "_timeout"].iter().any(|word| name.contains(word));
    let names = FUNCTIONS.iter().map(|function| function.name);
    let mut untried = BTreeSet::from_iter(names.filter(|name| !needs_an_engine(name)));
    let mut random = fastrand::Rng::with_seed(22);
    for round in 0.. {
        let input: Vec<_> = (0..1000).map(|_| random.u8(..)).collect();
        session(&input, &mut |call| {
            let name = call.function.name;
            let result = if EXEMPT.contains(&name) {
                call.make(|work| work())
            } else {
                starve(call, &mut random)
            };
            if result >= 0 {
                untried.remove(name);
            }
            // Work on several threads is exempt too.
            if name.ends_with("_set_threads") && result == 0 {
                assert_eq!(unsafe { (call.function.call)(&[call.arguments[0], 1]) }, 0);
            }
            result
        });
        if round >= 300 && untried.is_empty() {
            return;
        }
        assert!(round < 3000, "these never succeed: {untried:?}");
    }
}
