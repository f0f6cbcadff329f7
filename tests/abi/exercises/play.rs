//! Play on several games. The model says which calls succeed, and what each one leaves.

use super::dice::Dice;
use super::model::{Model, Point, moves_of, took_king};
use super::naive::Step;
use super::parsers::check_copies;
use super::samples::POSITIONS;
use crate::host::*;

impl Dice<'_> {
    fn text(&mut self) -> String {
        let pieces = ["a", "B", " ", "é", "}", "\"", "\\", "\n", "%", "[A \"", "1-0", "{"];
        (0..self.below(4)).flat_map(|_| self.pick(&pieces)).collect()
    }

    fn game(&mut self) -> (Game, Model) {
        let rules = self.below(4);
        let game = match POSITIONS.get(self.below(POSITIONS.len() as i32 + 3) as usize) {
            Some(fen) => Game::try_fen(rules, *fen).unwrap(),
            None => {
                Game::random_start(rules, &mut fastrand::Rng::with_seed(self.below(256) as u64))
            }
        };
        let model = Model::new(&game);
        (game, model)
    }

    /// Now and then one that does not exist.
    fn point(&mut self, model: &Model) -> Point {
        let line = self.below(model.last_number + 1);
        match model.variations.get(&line) {
            Some(((_, first), steps)) => (line, first + self.below(steps.len() as i32 + 2)),
            None => (line, model.ply + 1 - self.below(8)),
        }
    }

    /// Half of them take a piece back where it came from, so that positions repeat.
    fn step(&mut self, model: &Model) -> Option<Step> {
        let steps = model.legal_steps();
        let last = model.played().iter().rev().nth(1).filter(|_| self.below(2) == 0);
        let back = last.map(|last| last.mv >> 6 & 63 | (last.mv & 63) << 6);
        steps.iter().find(|step| Some(step.mv) == back).cloned().or_else(|| self.pick(&steps))
    }

    /// A move for a variation, which may be null.
    fn step_after(&mut self, model: &Model, way: &[Step]) -> Option<Step> {
        let position = model.position_after(way);
        let mut steps = position.steps();
        if !steps.is_empty() && position.checkers(position.turn).is_empty() {
            steps.push(Step { mv: 0, captured: 0, after: position.passed() });
        }
        self.pick(&steps).filter(|_| !took_king(way))
    }
}

/// Checks that a call succeeded just if it should have, and returns whether it did.
#[track_caller]
fn expect(result: i32, should_succeed: bool) -> bool {
    assert_ne!(result, CHESS_ERROR_INTERNAL);
    assert_eq!(result >= 0, should_succeed, "the result is {result}");
    should_succeed
}

/// No position has this move, which goes from a1 to h2.
const NEVER_LEGAL: chess_move = 15 << 6;

pub fn run(input: &[u8]) {
    let dice = &mut Dice(input);
    let mut games = [dice.game(), dice.game()];
    let mut current = 0;
    while !dice.0.is_empty() {
        let (game, model) = &mut games[current];
        match dice.below(32) {
            0..14 => play(dice, game, model),
            14..17 => navigate(dice, game, model),
            17..21 => end(dice, game, model),
            21..23 => tag(dice, game, model),
            23..29 => annotate(dice, game, model),
            29 => current = 1 - current,
            _ => {
                let made = derive(dice, game, model);
                let freed = std::mem::replace(&mut games[1 - current], made).0.0;
                assert_eq!(chess_game_undo(freed), CHESS_ERROR_BAD_HANDLE);
                assert_eq!(chess_game_free(freed), CHESS_ERROR_BAD_HANDLE);
            }
        }
        games[current].1.compare(&games[current].0);
    }
    for (game, model) in &mut games {
        model.compare(game);
        model.compare_notes(game);
        check_copies(game);
        model.go_to(model.last_ply());
        chess_game_go_to(game.0, model.ply);
        model.compare_notes(game);
    }
}

