//! A short cut for the comments that servers put after every move: `[%eval 0.17] [%clk 0:04:58]`, or
//! just one of the two.

#[derive(Clone, Copy)]
pub enum Score {
    Centipawns(i64),
    Mate(i64),
}

/// The milliseconds and the score of such a comment. `None` says nothing about the text.
#[inline(always)]
pub fn read(text: &[u8]) -> Option<(Option<i64>, Option<Score>)> {
    let (rest, tenths) = match text.strip_suffix(b"]")? {
        [rest @ .., b':', _, _, b'.', tenths] => (&text[..rest.len() + 3], number(&[*tenths])?),
        rest => (rest, 0),
    };
    let Some((rest, &[b'[', b'%', b'c', b'l', b'k', b' ' | b'\n', ref time @ ..])) =
        rest.split_last_chunk::<13>()
    else {
        return Some((None, Some(score(text)?)));
    };
    let &[hours, b':', m1, m2, b':', s1, s2] = time else { return None };
    let seconds = number(&[hours])? * 3600 + number(&[m1, m2])? * 60 + number(&[s1, s2])?;
    let score = if rest.is_empty() { None } else { Some(score(rest.trim_ascii_end())?) };
    Some((Some(seconds * 1000 + tenths * 100), score))
}

fn score(command: &[u8]) -> Option<Score> {
    let operand = command.strip_prefix(b"[%eval ")?.strip_suffix(b"]")?;
    let (is_mate, operand) = operand.strip_prefix(b"#").map_or((false, operand), |it| (true, it));
    let (sign, size) = operand.strip_prefix(b"-").map_or((1, operand), |size| (-1, size));
    Some(match *size {
        _ if is_mate => Score::Mate(sign * number(size)?),
        [ref pawns @ .., b'.', tenths] => {
            Score::Centipawns(sign * hundredths(pawns, [tenths, b'0'])?)
        }
        [ref pawns @ .., b'.', a, b] => Score::Centipawns(sign * hundredths(pawns, [a, b])?),
        _ => return None,
    })
}

fn hundredths(whole: &[u8], fraction: [u8; 2]) -> Option<i64> {
    Some(number(whole)? * 100 + number(&fraction)?)
}

#[inline(always)]
fn number(digits: &[u8]) -> Option<i64> {
    let add = |sum, digit: &u8| digit.is_ascii_digit().then(|| sum * 10 + i64::from(digit - b'0'));
    (1..=4).contains(&digits.len()).then(|| digits.iter().try_fold(0, add))?
}
