//! For each game: create it; validate, play and record each move and get the status; free it.

use std::time::Instant;
use std::{ptr, slice, thread};

use cozy_chess::{BitBoard, Board, Color, Move, Piece, Rank, Square, get_pawn_attacks};

use crate::games::Game;
use crate::library::Library;
use crate::measure::{ROUNDS, Workload};

/// The plies that were played, and how many games were left with each status.
#[derive(Debug, Default, PartialEq)]
struct Tally {
    plies: usize,
    statuses: [usize; 4],
}

impl Tally {
    /// Plays one game through a function that returns the status after a move.
    fn referee<M>(&mut self, moves: &[M], mut play: impl FnMut(&M) -> i32) {
        let mut status = 0;
        for mv in moves {
            status = play(mv);
            self.plies += 1;
            if status != 0 {
                break;
            }
        }
        self.statuses[status as usize] += 1;
    }
}

pub fn run(library: &Library, games: &[Game]) {
    let units = ours(library, games).plies;
    Workload { name: "referee", peer: "cozy-chess", unit: "a move", units }
        .compare(|| ours(library, games), || theirs(games));

    // A list that goes on after its game has ended would be refused.
    let until_the_end = |game| &Game::as_slice(game)[..theirs(slice::from_ref(game)).plies];
    let lists: Vec<Vec<_>> =
        games.iter().map(|game| until_the_end(game).iter().map(|ply| ply.ours).collect()).collect();
    Workload { name: "a whole game in one call", peer: "cozy-chess", unit: "a move", units }
        .compare(|| ours_in_one_call(library, &lists), || theirs(games));
}

/// Each thread referees all the games, several times over, by the wall clock. The peer shares nothing
/// between threads, so its gain is the most that the machine allows.
pub fn run_on_threads(library: &Library, games: &[Game]) {
    const PASSES: usize = 5;
    let wanted = theirs(games);
    let seconds = |threads: usize, work: &(dyn Fn() -> Tally + Sync)| {
        let start = Instant::now();
        thread::scope(|scope| {
            for _ in 0..threads {
                scope.spawn(|| (0..PASSES).for_each(|_| assert_eq!(work(), wanted)));
            }
        });
        start.elapsed().as_secs_f64()
    };
    let sides: [&(dyn Fn() -> Tally + Sync); 2] = [&|| ours(library, games), &|| theirs(games)];
    let mut best = [[f64::MAX; 2]; 2];
    for _ in 0..ROUNDS {
        for (best, work) in best.iter_mut().zip(sides) {
            *best = [best[0].min(seconds(1, work)), best[1].min(seconds(2, work))];
        }
    }
    let [ours, theirs] = best.map(|[one, two]| 2.0 * one / two);
    let share = ours / theirs;
    println!(
        "| referee on two threads | {ours:.2}x one thread | cozy-chess | {theirs:.2}x | {share:.2} of it |"
    );
}

fn ours(library: &Library, games: &[Game]) -> Tally {
    let mut tally = Tally::default();
    for moves in games {
        let game = (library.game_create)(0);
        tally.referee(moves, |ply| {
            assert!((library.game_play)(game, ply.ours) >= 0);
            (library.game_status)(game)
        });
        (library.game_free)(game);
    }
    tally
}

fn ours_in_one_call(library: &Library, lists: &[Vec<i32>]) -> Tally {
    let mut tally = Tally::default();
    for moves in lists {
        let (game, length) = ((library.game_create)(0), moves.len() as i32);
        // SAFETY: the array has the length that is passed.
        let played =
            unsafe { (library.game_play_moves)(game, moves.as_ptr(), length, ptr::null_mut()) };
        assert_eq!(played, 0);
        tally.plies += moves.len();
        tally.statuses[(library.game_status)(game) as usize] += 1;
        (library.game_free)(game);
    }
    tally
}

fn theirs(games: &[Game]) -> Tally {
    let start = Board::default();
    let mut tally = Tally::default();
    for moves in games {
        let mut board = start.clone();
        let mut history = Vec::with_capacity(128);
        let (mut key, mut clock) = (board.hash(), 0);
        tally.referee(moves, |ply| {
            board.try_play(ply.cozy).expect("the move is legal");
            history.push((key, ply.cozy));
            key = repetition_key(&board);
            // cozy-chess stops its own clock at 100.
            clock = if board.halfmove_clock() == 0 { 0 } else { clock + 1 };
            status(&board, key, clock, &history)
        });
    }
    tally
}

fn status(board: &Board, key: u64, clock: usize, history: &[(u64, Move)]) -> i32 {
    if !board.generate_moves(|_| true) {
        return match (board.checkers().is_empty(), board.side_to_move()) {
            (true, _) => 3,
            (false, Color::Black) => 1,
            (false, Color::White) => 2,
        };
    }
    let earlier = history.iter().rev().take(clock).skip(1).step_by(2);
    let fivefold = clock >= 16 && earlier.filter(|ply| ply.0 == key).count() >= 4;
    if fivefold || clock >= 150 || is_dead(board) { 3 } else { 0 }
}

/// The hash, with the en passant file only if the capture is legal.
fn repetition_key(board: &Board) -> u64 {
    let us = board.side_to_move();
    let can_capture = board.en_passant().is_some_and(|file| {
        let to = Square::new(file, Rank::Sixth.relative_to(us));
        let pawns = get_pawn_attacks(to, !us) & board.colored_pieces(us, Piece::Pawn);
        pawns.into_iter().any(|from| board.is_legal(Move { from, to, promotion: None }))
    });
    if can_capture { board.hash() } else { board.hash_without_ep() }
}

fn is_dead(board: &Board) -> bool {
    let heavy = board.pieces(Piece::Pawn) | board.pieces(Piece::Rook) | board.pieces(Piece::Queen);
    let (knights, bishops) = (board.pieces(Piece::Knight), board.pieces(Piece::Bishop));
    let one_color =
        || bishops.is_subset(BitBoard::LIGHT_SQUARES) || bishops.is_subset(BitBoard::DARK_SQUARES);
    heavy.is_empty() && ((knights | bishops).len() <= 1 || knights.is_empty() && one_color())
}