fn play(dice: &mut Dice<'_>, game: &Game, model: &mut Model) {
    let Some(step) = dice.step(model) else {
        assert_eq!(chess_game_play(game.0, mv("e2e4")), CHESS_ERROR_GAME_OVER);
        return navigate(dice, game, model);
    };
    let captured = match dice.below(8) {
        0 => unsafe { chess_game_play_text(game.0, c(game.san(step.mv).unwrap()).as_ptr()) },
        1 => {
            assert_eq!(chess_game_play_at(game.0, model.ply + 1, step.mv), CHESS_ERROR_WRONG_PLY);
            chess_game_play_at(game.0, model.ply, step.mv)
        }
        2 if matches!(step.mv >> 12, 0 | CHESS_QUEEN) => {
            let [from_row, from_col, to_row, to_col] =
                [3, 0, 9, 6].map(|shift| step.mv >> shift & 7);
            chess_game_move(game.0, from_row, from_col, to_row, to_col)
        }
        3 => return play_several(dice, game, model),
        _ => chess_game_play(game.0, step.mv),
    };
    assert_eq!(captured, step.captured);
    model.play(step);
}

fn play_several(dice: &mut Dice<'_>, game: &Game, model: &mut Model) {
    let mut after = model.clone();
    for _ in 0..dice.below(8) {
        dice.step(&after).into_iter().for_each(|step| after.play(step));
    }
    let mut moves = moves_of(&after.played()[model.ply as usize..]);
    let (good, is_refused, mut refused) = (moves.len() as i32, dice.below(2) == 0, -1);
    moves.extend(is_refused.then_some(NEVER_LEGAL));
    let (line, ply, length) = (CHESS_MAIN_LINE, CHESS_END_OF_LINE, moves.len() as i32);
    let why = text!(chess_game_explain_moves(game.0, line, ply, moves.as_ptr(), length)).unwrap();
    assert_eq!(why.ends_with('.'), is_refused);
    model.compare(game);
    let result =
        unsafe { chess_game_play_moves(game.0, moves.as_ptr(), moves.len() as i32, &mut refused) };
    if expect(result, !is_refused) {
        *model = after;
    }
    assert_eq!(refused, if is_refused { good } else { -1 });
}

fn navigate(dice: &mut Dice<'_>, game: &Game, model: &mut Model) {
    let far = model.last_ply() + 1 - dice.below(12);
    match dice.below(3) {
        0 => expect(chess_game_undo(game.0), model.go_to(model.ply - 1)),
        1 => expect(chess_game_redo(game.0), model.go_to(model.ply + 1)),
        _ => expect(chess_game_go_to(game.0, far), model.go_to(far)),
    };
}

fn end(dice: &mut Dice<'_>, game: &Game, model: &mut Model) {
    let (color, is_open) = (dice.below(2), !model.is_over());
    let is_offered = is_open && model.offer == Some(1 - color);
    match dice.below(10) {
        way @ 0..2 => {
            let forfeit = [chess_game_resign, chess_game_flag_fall][way as usize];
            if expect(forfeit(game.0, color), is_open) {
                let can_win = model.position().keeps_a_chance(1 - color, 12);
                let status =
                    if can_win { CHESS_STATUS_BLACK_WON - color } else { CHESS_STATUS_DRAW };
                model.declare(status, CHESS_ENDING_RESIGNATION + way);
            }
        }
        2 if !is_offered => {
            if expect(chess_game_offer_draw(game.0, color), is_open) {
                model.offer = Some(color);
            }
        }
        way @ 2..4 => {
            let agree = [chess_game_offer_draw, chess_game_accept_draw][way as usize - 2];
            if expect(agree(game.0, color), is_offered && model.position().number > 1) {
                model.declare(CHESS_STATUS_DRAW, CHESS_ENDING_AGREEMENT);
            }
        }
        4 => {
            if expect(chess_game_decline_draw(game.0, color), is_offered) {
                model.offer = None;
            }
        }
        5..7 => {
            model.policy = dice.below(3);
            assert_eq!(chess_game_set_draw_policy(game.0, model.policy), 0);
        }
        _ => claim(dice, game, model),
    }
}

