//! The result of every position of the standard board that has nine stones.
//!
//! Earlier positions are read off these, and later ones are quick to solve. The file has four bits
//! for each position, with no key: its place follows from which cells are taken, and which of them
//! are the mover's.

use once_cell::sync::Lazy;

use super::bits::Bits;
use super::book::seen;
use super::layout::{LayoutSource, Standard};
use super::node::{Node, SolverScore};
use crate::ai::arena::bits;

pub(in crate::ai::specialist) const STONES: i32 = 9;
/// The ways to choose the mover's four stones among the nine.
const COLOURINGS: usize = 126;

const UNKNOWN: u8 = 0;
const LOSS: u8 = 1;
/// The column that gets the result is added to these two.
const DRAW: u8 = 2;
const WIN: u8 = 9;

/// Each way to stack the stones or its mirror image, whichever is less, in order.
static STACKINGS: Lazy<Vec<u64>> = Lazy::new(|| {
    let (layout, mut stackings) = (Standard.layout(), vec![0_u64]);
    for column in 0..layout.width {
        let stacks =
            (0..=layout.height).map(|row| layout.cell(column, row) - layout.cell(column, 0));
        let longer = stacks.flat_map(|stack| stackings.iter().map(move |taken| taken | stack));
        stackings = longer.filter(|taken| taken.count() <= STONES).collect();
    }
    stackings.retain(|&taken| taken.count() == STONES && taken <= layout.mirror(taken));
    stackings
});

#[derive(Clone, Copy)]
pub(in crate::ai::specialist) struct Results<'a>(pub &'a [u8]);

impl Results<'static> {
    pub const OWN: Self = Self(include_bytes!("results.bin"));
}

impl Results<'_> {
    /// The sign of a position's score, and a column that gets it.
    pub fn get(self, node: &Node<u64>) -> Option<(SolverScore, u32)> {
        let (place, is_mirrored) = place(node)?;
        let (result, column) = match self.0.get(place / 2)? >> (4 * (place % 2)) & 15 {
            UNKNOWN => return None,
            LOSS => return Some((-1, u32::MAX)),
            code @ DRAW..WIN => (0, code - DRAW),
            code => (1, code - WIN),
        };
        Some((result, seen(column.into(), is_mirrored)))
    }

    /// The sign of the score of a position with up to nine stones.
    pub fn minimax(self, node: &Node<u64>) -> Option<SolverScore> {
        let layout = Standard.layout();
        if node.wins(layout).any() {
            return Some(1);
        }
        if node.taken.count() >= STONES {
            return Some(self.get(node)?.0);
        }
        let mut best = -1;
        for place in bits(node.safe_moves(layout)) {
            if best < 1 {
                best = best.max(-self.minimax(&node.play(layout, 1 << place))?);
            }
        }
        Some(best)
    }

    #[cfg(any(test, feature = "training"))]
    pub fn byte_count() -> usize {
        STACKINGS.len() * COLOURINGS / 2
    }

    /// Adds a position that the file does not have yet.
    #[cfg(any(test, feature = "training"))]
    pub fn insert(bytes: &mut [u8], node: &Node<u64>, result: SolverScore, column: u32) {
        let Some((place, is_mirrored)) = place(node) else { return };
        let code = match result {
            0 => DRAW + seen(column, is_mirrored) as u8,
            1.. => WIN + seen(column, is_mirrored) as u8,
            _ => LOSS,
        };
        bytes[place / 2] |= code << (4 * (place % 2));
    }
}

/// Where a position is in the file, and whether it is there as its mirror image.
fn place(node: &Node<u64>) -> Option<(usize, bool)> {
    let (layout, plain) = (Standard.layout(), (node.taken, node.own));
    let mirrored = (layout.mirror(node.taken), layout.mirror(node.own));
    let (taken, own) = plain.min(mirrored);
    let stacking = STACKINGS.binary_search(&taken).ok().filter(|_| own.count() == STONES / 2)?;
    // The combinatorial number system ranks the mover's stones among all.
    let choose = |from: usize, count: usize| {
        (0..count).fold(1, |ways, chosen| ways * from.saturating_sub(chosen) / (chosen + 1))
    };
    let among_all = bits(own).map(|place| (taken & ((1 << place) - 1)).count() as usize);
    let colouring: usize = among_all.zip(1..).map(|(below, count)| choose(below, count)).sum();
    Some((stacking * COLOURINGS + colouring, mirrored < plain))
}
