//! A session on an analysis board. After each step the study must agree with a naive tree, and its
//! board with a game that has only the moves of the way there.

use std::ptr::null_mut;

use super::dice::Dice;
use super::naive_tree::{Place, Tree};
use super::parsers::check_copies;
use super::samples::POSITIONS;
use crate::host::*;

struct Session {
    game: Game,
    /// The tags that set the game up.
    tags: String,
    tree: Tree,
    /// The node that led to the current point.
    current: Option<usize>,
    /// The nodes that were undone, with the next to be redone last.
    undone: Vec<usize>,
}

pub fn run(input: &[u8]) {
    let dice = &mut Dice(input);
    let start = Game::try_fen(dice.below(4), dice.pick(&POSITIONS).unwrap()).unwrap();
    let tags = start.pgn().split_once("\n\n").unwrap().0.replace("[Result", "[Old");
    let game = Game::study(&format!("{tags} *"));
    chess_game_set_draw_policy(game.0, dice.below(3));
    let mut session = Session { game, tags, tree: Tree::default(), current: None, undone: vec![] };
    while !dice.0.is_empty() {
        match dice.below(32) {
            0..11 => session.play(dice),
            11..18 => session.navigate(dice),
            18..24 => session.rearrange(dice),
            24..28 => session.annotate(dice),
            28 => session.merge(dice),
            29 => session.leave_and_return(),
            30 => session.game = Game::restore(&session.game.save()).unwrap(),
            _ => session.game = Game(chess_game_clone(session.game.0)),
        }
        session.compare();
    }
    check_copies(&session.game);
}

impl Session {
    fn board_at(&self, tree: &Tree, node: Option<usize>) -> Game {
        let moves: Vec<_> = tree.way(node).into_iter().map(|place| place.node.san).collect();
        let board = Game::from_pgn(&format!("{} {} *", self.tags, moves.join(" ")));
        chess_game_set_draw_policy(board.0, chess_game_draw_policy(self.game.0));
        board
    }

    /// One of a few moves, so that branches are often met again. It may be null.
    fn move_after(
        &self,
        tree: &Tree,
        node: Option<usize>,
        dice: &mut Dice<'_>,
    ) -> Option<(chess_move, String)> {
        let board = self.board_at(tree, node);
        let mut moves: Vec<_> = board.legal_moves().into_iter().step_by(3).take(3).collect();
        if !moves.is_empty() && list!(chess_game_checkers(board.0)) == Ok(vec![]) {
            moves.push(CHESS_NO_MOVE);
        }
        dice.pick(&moves).map(|mv| (mv, board.san(mv).unwrap_or("--".into())))
    }

    fn play(&mut self, dice: &mut Dice<'_>) {
        let (way, game, mut moves) = (dice.below(4), self.game.0, vec![]);
        for _ in 0..if way == 0 { 3 } else { 1 } {
            let Some((mv, san)) = self.move_after(&self.tree, self.current, dice) else { break };
            self.current = Some(self.tree.play(self.current, mv, san.clone()));
            self.undone.clear();
            match way {
                0 => moves.push(mv),
                1 => assert!(unsafe { chess_game_play_text(game, c(san).as_ptr()) } >= 0),
                _ => assert!(chess_game_play(game, mv) >= 0),
            }
        }
        let play = |moves: &[chess_move]| unsafe {
            chess_game_play_moves(game, moves.as_ptr(), moves.len() as i32, null_mut())
        };
        assert!(play(&[&moves[..], &[mv("a1h2")]].concat()) < 0);
        assert_eq!(play(&moves), 0);
    }

    fn undo(&mut self) -> Option<chess_move> {
        let place = self.tree.place(self.current?)?;
        self.undone.push(place.node.id);
        self.current = place.parent;
        Some(place.node.mv)
    }

    /// The nodes that redoing would pass.
    fn ahead(&self) -> Vec<usize> {
        let mut ahead: Vec<_> = self.undone.iter().rev().copied().collect();
        while let Some(next) = self.tree.children(ahead.last().copied().or(self.current)).first() {
            ahead.push(next.id);
        }
        ahead
    }

