//! The opening book of the standard board.
//!
//! The file is a sorted list of big-endian 48-bit entries. From the top, each has 38 bits for the
//! key of a position or of its mirror image, whichever is less, 7 for its score and 3 for a best
//! column.

use super::bits::Bits;
use super::layout::{LayoutSource, Standard};
use super::node::{Node, SolverScore};

/// The key of a position with more stones would not fit.
pub(in crate::ai::specialist) const MAX_STONES: i32 = 16;
const KEY_SHIFT: u32 = 10;
const SCORE_OFFSET: SolverScore = 64;

pub(in crate::ai::specialist) type BookEntry = [u8; 6];

#[derive(Clone, Copy)]
pub(in crate::ai::specialist) struct Book<'a>(pub &'a [BookEntry]);

impl Book<'static> {
    /// It is read in place, so only the pages that are looked at are ever loaded.
    pub const OWN: Self = Self(include_bytes!("book.bin").as_chunks().0);
}

impl Book<'_> {
    /// A position's score, and a column that gets it.
    pub fn get(self, node: &Node<u64>) -> Option<(SolverScore, u32)> {
        let number =
            |entry: &BookEntry| entry.iter().fold(0, |number, &byte| number << 8 | u64::from(byte));
        let (book_key, is_mirrored) = book_key(node)?;
        let found = self.0.binary_search_by_key(&book_key, |entry| number(entry) >> KEY_SHIFT);
        let entry = number(&self.0[found.ok()?]) as u32;
        Some(((entry >> 3 & 0x7F) as SolverScore - SCORE_OFFSET, seen(entry & 7, is_mirrored)))
    }

    #[cfg(any(test, feature = "training"))]
    pub fn entry(node: &Node<u64>, worth: SolverScore, column: u32) -> Option<BookEntry> {
        let (book_key, is_mirrored) = book_key(node)?;
        let payload = ((worth + SCORE_OFFSET) as u32) << 3 | seen(column, is_mirrored);
        (book_key << KEY_SHIFT | u64::from(payload)).to_be_bytes().last_chunk().copied()
    }
}

/// A column, as it is in the position's mirror image or in the position.
pub(super) fn seen(column: u32, is_mirrored: bool) -> u32 {
    if is_mirrored { 6_u32.saturating_sub(column) } else { column }
}

/// The position's key, and whether that is of its mirror image. It is a number in base three: each
/// column's stones, 1 for the mover's and 2 for the others, and then a 0.
pub(in crate::ai::specialist) fn book_key(node: &Node<u64>) -> Option<(u64, bool)> {
    let layout = Standard.layout();
    let spell = |book_key: u64, column: u32| {
        let cells = (0..layout.height).map(|row| layout.cell(column, row));
        let stones = cells.take_while(|&cell| (cell & node.taken).any());
        3 * stones
            .fold(book_key, |book_key, cell| 3 * book_key + 2 - u64::from((cell & node.own).any()))
    };
    (node.taken.count() <= MAX_STONES).then(|| {
        let (plain, mirrored) =
            ((0..layout.width).fold(0, spell), (0..layout.width).rev().fold(0, spell));
        (plain.min(mirrored), mirrored < plain)
    })
}
