//! Gomoku's network, whose places are the empty cells and whose features are their four lines. A
//! cell with no stone near it has no active neuron, so one network serves every size and topology.

use std::sync::Arc;

use super::board::{Change, Shapes};
use super::shapes::FiveRule;
use crate::ai::specialist::embedded_network;
use crate::ai::specialist::pooled::{self, Feature, Neurons, Pool, add_to_pool};
use crate::ai::specialist::row::Row;

/// One for each pair of shapes.
pub(in crate::ai::specialist) const FEATURES: usize = 256;

pub(in crate::ai::specialist) type Network = pooled::Network<FEATURES>;

pub(in crate::ai::specialist) fn trained(rule: FiveRule) -> Arc<Network> {
    match rule {
        FiveRule::Freestyle => embedded_network!("gomoku"),
        FiveRule::Exact => embedded_network!("exact-five"),
        FiveRule::Renju => embedded_network!("renju"),
    }
}

impl Network {
    #[inline(always)]
    pub(super) fn cell(&self, shapes: Shapes) -> Neurons {
        self.neurons([0, 8, 16, 24].into_iter().map(|shift| Feature::from((shapes >> shift) as u8)))
    }

    /// There may be no more than 128 changes.
    #[inline(always)]
    pub(super) fn update(&self, pool: &mut Pool, changes: &[Change]) {
        let mut gain = [Row::ZERO; 2];
        for change in changes {
            let (before, after) = (self.cell(change.before), self.cell(change.after));
            for seat in 0..2 {
                gain[seat].add(&after[seat]);
                gain[seat].subtract(&before[seat]);
            }
        }
        add_to_pool(pool, &gain);
    }
}

/// The policies of the shapes that were seen last. From one position to the next, few cells change.
#[derive(Clone)]
pub(super) struct PolicyCache(Box<[i64; Self::SLOTS]>);

impl PolicyCache {
    const SLOTS: usize = 1 << 11;

    pub fn new() -> Self {
        Self(Box::new([-1; Self::SLOTS]))
    }

    #[inline(always)]
    pub fn get(&mut self, network: &Network, shapes: Shapes, mover: usize, danger: usize) -> i32 {
        let key = i64::from(shapes) << 3 | (danger << 1 | mover) as i64;
        let hash = (key as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (64 - Self::SLOTS.ilog2());
        let slot = &mut self.0[hash as usize];
        if *slot >> 16 != key {
            let policy = network.policy(&network.cell(shapes), mover, danger);
            *slot = key << 16 | i64::from(policy.clamp(i16::MIN.into(), i16::MAX.into()) as u16);
        }
        (*slot as i16).into()
    }
}