    fn redo(&mut self) -> Option<chess_move> {
        self.current = Some(*self.ahead().first()?);
        self.undone.pop();
        Some(self.tree.place(self.current?)?.node.mv)
    }

    fn navigate(&mut self, dice: &mut Dice<'_>) {
        let (game, ply) = (self.game.0, chess_game_ply(self.game.0));
        match (dice.below(6), dice.pick(&self.tree.places())) {
            (0, _) => {
                assert_eq!(chess_game_undo(game), self.undo().unwrap_or(CHESS_ERROR_NOT_FOUND))
            }
            (1, _) => {
                assert_eq!(chess_game_redo(game), self.redo().unwrap_or(CHESS_ERROR_NOT_FOUND))
            }
            (2, _) | (_, None) => {
                let target = dice.below(chess_game_last_ply(game) + 1);
                (target..ply).for_each(|_| _ = self.undo());
                (ply..target).for_each(|_| _ = self.redo());
                assert_eq!(chess_game_go_to(game, target), 0);
            }
            (3, Some(place)) => {
                assert_eq!(chess_game_go_to_line(game, place.line, place.ply - 1), 0);
                self.current = place.parent;
                self.undone = place.replaces.iter().map(|_| place.node.id).collect();
            }
            (_, Some(place)) => {
                assert_eq!(chess_game_go_to_line(game, place.line, place.ply), 0);
                (self.current, self.undone) = (Some(place.node.id), vec![]);
            }
        }
    }

    fn rearrange(&mut self, dice: &mut Dice<'_>) {
        let (game, places) = (self.game.0, self.tree.places());
        let firsts: Vec<_> = places.iter().filter(|it| it.replaces.is_some()).cloned().collect();
        match (dice.below(12), dice.pick(&firsts)) {
            (0, _) => {
                assert_eq!(chess_game_truncate(game), 0);
                self.tree.truncate(self.current);
                self.undone.clear();
            }
            (1..4, Some(first)) => {
                assert_eq!(chess_game_promote_variation(game, first.line), 0);
                self.tree.promote(&first, first.replaces.unwrap().0);
            }
            (4..6, Some(first)) => {
                assert_eq!(chess_game_make_main_line(game, first.line), 0);
                for Place { node, ply, .. } in self.tree.way(Some(first.node.id)) {
                    let place = self.tree.place(node.id).unwrap();
                    if place.line != CHESS_MAIN_LINE {
                        self.tree.promote(&place, self.tree.main[ply as usize - 1].id);
                    }
                }
            }
            (6, Some(first)) => {
                let (places, (siblings, from)) = (dice.below(5) - 2, self.tree.siblings(&first));
                let to = from.checked_add_signed(places as isize).filter(|&to| to < siblings.len());
                let wanted = to.map_or(CHESS_ERROR_NOT_FOUND, |_| 0);
                assert_eq!(chess_game_shift_variation(game, first.line, places), wanted);
                let moved = siblings.remove(from);
                siblings.insert(to.unwrap_or(from), moved);
            }
            (7, Some(first)) => {
                assert_eq!(chess_game_remove_variation(game, first.line), 0);
                let (siblings, index) = self.tree.siblings(&first);
                siblings.remove(index);
                self.undone.retain(|&id| self.tree.place(id).is_some());
                if self.current.is_some_and(|id| self.tree.place(id).is_none()) {
                    self.current = first.parent;
                }
            }
            _ => {
                let Some(place) = dice.pick(&places) else { return };
                let Some((mv, san)) = self.move_after(&self.tree, place.parent, dice) else {
                    return;
                };
                let node = self.tree.new_node(mv, san);
                self.tree.add_variation(place.node.id, node);
                assert_eq!(
                    self.game.add_variation(place.line, place.ply - 1, &[mv]),
                    self.tree.last_number
                );
            }
        }
    }

