//! The network for a line of four. Its places are the columns, and its features are their empty
//! cells.

use std::sync::Arc;

use super::bits::Bits;
use super::layout::Layout;
use super::node::Node;
use crate::ai::specialist::embedded_network;
use crate::ai::specialist::pooled::{self, Feature};

/// A nibble for each seat, whether the cell is an upper one, and how far it is from being played.
pub(in crate::ai::specialist) const FEATURES: usize = 1 << 11;
/// Cells higher than this above the stones are not looked at.
const VISIBLE_ROWS: u32 = 8;

pub(in crate::ai::specialist) type Network = pooled::Network<FEATURES>;

/// The three bits of each cell's class, for the mover and for the other seat.
pub(in crate::ai::specialist) type Classes<B> = [[B; 3]; 2];

pub(in crate::ai::specialist) fn trained<B: Bits>(layout: Layout<B>) -> Option<Arc<Network>> {
    (layout.line == 4).then(|| weights(layout.listed.is_empty()))
}

fn weights(is_plain: bool) -> Arc<Network> {
    if is_plain { embedded_network!("drop-four") } else { embedded_network!("wrapped-drop-four") }
}

/// For live lines with no, one and two stones or more: the cells on one, and on two.
#[derive(Default)]
struct Coverage<B> {
    once: [B; 3],
    twice: [B; 3],
}

impl<B: Bits> Coverage<B> {
    #[inline(always)]
    fn of(layout: Layout<B>, own: B, rival: B) -> Self {
        // The listed lines count as one more direction.
        let mut coverage = Self::default();
        let (mut any, mut one, mut two) = (B::NONE, B::NONE, B::NONE);
        for &line in layout.listed {
            let live = line.only_if(!(line & rival).any());
            any = any | live;
            one = one | live.only_if((live & own).any());
            two = two | live.only_if((live & own).but_lowest().any());
        }
        coverage.once = [any, one, two];
        for step in layout.sideways {
            let live = layout.lines(layout.cells & !rival, step);
            let (either, both) = (own | own.down(step), own & own.down(step));
            let (far_either, far_both) = (either.down(2 * step), both.down(2 * step));
            let starts = [live, either | far_either, both | far_both | either & far_either];
            for (stones, starts) in starts.into_iter().enumerate() {
                let pairs = live & starts | (live & starts).up(step);
                let cells = pairs | pairs.up(2 * step);
                coverage.twice[stones] = coverage.twice[stones] | coverage.once[stones] & cells;
                coverage.once[stones] = coverage.once[stones] | cells;
            }
        }
        coverage
    }
}

/// By the best line that a seat could still make through a cell: 0 for none, 1 for an empty one, 2
/// and 4 for one with one and two stones, 3 and 5 for two such, and 6 for a threat. A threat that
/// lies above one of the other seat's is 7.
#[inline(always)]
pub(in crate::ai::specialist) fn classes<B: Bits>(layout: Layout<B>, node: &Node<B>) -> Classes<B> {
    let Node { own, taken, threats, dangers, .. } = *node;
    let mut classes = [[B::NONE; 3]; 2];
    for (seat, (own, threats, dangers)) in
        [(own, threats, dangers), (own ^ taken, dangers, threats)].into_iter().enumerate()
    {
        let Coverage { once, twice } = Coverage::of(layout, own, own ^ taken);
        let (two, one) = (once[2] & !threats, once[1] & !once[2] & !threats);
        let low = threats & !layout.up_to(dangers)
            | two & twice[2]
            | one & twice[1]
            | once[0] & !once[1] & !threats;
        classes[seat] = [low, threats | one, threats | two];
    }
    classes
}

/// The features of a column's empty cells, with the mover's in the lowest nibble.
#[inline(always)]
pub(in crate::ai::specialist) fn features<B: Bits>(
    layout: Layout<B>,
    node: &Node<B>,
    classes: &Classes<B>,
    column: u32,
) -> impl Iterator<Item = Feature> + use<B> {
    /// Moves each bit of a byte to the lowest of a byte of its own.
    static SPREAD: [u64; 256] = {
        let (mut table, mut byte) = ([0; 256], 1);
        while byte < 256 {
            table[byte] = table[byte >> 1] << 8 | (byte & 1) as u64;
            byte += 1;
        }
        table
    };
    let empty = layout.column(column) & !node.taken;
    let (lowest, count) = (empty.place(), empty.count() as u32);
    let spread = |cells: B| SPREAD[usize::from(cells.down(lowest).low_byte())];
    let in_turn = node.movers_parity(layout);
    let mut nibbles = spread(in_turn) << 3 | spread(!in_turn) << 7;
    for (bit, (own, rival)) in classes[0].into_iter().zip(classes[1]).enumerate() {
        nibbles |= spread(own) << bit | spread(rival) << (4 + bit);
    }
    (0..count.min(VISIBLE_ROWS)).map(move |above| {
        let place = above.min(3) << 1 | (count - above) & 1;
        (place as Feature) << 8 | Feature::from((nibbles >> (8 * above)) as u8)
    })
}
