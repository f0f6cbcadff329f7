//! The rules once more, as plainly as they can be written and with none of the library's code.

use crate::host::*;

#[derive(Clone, Debug, PartialEq)]
pub struct Position {
    pub rules: i32,
    pub squares: [i32; 64],
    pub turn: i32,
    /// The squares of the rooks that may castle, in ascending order.
    castling: Vec<i32>,
    /// Only if the capture is legal.
    en_passant: Option<i32>,
    pub clock: i32,
    pub number: i32,
}

/// A move, with what it captures and where it leads.
#[derive(Clone, Debug)]
pub struct Step {
    pub mv: chess_move,
    pub captured: i32,
    pub after: Position,
}

impl Position {
    /// Reads a FEN that the library wrote.
    pub fn of(game: &Game) -> Position {
        let fen = game.fen();
        let fields: Vec<_> = fen.split(' ').collect();
        let cells = fields[0].rsplit('/').flat_map(str::chars).flat_map(|letter| {
            let piece = " PNBRQK  pnbrqk".find(letter).unwrap_or(0) as i32;
            vec![piece; letter.to_digit(10).unwrap_or(1) as usize]
        });
        let squares: [i32; 64] = cells.collect::<Vec<_>>().try_into().unwrap();
        let rook = |letter: char| {
            let color = i32::from(letter.is_lowercase());
            let row = color * 56..color * 56 + 8;
            let mut rooks = row.filter(|&at| squares[at as usize] == color * 8 + CHESS_ROOK);
            match letter.to_ascii_lowercase() {
                'k' => rooks.next_back().unwrap(),
                'q' => rooks.next().unwrap(),
                file => color * 56 + file as i32 - 'a' as i32,
            }
        };
        let mut castling: Vec<_> = fields[2].trim_matches('-').chars().map(rook).collect();
        castling.sort();
        Position {
            rules: chess_game_rules(game.0),
            squares,
            turn: i32::from(fields[1] == "b"),
            castling,
            en_passant: (fields[3] != "-").then(|| square(fields[3])),
            clock: fields[4].parse().unwrap(),
            number: fields[5].parse().unwrap(),
        }
    }

    pub fn is_fide(&self) -> bool {
        self.rules < CHESS_RULES_KING_CAPTURE
    }

    pub fn repeats(&self, other: &Position) -> bool {
        (self.squares, self.turn, &self.castling, self.en_passant)
            == (other.squares, other.turn, &other.castling, other.en_passant)
    }

    fn at(&self, square: i32) -> i32 {
        self.squares[square as usize]
    }

    fn side(&self, color: i32) -> impl Iterator<Item = i32> {
        (0..64).filter(move |&at| self.at(at) != 0 && self.at(at) / 8 == color)
    }

    fn attacks(&self, from: i32, to: i32) -> bool {
        let (rows, cols) = (to / 8 - from / 8, to % 8 - from % 8);
        let (straight, diagonal) = (rows * cols == 0, rows.abs() == cols.abs());
        let distance = rows.abs().max(cols.abs());
        let step = rows.signum() * 8 + cols.signum();
        let is_clear = || distance > 0 && (1..distance).all(|n| self.at(from + n * step) == 0);
        match self.at(from) % 8 {
            CHESS_PAWN => cols.abs() == 1 && rows == 1 - self.at(from) / 8 * 2,
            CHESS_KNIGHT => (rows * cols).abs() == 2,
            CHESS_BISHOP => diagonal && is_clear(),
            CHESS_ROOK => straight && is_clear(),
            CHESS_QUEEN => (straight || diagonal) && is_clear(),
            _ => distance == 1,
        }
    }

    pub fn attackers(&self, square: i32, color: i32) -> Vec<i32> {
        self.side(color).filter(|&from| self.attacks(from, square)).collect()
    }

    pub fn checkers(&self, color: i32) -> Vec<i32> {
        let king = self.side(color).find(|&at| self.at(at) % 8 == CHESS_KING && self.is_fide());
        king.map_or(vec![], |king| self.attackers(king, 1 - color))
    }

    /// The position after a null move.
    pub fn passed(&self) -> Position {
        let (turn, clock, number) = (1 - self.turn, self.clock + 1, self.number + self.turn);
        Position { turn, clock, number, en_passant: None, ..self.clone() }
    }

    /// The legal moves, in ascending order.
    pub fn steps(&self) -> Vec<Step> {
        let mut steps = Vec::new();
        for from in self.side(self.turn) {
            for to in (0..64).filter(|&to| self.may_go(from, to)) {
                let promotes = self.at(from) % 8 == CHESS_PAWN && to / 8 % 7 == 0 && self.is_fide();
                let promotions = if promotes { CHESS_KNIGHT..=CHESS_QUEEN } else { 0..=0 };
                steps.extend(promotions.map(|promotion| self.step(from, to, promotion)));
            }
        }
        steps.extend(self.castling.iter().filter_map(|&rook| self.castle(rook)));
        steps.retain(|step| step.after.checkers(self.turn).is_empty());
        steps.sort_by_key(|step| step.mv);
        steps
    }

