//! The network over a board's shapes. Its places are all the cells, taken or not, and a place's
//! features are the shapes of its directions. So one set of weights serves every size and topology.

use std::sync::OnceLock;

use super::board::{CellView, Occupant};
use super::shapes::{MAX_SHAPES, Shape, ShapeTable};
use crate::ai::specialist::pooled::{self, Feature, Neurons};

/// Each kind has a row for every pair of nibbles. The row is zero if both nibbles are.
pub(in crate::ai::specialist) const FEATURES: usize = (Kind::Stakes as usize + 1) << 8;

/// A seat that needs more pairs than this is taken to need this many.
pub(in crate::ai::specialist) const MOST_TOLD: u8 = 5;

/// What the nibbles of a feature tell.
#[derive(Clone, Copy)]
pub(in crate::ai::specialist) enum Kind {
    /// The lines of both seats through an empty cell.
    Lines,
    /// What a mark of each seat there would do to pairs.
    Pairs,
    /// The line that a cell's mark is in. This and the next two have a nibble only for its owner.
    Supported,
    /// The line that the mark blocks.
    Blocked,
    /// The pair that the mark is in.
    Paired,
    /// For each seat, the pairs that it still needs or the stones that it has left in this turn.
    Position,
    /// Whether each seat needs one more pair, or several. Every cell has it, so it can only lower a
    /// neuron.
    Stakes,
}

impl Kind {
    #[inline(always)]
    pub fn feature(self, [first, second]: [u8; 2]) -> Feature {
        (self as Feature) << 8 | Feature::from(second << 4 | first)
    }
}

/// The sum of the rows of a shape's features, by the occupant and then by the shape's id.
type Sums = [Neurons; 3 * MAX_SHAPES];

pub(in crate::ai::specialist) struct Network {
    pub pooled: pooled::Network<FEATURES>,
    sums: OnceLock<Box<Sums>>,
}

impl Network {
    pub fn new(bytes: &[u8]) -> Self {
        Self { pooled: pooled::Network::new(bytes), sums: OnceLock::new() }
    }

    /// A network serves one table of shapes.
    pub(super) fn sums(&self, table: &ShapeTable) -> &Sums {
        self.sums.get_or_init(|| {
            let sum = |row: usize| {
                let shape = table.shapes.get(row % MAX_SHAPES).copied().unwrap_or_default();
                self.pooled.sum(features(shape, (row / MAX_SHAPES) as Occupant))
            };
            let sums: Vec<_> = (0..3 * MAX_SHAPES).map(sum).collect();
            sums.try_into().unwrap_or_else(|_| unreachable!())
        })
    }
}

/// A cell's neurons, from [`Network::sums`] and the rows of the stakes.
#[inline(always)]
pub(super) fn neurons(
    sums: &Sums,
    stakes: &Neurons,
    view: &CellView,
    direction_count: usize,
) -> Neurons {
    let (sums, mut neurons) =
        (&sums[MAX_SHAPES * usize::from(view.occupant)..][..MAX_SHAPES], *stakes);
    for (direction, &id) in view.shapes.iter().enumerate() {
        // Every board has three, and the compiler unrolls the loop if it is told so.
        if direction >= 3 && direction == direction_count {
            break;
        }
        let [first, second] = &sums[usize::from(id) % MAX_SHAPES];
        neurons[0].add(first);
        neurons[1].add(second);
    }
    neurons[0].clip();
    neurons[1].clip();
    neurons
}

/// Those of one direction of a cell.
pub(in crate::ai::specialist) fn features(shape: Shape, occupant: Occupant) -> Vec<Feature> {
    let only = |owner: usize, nibble: u8| if owner == 0 { [nibble, 0] } else { [0, nibble] };
    let mut features = match usize::from(occupant).checked_sub(1) {
        None => vec![Kind::Lines.feature(shape.lines), Kind::Pairs.feature(shape.pairs)],
        Some(owner) => vec![
            Kind::Supported.feature(only(owner, shape.lines[owner])),
            Kind::Blocked.feature(only(owner, shape.lines[1 - owner])),
            Kind::Paired.feature(only(owner, shape.pairs[owner])),
        ],
    };
    features.retain(|feature| feature & 0xFF != 0);
    features
}
