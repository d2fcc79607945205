//! Solved openings of the standard board.
//!
//! The file is a sorted list of big-endian 48-bit entries. From the top, each has 38 bits that
//! name a position or its mirror image, whichever is less, 7 for its worth and 3 for a best column.

use super::frame::{Bits, Framed, Standard};
use super::node::{Node, Worth};

/// A longer name would not fit.
pub(in crate::ai::specialist) const MAX_STONES: i32 = 16;
const NAME_SHIFT: u32 = 10;
const WORTH_OFFSET: Worth = 64;

pub(in crate::ai::specialist) type Entry = [u8; 6];

#[derive(Clone, Copy)]
pub(in crate::ai::specialist) struct Book<'a>(pub &'a [Entry]);

impl Book<'static> {
    /// It is read in place, so only the pages that are looked at are ever loaded.
    pub const OWN: Self = Self(include_bytes!("book.bin").as_chunks().0);
    pub const NONE: Self = Self(&[]);
}

impl Book<'_> {
    /// A position's worth, and a column that gets it.
    pub fn get(self, node: &Node<u64>) -> Option<(Worth, u32)> {
        let number =
            |entry: &Entry| entry.iter().fold(0, |number, &byte| number << 8 | u64::from(byte));
        let (name, is_mirrored) = name(node)?;
        let found = self.0.binary_search_by_key(&name, |entry| number(entry) >> NAME_SHIFT);
        let entry = number(&self.0[found.ok()?]) as u32;
        Some(((entry >> 3 & 0x7F) as Worth - WORTH_OFFSET, seen(entry & 7, is_mirrored)))
    }

    #[cfg(any(test, feature = "training"))]
    pub fn entry(node: &Node<u64>, worth: Worth, column: u32) -> Option<Entry> {
        let (name, is_mirrored) = name(node)?;
        let facts = ((worth + WORTH_OFFSET) as u32) << 3 | seen(column, is_mirrored);
        (name << NAME_SHIFT | u64::from(facts)).to_be_bytes().last_chunk().copied()
    }
}

fn seen(column: u32, is_mirrored: bool) -> u32 {
    if is_mirrored { 6_u32.saturating_sub(column) } else { column }
}

/// In base three: each column's stones, 1 for the mover's and 2 for the others, and then a 0.
pub(in crate::ai::specialist) fn name(node: &Node<u64>) -> Option<(u64, bool)> {
    let frame = Standard.frame();
    let spell = |name: u64, column: u32| {
        let cells = (0..frame.height).map(|row| frame.cell(column, row));
        let stones = cells.take_while(|&cell| (cell & node.taken).any());
        3 * stones.fold(name, |name, cell| 3 * name + 2 - u64::from((cell & node.own).any()))
    };
    (node.taken.count() <= MAX_STONES).then(|| {
        let (plain, mirrored) =
            ((0..frame.width).fold(0, spell), (0..frame.width).rev().fold(0, spell));
        (plain.min(mirrored), mirrored < plain)
    })
}
