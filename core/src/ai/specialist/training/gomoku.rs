//! What Gomoku's network learns from.

use std::sync::Arc;

use super::TrainedGame;
use super::descent::Losses;
use super::pooled::{self, Sample};
use super::trainable::{Trainable, random_cluster, unlimited_meter};
use crate::ai::arena::Action;
use crate::ai::random::Random;
use crate::ai::specialist::gomoku::GomokuState;
use crate::ai::specialist::gomoku::network::{FEATURES, Network};
use crate::ai::specialist::gomoku::shapes::TWO;
use crate::ai::specialist::pooled::{Feature, WIDTH};
use crate::rules::{Game, GridSetup, Position, Rules, Setup, Topology};

fn is_quiet(feature: Feature) -> bool {
    let pair = feature as u8;
    pair & 15 < TWO && pair >> 4 < TWO
}

impl Trainable for GomokuState {
    type Network = Network;
    type Sample = Sample;

    const POLICY_LOSS_WEIGHT: f32 = pooled::POLICY_LOSS_WEIGHT;

    fn weight_count(trained_game: TrainedGame) -> usize {
        let colours = if trained_game == TrainedGame::Renju { 2 } else { 1 };
        pooled::weight_count(colours * FEATURES)
    }

    /// The other rules differ little from freestyle.
    fn inherited_weights(trained_game: TrainedGame) -> Option<Vec<u8>> {
        let freestyle = include_bytes!("../weights/gomoku.bin");
        match trained_game {
            TrainedGame::ExactFive => Some(freestyle.to_vec()),
            TrainedGame::Renju => Some([&freestyle[..2 * FEATURES * WIDTH], freestyle].concat()),
            _ => None,
        }
    }

    fn network(bytes: &[u8]) -> Arc<Network> {
        Arc::new(Network::new(bytes))
    }

    fn load(position: &Position, network: &Arc<Network>) -> Self {
        let Setup::Grid(setup) = position.rules().setup() else { unreachable!() };
        let rule = Self::takes(setup, position).unwrap_or_else(|| unreachable!());
        Self::new(position, rule, network.clone(), &mut unlimited_meter())
            .unwrap_or_else(|_| unreachable!())
    }

    /// A cluster anywhere on the board, mostly on 15×15.
    fn random_opening(trained_game: TrainedGame, random: &mut Random) -> Option<Game> {
        let renju = trained_game == TrainedGame::Renju;
        let overlines = trained_game != TrainedGame::ExactFive;
        let (size, topology) = match random.below(12) {
            0 if !renju => (11, Topology::Torus),
            1 => (19, Topology::Bounded),
            _ => (15, Topology::Bounded),
        };
        let setup = GridSetup { topology, overlines, renju, ..GridSetup::new(size, size, 5) };
        random_cluster(Game::new(Rules::new(setup).ok()?), 2 + random.below(9), random)
    }

    fn sample(&mut self, moves: &[Action]) -> Sample {
        let mut cells: Vec<_> = self.features().collect();
        cells
            .retain(|(cell, shapes)| moves.contains(cell) || !shapes.iter().copied().all(is_quiet));
        cells.sort_by_cached_key(|(cell, _)| {
            moves.iter().position(|play| play == cell).unwrap_or(usize::MAX)
        });
        let cells: Vec<_> = cells.iter().map(|(_, shapes)| *shapes).collect();
        let mut sample = Sample::new(&cells, moves.len(), self.danger());
        sample.colour_bit = self.colour_bit();
        sample
    }

    fn first_spread(weight: usize) -> f32 {
        if weight < FEATURES * WIDTH { 0.1 } else { 0.15 }
    }

    #[inline(always)]
    fn learn(
        weights: &[f32],
        sample: &Sample,
        target: f32,
        _: u64,
        gradient: &mut [f32],
    ) -> Losses {
        sample.learn(weights, target, gradient)
    }

    /// A cell with no stone near it must have no active neuron.
    fn constrain(_: TrainedGame, weights: &mut [f32]) {
        let heads = weights.len() - pooled::weight_count(0);
        for (feature, row) in (0..).zip(weights[..heads].chunks_mut(WIDTH)) {
            if is_quiet(feature) {
                row.iter_mut().for_each(|weight| *weight = weight.min(0.0));
            }
        }
    }
}
