//! Principal variation search: the first move gets a full window, and the others only have to be
//! shown no better.

use arrayvec::ArrayVec;

use super::history::QuietContext;
use super::node::{Candidate, Node};
use super::picker::{MovePicker, is_noisy};
use super::selection::Singularity;
use super::table::{Bound, Entry};
use super::{Searched, Searcher};
use crate::board::cpu::{Cpu, apart};
use crate::board::{Bitboard, Move};
use crate::player::score::{INFINITE, WON, is_decided, is_loss};
use crate::rules::Position;

/// The first moves that were searched in vain.
type Tried = ArrayVec<Move, 24>;

impl<C: Cpu> Searcher<'_, C> {
    /// A position's score if it lies between `alpha` and `beta`, and otherwise a bound on it.
    pub(super) fn search(
        &mut self,
        position: &Position,
        ply: usize,
        depth: i32,
        alpha: i32,
        beta: i32,
        is_cut_node: bool,
    ) -> Searched {
        if depth <= 0 {
            return self.quiesce(position, ply, alpha, beta);
        }
        let start = self.memory.moves.len();
        let result =
            apart!(self.cpu, self.pvs_node(position, ply, depth, (alpha, beta), is_cut_node));
        self.memory.moves.truncate(start);
        result
    }

    #[inline(always)]
    fn pvs_node(
        &mut self,
        position: &Position,
        ply: usize,
        depth: i32,
        (alpha, beta): (i32, i32),
        is_cut_node: bool,
    ) -> Searched {
        let key = self.key(ply);
        if let Some(score) = self.enter(position, ply)? {
            return Ok(score);
        }
        let is_pv = beta - alpha > 1;
        // No line from here can end sooner than at once.
        let (alpha, beta) = (alpha.max(ply as i32 - WON - 1), beta.min(WON - ply as i32));
        if alpha >= beta {
            return Ok(alpha);
        }

        let excluded = self.memory.frames[ply].excluded;
        let entry = self.table.probe(key, ply);
        if let Some(entry) = entry
            && !is_pv
            && excluded == Move::NULL
            && entry.depth >= depth
            && entry.allows_cutoff(beta)
            && position.halfmove_clock() < 90
        {
            return Ok(entry.score);
        }
        if self.tablebase.is_some()
            && let Some(score) = self.tablebase_score(position, ply)
        {
            return Ok(score);
        }

        let in_check = self.is_in_check(position);
        let raw_eval = self.static_eval(position, key, entry, in_check);
        let eval = self.corrected(position, raw_eval);
        let frames = &mut self.memory.frames;
        frames[ply].eval = (!in_check).then_some(eval);
        frames[ply + 1].killer = Move::NULL;
        let before = [2, 4].into_iter().find_map(|back| frames[ply.checked_sub(back)?].eval);
        let mut node = Node {
            position,
            key,
            ply,
            depth,
            alpha,
            beta,
            is_pv,
            was_pv: is_pv || entry.is_some_and(|entry| entry.was_pv),
            is_cut_node,
            in_check,
            is_improving: !in_check && before.is_none_or(|before| eval > before),
            raw_eval,
            eval,
            excluded,
            entry,
        };
        if let Some(score) = self.prune_node(&node)? {
            return Ok(score);
        }
        // A position that had no good move to remember is seldom worth its full depth.
        let has_hash_move = entry.is_some_and(|entry| entry.mv != Move::NULL);
        if depth >= 4 && !has_hash_move && ply > 0 && (is_pv || is_cut_node) {
            node.depth -= 1;
        }
        self.try_moves(&mut node)
    }

    /// The table's evaluation, or a new one. A position in check needs none.
    #[inline(always)]
    pub(super) fn static_eval(
        &self,
        position: &Position,
        key: u64,
        entry: Option<Entry>,
        in_check: bool,
    ) -> i32 {
        match entry {
            _ if in_check => 0,
            Some(entry) => entry.eval,
            None => self.evaluate(position, key),
        }
    }

    #[inline(always)]
    fn try_moves(&mut self, node: &mut Node) -> Searched {
        let (position, ply) = (node.position, node.ply);
        let hash_move = if ply == 0 {
            self.best_move()
        } else {
            node.entry.map_or(Move::NULL, |entry| entry.mv)
        };
        let mut picker =
            MovePicker::all(self.memory.moves.len(), hash_move, self.memory.frames[ply].killer);
        let context = self.context(ply, self.attacked(position));
        let mut tried = Tried::new();
        let (mut best, mut best_move, mut number) = (-INFINITE, Move::NULL, 0);

        while let Some(mv) = self.pick(&mut picker, position, &context) {
            if mv == node.excluded || ply == 0 && !self.is_root_move(mv) {
                continue;
            }
            number += 1;
            let is_noisy = is_noisy(position, mv);
            let history_score = match is_noisy {
                true => self.memory.history.capture_score(position, mv),
                false => self.memory.history.quiet_score(position, &context, mv),
            };
            let candidate = Candidate { mv, number, is_noisy, history_score };
            if ply > 0 && !is_loss(best) && self.prunes_move(node, candidate, &mut picker) {
                continue;
            }
            let extension = match self.extension(node, mv)? {
                Singularity::Extend(plies) => plies,
                Singularity::Cut(score) => return Ok(score),
            };
            let score = self.try_move(node, candidate, node.depth - 1 + extension)?;
            best = best.max(score);
            if score > node.alpha {
                (node.alpha, best_move) = (score, mv);
                if node.is_pv {
                    self.update_pv(ply, mv);
                }
                if ply == 0 {
                    self.adopt_root_line(score);
                }
                if score >= node.beta {
                    self.update_history(node, &context, candidate, &tried);
                    break;
                }
            } else if !tried.is_full() {
                tried.push(mv);
            }
        }
        if node.excluded != Move::NULL {
            return Ok(if number == 0 { node.alpha } else { best });
        }
        if number == 0 {
            return Ok(self.score_without_moves(position, ply));
        }
        if ply > 0 || self.has_every_root_move() {
            self.store_result(node, best, best_move);
        }
        Ok(best)
    }

    /// What the opponent attacks, as far as move ordering cares.
    #[inline(always)]
    fn attacked(&self, position: &Position) -> Bitboard {
        let board = position.board();
        if position.rules().ask(|it| it.has_check && !it.has_horde) {
            board.attacked_with_king(self.cpu, !position.turn(), board.occupied())
        } else {
            Bitboard::EMPTY
        }
    }

    /// Searches a move as cheaply as may be, and again in full if it surprises.
    #[inline(always)]
    fn try_move(&mut self, node: &Node, candidate: Candidate, mut depth: i32) -> Searched {
        let Node { alpha, beta, ply, .. } = *node;
        let next = self.make_move(node.position, ply, candidate.mv);
        let gives_check = self.is_in_check(&next);
        if gives_check && depth == 0 && ply > 0 {
            depth = 1;
        }
        let mut score = alpha + 1;
        let reduced = (depth - node.reduction(candidate, gives_check)).max(1);
        if reduced < depth {
            score = -self.search(&next, ply + 1, reduced, -alpha - 1, -alpha, true)?;
        }
        if score > alpha && (candidate.number > 1 || !node.is_pv) {
            score = -self.search(&next, ply + 1, depth, -alpha - 1, -alpha, !node.is_cut_node)?;
        }
        if score > alpha && node.is_pv {
            score = -self.search(&next, ply + 1, depth, -beta, -alpha, false)?;
        }
        Ok(score)
    }

    /// Makes a ply's best line this move, and then the next ply's.
    pub(super) fn update_pv(&mut self, ply: usize, mv: Move) {
        let (pvs, deeper) = self.memory.pvs.split_at_mut(ply + 1);
        pvs[ply].set(mv, deeper[0].moves());
    }

    #[inline(always)]
    fn update_history(
        &mut self,
        node: &Node,
        context: &QuietContext,
        cut: Candidate,
        tried: &Tried,
    ) {
        let (position, history) = (node.position, &mut self.memory.history);
        let depth = node.depth + i32::from(node.eval <= node.alpha);
        let bonus = (280 * depth - 220).min(2400);
        if cut.is_noisy {
            history.update_capture(position, cut.mv, bonus);
        } else {
            history.update_quiet(position, context, cut.mv, bonus);
            self.memory.frames[node.ply].killer = cut.mv;
        }
        for &mv in tried {
            if is_noisy(position, mv) {
                history.update_capture(position, mv, -bonus);
            } else if !cut.is_noisy {
                history.update_quiet(position, context, mv, -bonus);
            }
        }
    }

    #[inline(always)]
    fn store_result(&mut self, node: &Node, score: i32, mv: Move) {
        let bound = match mv {
            Move::NULL => Bound::Upper,
            _ if score >= node.beta => Bound::Lower,
            _ => Bound::Exact,
        };
        let Node { depth, raw_eval: eval, was_pv, .. } = *node;
        let entry = Entry { mv, score, bound, depth, eval, was_pv };
        self.table.store(node.key, node.ply, entry);

        let is_tactical =
            node.in_check || is_decided(score) || mv != Move::NULL && is_noisy(node.position, mv);
        if !is_tactical && entry.allows_cutoff(node.eval) {
            self.memory.history.update_correction(node.position, score - node.eval, depth);
        }
    }
}
