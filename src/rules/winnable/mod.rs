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
