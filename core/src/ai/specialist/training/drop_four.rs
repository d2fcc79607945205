//! What Drop Four's networks learn from.

use std::sync::{Arc, Mutex, PoisonError};

use super::TrainedGame;
use super::descent::Losses;
use super::pooled::{self, Sample};
use super::trainable::{Trainable, random_moves};
use crate::ai::arena::Action;
use crate::ai::random::Random;
use crate::ai::specialist::drop_four::layout::{Layout, listed_lines};
use crate::ai::specialist::drop_four::network::{FEATURES, Network, classes, features};
use crate::ai::specialist::drop_four::state::DropFourState;
use crate::ai::specialist::pooled::WIDTH;
use crate::ai::specialist::state::NeuralState;
use crate::rules::{Game, GridSetup, Position, Rules, Setup, Topology};

/// Both parities of width and height, since those decide who is left without a safe move.
const SIZES: [(u32, u32); 10] =
    [(7, 6), (7, 6), (8, 7), (8, 7), (8, 8), (9, 7), (7, 7), (8, 6), (9, 6), (10, 9)];

fn random_setup(trained_game: TrainedGame, random: &mut Random) -> GridSetup {
    let flat = |(width, height)| GridSetup { gravity: true, ..GridSetup::new(width, height, 4) };
    if trained_game == TrainedGame::DropFour {
        return flat(random.pick(&SIZES));
    }
    let size = if random.chance(600) { (7, 6) } else { random.pick(&SIZES[..9]) };
    match random.below(10) {
        0 => GridSetup { layers: 4, ..flat((4, 4)) },
        1..5 => GridSetup { topology: Topology::HorizontalCylinder, ..flat(size) },
        _ => GridSetup { topology: random.pick(&Topology::ALL[1..]), ..flat(size) },
    }
}

/// A state borrows its listed lines, so training keeps those of each of its few setups.
fn lasting_lines(rules: &Rules) -> &'static [u128] {
    static KEPT: Mutex<Vec<(Setup, &'static [u128])>> = Mutex::new(Vec::new());
    let mut kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(&(_, lines)) = kept.iter().find(|(setup, _)| *setup == rules.setup()) {
        return lines;
    }
    let lines = listed_lines(rules).leak();
    kept.push((rules.setup(), lines));
    lines
}

impl Trainable for DropFourState<'static, u128> {
    type Network = Network;
    type Sample = Sample;

    const POLICY_LOSS_WEIGHT: f32 = pooled::POLICY_LOSS_WEIGHT;

    fn weight_count(_: TrainedGame) -> usize {
        pooled::weight_count(FEATURES)
    }

    fn inherited_weights(trained_game: TrainedGame) -> Option<Vec<u8>> {
        let plain = include_bytes!("../weights/drop-four.bin");
        (trained_game == TrainedGame::WrappedDropFour).then(|| plain.to_vec())
    }

    fn network(bytes: &[u8]) -> Arc<Network> {
        Arc::new(Network::new(bytes))
    }

    fn load(position: &Position, network: &Arc<Network>) -> Self {
        let layout = Layout::new(position.rules().surface(), 4, lasting_lines(position.rules()));
        Self::new(position, layout, network.clone())
    }

    fn random_opening(trained_game: TrainedGame, random: &mut Random) -> Option<Game> {
        let rules = Rules::new(random_setup(trained_game, random));
        random_moves(Game::new(rules.ok()?), 1 + random.below(10), random)
    }

    fn sample(&mut self, moves: &[Action]) -> Sample {
        let others = (0..self.action_count() as Action).filter(|column| !moves.contains(column));
        let classes = classes(self.layout, &self.node);
        let features =
            |column: Action| features(self.layout, &self.node, &classes, column.into()).collect();
        let columns: Vec<Vec<_>> = moves.iter().copied().chain(others).map(features).collect();
        Sample::new(&columns, moves.len(), 0)
    }

    fn first_spread(weight: usize) -> f32 {
        if weight < FEATURES * WIDTH { 0.04 } else { 0.2 }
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
}