    fn annotate(&mut self, dice: &mut Dice<'_>) {
        let Some(Place { node, line, ply, .. }) = dice.pick(&self.tree.places()) else { return };
        let (node, text) = (self.tree.node(node.id), dice.pick(&["", "a", "b c", "é"]).unwrap());
        let result = match dice.below(3) {
            0 => {
                node.after = text.into();
                self.game.set_prose(line, ply, text)
            }
            1 => {
                node.before = text.into();
                self.game.set_prose_before(line, ply - 1, text)
            }
            _ => {
                node.nags = (0..dice.below(3)).map(|_| dice.below(256)).collect();
                self.game.set_nags(line, ply, &node.nags)
            }
        };
        assert_eq!(result, 0);
    }

    /// Merges a small tree whose every move has a comment of its own.
    fn merge(&mut self, dice: &mut Dice<'_>) {
        let mut other = Tree::default();
        for _ in 0..5 {
            let parent =
                dice.pick(&other.places()).filter(|_| dice.below(4) > 0).map(|it| it.node.id);
            if let Some((mv, san)) = self.move_after(&other, parent, dice) {
                let id = other.play(parent, mv, san);
                other.node(id).after = format!("{id}.{}", dice.0.len());
            }
        }
        let given = Game::from_pgn(&format!("{} {} *", self.tags, other.movetext()));
        assert_eq!(chess_game_merge(self.game.0, given.0), 0);
        for place in other.places() {
            let way = other.way(Some(place.node.id)).into_iter();
            let id = way.fold(None, |at, it| Some(self.tree.play(at, it.node.mv, it.node.san)));
            let after = &mut self.tree.node(id.unwrap()).after;
            if !after.split(' ').any(|old| old == place.node.after) {
                *after = format!("{after} {}", place.node.after).trim().into();
            }
        }
    }

    fn leave_and_return(&mut self) {
        assert_eq!(chess_game_set_mode(self.game.0, CHESS_MODE_PLAY), 0);
        let way = self.tree.way(self.current);
        let shared = way.iter().take_while(|place| place.line == CHESS_MAIN_LINE).count();
        self.current = way[..shared].last().map(|place| place.node.id);
        self.undone = self.tree.main[shared..].iter().rev().map(|node| node.id).collect();
        self.compare_board();
        check_copies(&self.game);
        assert_eq!(chess_game_set_mode(self.game.0, CHESS_MODE_STUDY), 0);
    }

    fn compare_board(&self) {
        let (game, way) = (&self.game, self.tree.way(self.current));
        assert_eq!(game.snapshot(), self.board_at(&self.tree, self.current).snapshot());
        assert_eq!(game.point(), way.last().map_or((0, 0), |place| (place.line, place.ply)));
        assert_eq!(chess_game_last_ply(game.0) as usize, way.len() + self.ahead().len());
    }

    fn compare(&self) {
        self.compare_board();
        let (game, places) = (&self.game, self.tree.places());
        let nodes = game.nodes(CHESS_WHOLE_TREE);
        assert_eq!(nodes.len(), places.len());
        for ((row, san), Place { node, line, ply, depth, replaces, .. }) in
            nodes.iter().zip(&places)
        {
            let from = replaces.map_or(CHESS_NO_LINE, |it| it.1);
            let has = [&node.after, &node.before].map(|text| i32::from(!text.is_empty()));
            let nags = node.nags.len() as i32;
            let wanted = [*line, *ply, node.mv, row[3], row[4], *depth, from, nags, has[0], has[1]];
            assert_eq!((row, san), (&wanted, &node.san));
            assert_eq!(
                text!(chess_game_prose_before(game.0, *line, ply - 1)).unwrap(),
                node.before
            );
        }
        let end = self.board_at(&self.tree, self.tree.main.last().map(|node| node.id));
        let result = chess_game_status(end.0);
        assert_eq!(chess_game_result(game.0), result);
        let written = game.movetext();
        let words: Vec<_> = written.split(' ').filter(|word| !word.ends_with('.')).collect();
        let marker = ["*", "1-0", "0-1", "1/2-1/2"][result as usize];
        assert_eq!(words.join(" "), self.tree.movetext() + marker);
    }
}
