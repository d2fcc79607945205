//! What Ultimate's network learns from, and its gradient.

use std::sync::{Arc, LazyLock};

use super::descent::{Losses, add_scaled, dot, guess_error, odds_error};
use super::pupil::{Pupil, random_moves};
use crate::ai::arena::ultimate::leaf_and_spot;
use crate::ai::arena::{Action, bits};
use crate::ai::random::Random;
use crate::ai::specialist::ultimate::UltimateExpert;
use crate::ai::specialist::ultimate::network::{Facts, Network, WIDTH, rows};
use crate::rules::{Game, Position, Preset};

/// Where each of the nine places goes under the square's eight symmetries. The tenth stays.
static SYMMETRIES: LazyLock<[[usize; 10]; 8]> = LazyLock::new(|| {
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
    facts: Facts,
    sent: u8,
    /// Each move's leaf, spot and traits.
    moves: Box<[[u8; 3]]>,
}

impl Pupil for UltimateExpert {
    type Network = Network;
    type Sample = Sample;

    const WEIGHT_COUNT: usize = (rows::BIASES + 1) * WIDTH;
    const ODDS_IMPORTANCE: f32 = 0.08;

    fn network(bytes: &[u8]) -> Arc<Network> {
        Arc::new(Network::new(bytes))
    }

    fn load(position: &Position, network: &Arc<Network>) -> Self {
        Self::new(position, network.clone())
    }

    fn random_opening(random: &mut Random) -> Option<Game> {
        random_moves(Game::new(Preset::Ultimate), 1 + random.below(14), random)
    }

    fn sample(&mut self, moves: &[Action]) -> Sample {
        let describe = |&action: &Action| {
            let (leaf, spot) = leaf_and_spot(action);
            [leaf, spot, self.traits(leaf, spot)].map(|number| number as u8)
        };
        let moves = moves.iter().map(describe).collect();
        Sample { facts: self.facts(), sent: self.sent() as u8, moves }
    }

    fn first_spread(weight: usize) -> f32 {
        if weight < rows::GUESS * WIDTH { 0.08 } else { 0.02 }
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
        let mut facts = Vec::with_capacity(128);
        for (leaf, &all) in sample.facts.iter().enumerate() {
            facts.extend(bits(all).map(|fact| match fact % 32 {
                // Marks and winning spots turn with the board.
                kind @ ..18 => 64 * turned[leaf] + fact - kind % 9 + turned[kind % 9],
                _ => 64 * turned[leaf] + fact,
            }));
        }

        let mut sums = [0.0; 2 * WIDTH];
        sums.copy_from_slice(&weights[pair(rows::SENT, sent)]);
        for &fact in &facts {
            add_scaled(&mut sums[..WIDTH], &weights[row(fact)], 1.0);
            add_scaled(&mut sums[WIDTH..], &weights[row(fact ^ 32)], 1.0);
        }
        let mut neurons = sums;
        neurons.iter_mut().for_each(|neuron| *neuron = neuron.clamp(0.0, 1.0).powi(2));

        let cell =
            |&[leaf, spot, _]: &[u8; 3]| 9 * turned[usize::from(leaf)] + turned[usize::from(spot)];
        let (biases, traits) = (rows::BIASES * WIDTH, rows::TRAITS * WIDTH);
        let guess = dot(&neurons, &weights[pair(rows::GUESS, sent)]) + weights[biases + 81 + sent];
        let mut odds = Vec::with_capacity(sample.moves.len());
        for play in &sample.moves {
            let bias = weights[biases + cell(play)] + weights[traits + usize::from(play[2])];
            odds.push(dot(&neurons, &weights[pair(rows::ODDS, cell(play))]) + bias);
        }
        let ((slope, guess_loss), odds_loss) =
            (guess_error(guess, target), odds_error(&mut odds, Self::ODDS_IMPORTANCE));

        let mut slopes = [0.0; 2 * WIDTH];
        add_scaled(&mut slopes, &weights[pair(rows::GUESS, sent)], slope);
        add_scaled(&mut gradient[pair(rows::GUESS, sent)], &neurons, slope);
        gradient[biases + 81 + sent] += slope;
        for (play, &slope) in sample.moves.iter().zip(&odds) {
            add_scaled(&mut slopes, &weights[pair(rows::ODDS, cell(play))], slope);
            add_scaled(&mut gradient[pair(rows::ODDS, cell(play))], &neurons, slope);
            gradient[biases + cell(play)] += slope;
            gradient[traits + usize::from(play[2])] += slope;
        }
        for (slope, &sum) in slopes.iter_mut().zip(&sums) {
            *slope *= if sum < 1.0 { 2.0 * sum.max(0.0) } else { 0.0 };
        }
        add_scaled(&mut gradient[pair(rows::SENT, sent)], &slopes, 1.0);
        for &fact in &facts {
            add_scaled(&mut gradient[row(fact)], &slopes[..WIDTH], 1.0);
            add_scaled(&mut gradient[row(fact ^ 32)], &slopes[WIDTH..], 1.0);
        }
        [guess_loss, odds_loss]
    }
}
