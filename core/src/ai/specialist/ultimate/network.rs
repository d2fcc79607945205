//! Ultimate's value and policy network: one hidden layer for each seat's view of the leaves.

use std::sync::Arc;

use crate::ai::arena::bits;
use crate::ai::score::Score;
use crate::ai::specialist::embedded_network;
use crate::ai::specialist::row::{ONE, Row, dot};
use crate::rules::Topology;

pub(in crate::ai::specialist) const WIDTH: usize = 128;

/// Where each kind of row starts. First come the features, 64 for each leaf.
pub(in crate::ai::specialist) mod rows {
    /// A pair for each leaf that the mover may be sent to, and one for a free choice.
    pub const SENT: usize = 9 * 64;
    /// A pair of value weights for each of those.
    pub const VALUE: usize = SENT + 2 * 10;
    /// A pair for each cell.
    pub const POLICY: usize = VALUE + 2 * 10;
    /// A lane for each set of a move's features.
    pub const MOVE_FEATURES: usize = POLICY + 2 * 81;
    /// A lane for each cell's policy, then one for each value.
    pub const BIASES: usize = MOVE_FEATURES + 1;
}

/// Each leaf's binary features: the first seat's in the low half, the second's above.
pub(in crate::ai::specialist) type Features = [u64; 9];
/// The hidden layer as each seat sees it.
pub(super) type Layer = [Row<WIDTH>; 2];

pub(in crate::ai::specialist) struct Network(Vec<Row<WIDTH>>);

pub(in crate::ai::specialist) fn trained(topology: Topology) -> Arc<Network> {
    match topology {
        Topology::Bounded => embedded_network!("ultimate"),
        _ => embedded_network!("wrapped-ultimate"),
    }
}

impl Network {
    pub fn new(bytes: &[u8]) -> Self {
        Self(Row::read_all(bytes))
    }

    /// The sums after some features have changed.
    #[inline(always)]
    pub(super) fn update(
        &self,
        sums: &Layer,
        before: &Features,
        after: &Features,
        leaves: u16,
        into: &mut Layer,
    ) {
        for view in 0..2 {
            let mut sum = sums[view];
            for leaf in bits(leaves.into()) {
                let row = |feature: usize| &self.0[(64 * leaf + feature) ^ (32 * view)];
                for feature in bits(after[leaf] & !before[leaf]) {
                    sum.add(row(feature));
                }
                for feature in bits(before[leaf] & !after[leaf]) {
                    sum.subtract(row(feature));
                }
            }
            into[view] = sum;
        }
    }

    /// The neurons, the mover's first.
    #[inline(always)]
    pub(super) fn activate(&self, sums: &Layer, mover: usize, sent: usize, neurons: &mut Layer) {
        for half in 0..2 {
            let mut row = sums[mover ^ half];
            row.add(&self.pair(rows::SENT, sent)[half]);
            row.clip();
            row.square();
            neurons[half] = row;
        }
    }

    #[inline(always)]
    pub(super) fn value(&self, neurons: &Layer, sent: usize) -> Score {
        dot(neurons, self.pair(rows::VALUE, sent)) / ONE + self.lane(rows::BIASES, 81 + sent)
    }

    #[inline(always)]
    pub(super) fn policy(&self, neurons: &Layer, cell: usize, move_features: usize) -> i32 {
        let biases = self.lane(rows::BIASES, cell) + self.lane(rows::MOVE_FEATURES, move_features);
        dot(neurons, self.pair(rows::POLICY, cell)) / ONE + biases
    }

    #[inline(always)]
    fn pair(&self, start: usize, index: usize) -> &Layer {
        &self.0.as_chunks().0[start / 2 + index]
    }

    #[inline(always)]
    fn lane(&self, row: usize, lane: usize) -> i32 {
        self.0[row].0[lane].into()
    }
}
