//! An input as a source of choices.

pub struct Dice<'a>(pub &'a [u8]);

impl Dice<'_> {
    pub fn below(&mut self, count: i32) -> i32 {
        i32::from(*self.0.split_off_first().unwrap_or(&0)) % count
    }

    pub fn bytes(&mut self, most: i32) -> &[u8] {
        let length = (self.below(most + 1) as usize).min(self.0.len());
        self.0.split_off(..length).unwrap()
    }

    pub fn pick<T: Clone>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len().max(1) as i32) as usize).cloned()
    }
}
