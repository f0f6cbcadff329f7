//! What a host writes around a table.

use crate::host::*;
use crate::reader::Reader;

/// Each row's cells with ` | ` between them, or an error's code and text.
pub type Line = String;

impl Reader {
    pub fn with_columns(self, rows: i32, names: &str) -> Reader {
        assert_eq!(chess_reader_set_rows(self.0, rows), 0);
        for (index, name) in (0..).zip(names.split_whitespace()) {
            assert_eq!(
                unsafe { chess_reader_add_column(self.0, c(name).as_ptr()) },
                index,
                "{name}"
            );
        }
        self
    }

    pub fn filter(&self, tag: &str, comparison: i32, values: &[&str]) -> i32 {
        let texts: Vec<_> = values.iter().map(|&value| c(value)).collect();
        let pointers: Vec<_> = texts.iter().map(|text| text.as_ptr()).collect();
        let count = pointers.len() as i32;
        unsafe {
            chess_reader_add_filter(self.0, c(tag).as_ptr(), comparison, pointers.as_ptr(), count)
        }
    }

    /// A column of the present batch. A missing value is `-`.
    pub fn column(&self, column: i32) -> Vec<String> {
        let numbers: Vec<i64> = list!(chess_reader_column_numbers(self.0, column)).unwrap();
        let presence: Vec<u8> = list!(chess_reader_column_presence(self.0, column)).unwrap();
        let bytes: Vec<u8> = list!(chess_reader_column_bytes(self.0, column)).unwrap();
        assert_eq!([numbers.len(), presence.len()], [chess_reader_row_count(self.0) as usize; 2]);
        let mut rest = &bytes[..];
        let mut take = |len| rest.split_off(..len as usize).unwrap();
        let cell = |(number, present): (i64, u8)| match chess_reader_column_type(self.0, column) {
            _ if (present, number) == (0, 0) => "-".into(),
            CHESS_COLUMN_TEXT => str::from_utf8(take(number)).unwrap().into(),
            CHESS_COLUMN_BOARD => take(number).iter().map(|piece| format!("{piece:x}")).collect(),
            CHESS_COLUMN_HASH => format!("{number:016x}"),
            _ => number.to_string(),
        };
        let cells = numbers.into_iter().zip(presence).map(cell).collect();
        assert!(rest.is_empty());
        cells
    }

    /// The rows, and apart from them the errors, that can be read without more input.
    pub fn rows(&self, max_rows: i32) -> (Vec<Line>, Vec<Line>) {
        let columns = (0..).take_while(|&at| chess_reader_column_type(self.0, at) >= 0);
        let (mut rows, mut errors) = (Vec::new(), Vec::new());
        loop {
            match chess_reader_read_rows(self.0, max_rows) {
                0 | CHESS_ERROR_NEED_INPUT => return (rows, errors),
                1 => {
                    let cells: Vec<_> = columns.clone().map(|at| self.column(at)).collect();
                    assert!(cells[0].len() <= max_rows as usize);
                    let row = |at: usize| {
                        Vec::from_iter(cells.iter().map(|it| it[at].as_str())).join(" | ")
                    };
                    rows.extend((0..cells[0].len()).map(row));
                }
                code => {
                    errors.push(format!("{code} {}", text!(chess_reader_error(self.0)).unwrap()))
                }
            }
        }
    }
}