    fn may_go(&self, from: i32, to: i32) -> bool {
        let is_enemy = self.at(to) != 0 && self.at(to) / 8 != self.turn;
        if self.at(from) % 8 != CHESS_PAWN {
            return (self.at(to) == 0 || is_enemy) && self.attacks(from, to);
        }
        let ahead = 8 - 16 * self.turn;
        let may_step_twice =
            from / 8 == 1 + 5 * self.turn && self.rules != CHESS_RULES_KING_CAPTURE;
        (is_enemy || self.en_passant == Some(to)) && self.attacks(from, to)
            || self.at(to) == 0 && to == from + ahead
            || self.at(to) == 0
                && to == from + 2 * ahead
                && may_step_twice
                && self.at(from + ahead) == 0
    }

    fn step(&self, from: i32, to: i32, promotion: i32) -> Step {
        let (piece, mut after) = (self.at(from), self.passed());
        let is_pawn = piece % 8 == CHESS_PAWN;
        let taken = if is_pawn && self.en_passant == Some(to) { from / 8 * 8 + to % 8 } else { to };
        (after.squares[from as usize], after.squares[taken as usize]) = (0, 0);
        after.squares[to as usize] = if promotion == 0 { piece } else { self.turn * 8 + promotion };
        if is_pawn || self.at(taken) != 0 {
            after.clock = 0;
        }
        let is_its_king = |rook: i32| piece == self.at(rook) / 8 * 8 + CHESS_KING;
        after.castling.retain(|&rook| rook != from && rook != to && !is_its_king(rook));
        if is_pawn && (to - from).abs() == 16 && self.is_fide() {
            let skipped = (from + to) / 2;
            after.en_passant = Some(skipped);
            let can_take = after.attackers(skipped, after.turn).into_iter().any(|taker| {
                after.at(taker) % 8 == CHESS_PAWN
                    && after.step(taker, skipped, 0).after.checkers(after.turn).is_empty()
            });
            after.en_passant = can_take.then_some(skipped);
        }
        Step { mv: from | to << 6 | promotion << 12, captured: self.at(taken), after }
    }

    fn castle(&self, rook: i32) -> Option<Step> {
        let (king_piece, home) = (self.turn * 8 + CHESS_KING, self.turn * 56);
        let king = (home..home + 8).find(|&at| self.at(at) == king_piece && rook / 8 == at / 8)?;
        let (king_to, rook_to) =
            if rook > king { (home + 6, home + 5) } else { (home + 2, home + 3) };
        let span = |a: i32, b: i32| a.min(b)..=a.max(b);
        let mut after = self.passed();
        (after.squares[king as usize], after.squares[rook as usize]) = (0, 0);
        if span(king, king_to).chain(span(rook, rook_to)).any(|at| after.at(at) != 0)
            || span(king, king_to).any(|at| !self.attackers(at, 1 - self.turn).is_empty())
        {
            return None;
        }
        after.squares[king_to as usize] = king_piece;
        after.squares[rook_to as usize] = self.at(rook);
        after.castling.retain(|other| other / 8 != rook / 8);
        let to = if self.rules == CHESS_RULES_CHESS960 { rook } else { king_to };
        Some(Step { mv: king | to << 6, captured: 0, after })
    }

    pub fn can_mate(&self, color: i32) -> bool {
        let types = |color| {
            let all = self.side(color).map(|at| self.at(at) % 8);
            all.filter(|&piece_type| piece_type != CHESS_KING).collect::<Vec<_>>()
        };
        let (own, enemy) = (types(color), types(1 - color));
        let has_bishop_on =
            |shade| (0..64).any(|at| self.at(at) % 8 == CHESS_BISHOP && (at / 8 + at) % 2 == shade);
        match own[..] {
            _ if !self.is_fide() => true,
            [] => false,
            [CHESS_KNIGHT] => enemy.iter().any(|&piece_type| piece_type != CHESS_QUEEN),
            _ if own.iter().all(|&piece_type| piece_type == CHESS_BISHOP) => {
                has_bishop_on(0) && has_bishop_on(1)
                    || enemy.contains(&CHESS_PAWN)
                    || enemy.contains(&CHESS_KNIGHT)
            }
            _ => true,
        }
    }

    /// Whether some line lets a side mate, or leaves it the material for that after so many plies.
    pub fn keeps_a_chance(&self, color: i32, plies: u32) -> bool {
        if !self.is_fide() || !self.can_mate(color) || plies == 0 {
            return self.can_mate(color);
        }
        let steps = self.steps();
        let has_mated = steps.is_empty() && !self.checkers(1 - color).is_empty();
        has_mated || steps.iter().any(|step| step.after.keeps_a_chance(color, plies - 1))
    }
}