fn claim(dice: &mut Dice<'_>, game: &Game, model: &mut Model) {
    let step = dice.step(model).filter(|_| dice.below(2) == 0);
    let mv = step.as_ref().map_or(CHESS_NO_MOVE, |step| step.mv);
    let draws = if model.is_over() { vec![] } else { model.draws(step.as_ref()) };
    assert_eq!(list!(chess_game_claimable_draws(game.0, mv)).unwrap(), draws);
    let ending = dice.pick(&draws).unwrap_or_else(|| dice.below(13));
    if expect(chess_game_claim_draw(game.0, ending, mv), !draws.is_empty()) {
        step.into_iter().for_each(|step| model.play(step));
        model.declare(CHESS_STATUS_DRAW, ending);
    }
}

fn tag(dice: &mut Dice<'_>, game: &Game, model: &mut Model) {
    let name = dice.pick(&["White", "Result", "FEN", "Variant", "SetUp", "a", "b+"]).unwrap();
    let (value, place) = (dice.text(), model.tags.iter().position(|tag| tag.0 == name));
    if dice.below(4) == 0 {
        expect(unsafe { chess_game_remove_tag(game.0, c(name).as_ptr()) }, place.is_some());
        model.tags.retain(|tag| tag.0 != name);
    } else if expect(game.set_tag(name, &*value), !value.contains('\n')) {
        match place {
            Some(place) => model.tags[place].1 = value,
            None => model.tags.push((name.into(), value)),
        }
    }
}

fn annotate(dice: &mut Dice<'_>, game: &Game, model: &mut Model) {
    let point @ (line, ply) = dice.point(model);
    let variation =
        model.variations.get(&line).map(|((_, first), steps)| first + steps.len() as i32);
    let way_to_end = variation.and_then(|end| model.way_to((line, end), model.ply));
    match dice.below(10) {
        0..3 => {
            let text = dice.text();
            if expect(game.set_comment(line, ply, &text), model.has(point)) {
                model.comments.insert(point, text.trim().into());
            }
        }
        3 => {
            let nags: Vec<_> = (0..dice.below(3)).map(|_| dice.below(256)).collect();
            if expect(game.set_nags(line, ply, &nags), model.has(point)) {
                model.nags.insert(point, nags);
            }
        }
        4..7 => {
            let way = model.way_to(point, model.ply).filter(|_| model.has((line, ply + 1)));
            let step = way.and_then(|way| dice.step_after(model, &way));
            let number = game.add_variation(line, ply, &[step.as_ref().map_or(0, |step| step.mv)]);
            if expect(number, step.is_some()) {
                model.last_number += 1;
                assert_eq!(number, model.last_number);
                model.variations.insert(number, (point, step.into_iter().collect()));
            }
        }
        7..9 => {
            let step = way_to_end.and_then(|way| dice.step_after(model, &way));
            let mv = step.as_ref().map_or(0, |step| step.mv);
            if expect(chess_game_extend_variation(game.0, line, mv), step.is_some()) {
                model.variations.get_mut(&line).unwrap().1.extend(step);
            }
        }
        _ => {
            let followed = Game::adopt(chess_game_follow_variation(game.0, line)).ok();
            assert_eq!(followed.map(|game| game.history()), way_to_end.as_deref().map(moves_of));
            if expect(chess_game_remove_variation(game.0, line), way_to_end.is_some()) {
                model.variations.remove(&line);
                model.drop_orphans();
            }
        }
    }
}

fn derive(dice: &mut Dice<'_>, game: &Game, model: &Model) -> (Game, Model) {
    let mut model = model.clone();
    let copy = match dice.below(4) {
        0 => return dice.game(),
        1 => Game::restore(&game.save()),
        2 => Game::adopt(chess_game_clone(game.0)),
        _ => {
            model.go_to(dice.below(model.last_ply() + 1));
            Game::adopt(chess_game_clone_at(game.0, model.ply))
        }
    };
    (copy.unwrap(), model)
}
