//! What Ultimate's network learns from, and its gradient.

use std::sync::Arc;

use once_cell::sync::Lazy;

use super::TrainedGame;
use super::descent::{Losses, add_scaled, dot, policy_error, value_error};
use super::trainable::{Trainable, random_moves};
use crate::ai::arena::ultimate::leaf_and_spot;
use crate::ai::arena::{Action, bits};
use crate::ai::random::Random;
use crate::ai::specialist::ultimate::UltimateState;
use crate::ai::specialist::ultimate::network::{Features, Network, WIDTH, rows};
use crate::rules::{Game, Position, Rules, Topology, UltimateSetup};

/// Where each of the nine places goes under the square's eight symmetries. The tenth stays.
static SYMMETRIES: Lazy<[[usize; 10]; 8]> = Lazy::new(|| {
    let moved = |symmetry: usize, place: usize| {
        let flip = |bit: usize, at: usize| if symmetry & bit == 0 { at } else { 2 - at };
        let (x, y) = (flip(1, place % 3), flip(2, place / 3));
        if symmetry & 4 == 0 { 3 * y + x } else { 3 * x + y }
    };
    std::array::from_fn(|symmetry| {
        std::array::from_fn(|place| if place < 9 { moved(symmetry, place) } else { place })
    })
});

pub(in crate::ai::specialist) struct Sample {
    features: Features,
    sent: u8,
    /// Each move's leaf, spot and features.
    moves: Box<[[u8; 3]]>,
}

impl Trainable for UltimateState {
    type Network = Network;
    type Sample = Sample;

    const POLICY_LOSS_WEIGHT: f32 = 0.08;

    fn weight_count(_: TrainedGame) -> usize {
        (rows::BIASES + 1) * WIDTH
    }

    fn inherited_weights(trained_game: TrainedGame) -> Option<Vec<u8>> {
        let plain = include_bytes!("../weights/ultimate.bin");
        (trained_game == TrainedGame::WrappedUltimate).then(|| plain.to_vec())
    }

    fn network(bytes: &[u8]) -> Arc<Network> {
        Arc::new(Network::new(bytes))
    }

    fn load(position: &Position, network: &Arc<Network>) -> Self {
        Self::new(position, network.clone())
    }

    fn random_opening(trained_game: TrainedGame, random: &mut Random) -> Option<Game> {
        let mut setup = UltimateSetup::default();
        if trained_game == TrainedGame::WrappedUltimate {
            setup.topology = random.pick(&Topology::ALL[1..]);
        }
        random_moves(Game::new(Rules::new(setup).ok()?), 1 + random.below(14), random)
    }

    fn sample(&mut self, moves: &[Action]) -> Sample {
        let describe = |&action: &Action| {
            let (leaf, spot) = leaf_and_spot(action);
            [leaf, spot, self.move_features(leaf, spot)].map(|number| number as u8)
        };
        let moves = moves.iter().map(describe).collect();
        Sample { features: self.features(), sent: self.sent() as u8, moves }
    }

    fn first_spread(weight: usize) -> f32 {
        if weight < rows::VALUE * WIDTH { 0.08 } else { 0.02 }
    }

    #[inline(always)]
    fn learn(
        weights: &[f32],
        sample: &Sample,
        target: f32,
        dice: u64,
        gradient: &mut [f32],
    ) -> Losses {
        let turned = &SYMMETRIES[dice as usize % 8];
        let sent = turned[usize::from(sample.sent)];
        let row = |row: usize| row * WIDTH..(row + 1) * WIDTH;
        let pair = |start: usize, index: usize| {
            (start + 2 * index) * WIDTH..(start + 2 * index + 2) * WIDTH
        };
        let mut features = Vec::with_capacity(128);
        for (leaf, &all) in sample.features.iter().enumerate() {
            features.extend(bits(all).map(|feature| match feature % 32 {
                // Marks and winning spots turn with the board.
                kind @ ..18 => 64 * turned[leaf] + feature - kind % 9 + turned[kind % 9],
                _ => 64 * turned[leaf] + feature,
            }));
        }

        let mut sums = [0.0; 2 * WIDTH];
        sums.copy_from_slice(&weights[pair(rows::SENT, sent)]);
        for &feature in &features {
            add_scaled(&mut sums[..WIDTH], &weights[row(feature)], 1.0);
            add_scaled(&mut sums[WIDTH..], &weights[row(feature ^ 32)], 1.0);
        }
        let mut neurons = sums;
        neurons.iter_mut().for_each(|neuron| *neuron = neuron.clamp(0.0, 1.0).powi(2));

        let cell =
            |&[leaf, spot, _]: &[u8; 3]| 9 * turned[usize::from(leaf)] + turned[usize::from(spot)];
        let (biases, move_features) = (rows::BIASES * WIDTH, rows::MOVE_FEATURES * WIDTH);
        let value = dot(&neurons, &weights[pair(rows::VALUE, sent)]) + weights[biases + 81 + sent];
        let mut policy = Vec::with_capacity(sample.moves.len());
        for play in &sample.moves {
            let bias = weights[biases + cell(play)] + weights[move_features + usize::from(play[2])];
            policy.push(dot(&neurons, &weights[pair(rows::POLICY, cell(play))]) + bias);
        }
        let ((slope, value_loss), policy_loss) =
            (value_error(value, target), policy_error(&mut policy, Self::POLICY_LOSS_WEIGHT));

        let mut slopes = [0.0; 2 * WIDTH];
        add_scaled(&mut slopes, &weights[pair(rows::VALUE, sent)], slope);
        add_scaled(&mut gradient[pair(rows::VALUE, sent)], &neurons, slope);
        gradient[biases + 81 + sent] += slope;
        for (play, &slope) in sample.moves.iter().zip(&policy) {
            add_scaled(&mut slopes, &weights[pair(rows::POLICY, cell(play))], slope);
            add_scaled(&mut gradient[pair(rows::POLICY, cell(play))], &neurons, slope);
            gradient[biases + cell(play)] += slope;
            gradient[move_features + usize::from(play[2])] += slope;
        }
        for (slope, &sum) in slopes.iter_mut().zip(&sums) {
            *slope *= if sum < 1.0 { 2.0 * sum.max(0.0) } else { 0.0 };
        }
        add_scaled(&mut gradient[pair(rows::SENT, sent)], &slopes, 1.0);
        for &feature in &features {
            add_scaled(&mut gradient[row(feature)], &slopes[..WIDTH], 1.0);
            add_scaled(&mut gradient[row(feature ^ 32)], &slopes[WIDTH..], 1.0);
        }
        [value_loss, policy_loss]
    }
}
