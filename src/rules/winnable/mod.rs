//! Whether any series of legal moves lets a side mate.
//!
//! The method is that of Miguel Ambrona, "A Practical Algorithm for Chess Unwinnability" (FUN 2022):
//! a static proof from the squares that each piece can ever reach (`mobility`, `net`), and a guided
//! search for a helpmate (`search`, `guide`).

mod answer;
mod guide;
mod mobility;
mod net;
mod search;
mod visited;

#[cfg(test)]
mod tests {
    use crate::board::Square;
    use crate::notation::fen;
    use crate::rules::{Position, Rules};

    pub fn at(text: &str) -> Position {
        fen::read(Rules::Standard, text.as_bytes()).unwrap()
    }

    pub fn square(name: &str) -> Square {
        name.parse().unwrap()
    }
}
