//! Which rule set a FEN is for, where nothing else says.

use super::{SetupError, fen};
use crate::board::{Bitboard, Color, PieceType};
use crate::rules::{Position, Rules};

/// The rule set that all of a FEN fits: standard, unless it has what only another has.
pub fn implied(text: &[u8]) -> Result<Rules, SetupError> {
    let read = |rules| fen::read(rules, text);
    let standard = match read(Rules::Standard) {
        Ok(position) => position,
        Err(error) => {
            let mut longer = [Rules::Crazyhouse, Rules::ThreeCheck].into_iter();
            return longer.find(|&rules| read(rules).is_ok()).ok_or(error);
        }
    };
    let letters = fen::castling_letters(str::from_utf8(text).unwrap_or_default());
    let is_chess960 = read(Rules::Chess960).is_ok_and(|other| {
        needs_chess960(&standard, &other, &letters) || is_x_fen(&standard, &other, &letters)
    });
    Ok(if is_chess960 { Rules::Chess960 } else { Rules::Standard })
}

/// Whether a FEN is plainly one of Chess960's, given how both rule sets read it.
pub fn needs_chess960(standard: &Position, chess960: &Position, castling: &[u8]) -> bool {
    let names =
        |files: &[u8]| castling.iter().any(|file| files.contains(&file.to_ascii_lowercase()));
    names(b"bcdefg")
        || names(b"ah") && chess960.castling() != standard.castling()
        || chess960.castling().len() == 4 && is_shuffled(standard)
}

/// Whether the castling letters are all true only in Chess960. A careless `KQkq` seldom is, since
/// the two sides' kings and rooks would have to fit one starting array.
fn is_x_fen(standard: &Position, chess960: &Position, castling: &[u8]) -> bool {
    let files = |color: Color| {
        let row = Bitboard::row(color.row(0));
        let of = |squares: Bitboard| (squares & row).fold(0u8, |all, it| all | 1 << it.col());
        (of(chess960.board().pieces(color, PieceType::King)), of(chess960.castling()))
    };
    let ((king, white), (black_king, black)) = (files(Color::White), files(Color::Black));
    let fits = |wing: u8| ((white | black) & wing).count_ones() <= 1;
    let queenside = king.wrapping_sub(1);
    chess960.castling().len() == castling.len()
        && standard.castling().len() < castling.len()
        && (white == 0 || black == 0 || king == black_king && fits(queenside) && fits(!queenside))
}

/// Whether the pieces stand in a Chess960 starting array other than the classical one.
pub fn is_shuffled(position: &Position) -> bool {
    let (board, classical) = (position.board(), Rules::Standard.rule_set().start);
    let arrays = || (0..).map_while(Position::chess960);
    board.occupied() == classical.occupied()
        && board != classical
        && arrays().any(|array| array.board() == board)
}
