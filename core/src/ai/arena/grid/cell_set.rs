use crate::ai::arena::{Action, bits};

/// A bitboard of any size.
#[derive(Clone)]
pub(super) struct CellSet(Vec<u64>);

impl CellSet {
    pub fn new(cell_count: usize, is_full: bool) -> Self {
        Self(vec![if is_full { u64::MAX } else { 0 }; cell_count.div_ceil(64)])
    }

    pub fn copy_from(&mut self, other: &Self) {
        self.0.copy_from_slice(&other.0);
    }

    #[inline]
    pub fn contains(&self, cell: Action) -> bool {
        self.0[usize::from(cell / 64)] & 1 << (cell % 64) != 0
    }

    #[inline]
    pub fn insert(&mut self, cell: Action) {
        self.0[usize::from(cell / 64)] |= 1 << (cell % 64);
    }

    #[inline]
    pub fn remove(&mut self, cell: Action) {
        self.0[usize::from(cell / 64)] &= !(1 << (cell % 64));
    }

    pub fn cells(&self) -> impl Iterator<Item = Action> {
        let words = self.0.iter().enumerate();
        words.flat_map(|(index, &word)| bits(word).map(move |bit| (index * 64 + bit) as Action))
    }

    /// Visits the cells that are in both sets, and returns how many there were.
    #[inline]
    pub fn visit_shared(&self, other: &Self, mut visit: impl FnMut(Action)) -> usize {
        let mut count = 0;
        for (index, (ours, theirs)) in self.0.iter().zip(&other.0).enumerate() {
            for bit in bits(ours & theirs) {
                visit((index * 64 + bit) as Action);
                count += 1;
            }
        }
        count
    }
}
