//! A network for boards of any size, which the grid games share.
//!
//! Each place that could be played turns its features into neurons. Those give that move's policy,
//! and their sum over the board gives the position's value.

use super::row::{ONE, Row, dot};
use crate::ai::score::Score;

pub(super) const WIDTH: usize = 32;
pub(super) const HIDDEN: usize = 16;
/// The sums over the board are divided by this, to bring them to the scale of the other neurons.
pub(super) const POOLING: i32 = 4;

/// Where the last rows start, after one for each feature and a pair for each hidden neuron.
pub(super) mod rows {
    /// A pair for each of three situations that the mover can be in.
    pub const POLICY: usize = 2 * super::HIDDEN;
    /// The hidden layer's biases, then its weights in the value.
    pub const VALUE: usize = POLICY + 2 * 3;
}

/// Its lowest nibble is about the first seat, the next about the second, and the rest about both.
pub(super) type Feature = u16;
/// A place's neurons as each seat sees them.
pub(super) type Neurons = [Row<WIDTH>; 2];
/// Those summed over the board.
pub(super) type Pool = [[i32; WIDTH]; 2];

/// The same feature with the seats exchanged.
#[inline(always)]
pub(super) fn swapped(feature: Feature) -> Feature {
    feature & !0xFF | Feature::from((feature as u8).rotate_left(4))
}

pub(super) struct Network<const FEATURES: usize> {
    features: Box<[Neurons]>,
    /// The later pairs of rows, in the order of the seats, for each mover.
    heads: [Vec<Neurons>; 2],
    value: Row<WIDTH>,
    /// Where the seats play by different rules, a file has the features twice, and this bit picks
    /// the second seat's. Otherwise it is 0.
    #[cfg(any(test, feature = "training"))]
    pub colour_bit: Feature,
}

impl<const FEATURES: usize> Network<FEATURES> {
    pub fn new(bytes: &[u8]) -> Self {
        let all = Row::read_all(bytes);
        let (features, rest) = all.split_at(all.len() - rows::VALUE - 1);
        let colour_bit = (features.len() - FEATURES) as Feature;
        let views = |feature| {
            [feature, swapped(feature) | colour_bit].map(|row| features[usize::from(row)])
        };
        let heads: &[Neurons] = rest.as_chunks().0;
        Self {
            features: (0..FEATURES as Feature).map(views).collect(),
            heads: [0, 1]
                .map(|mover| heads.iter().map(|pair| [pair[mover], pair[1 - mover]]).collect()),
            value: rest[rows::VALUE],
            #[cfg(any(test, feature = "training"))]
            colour_bit,
        }
    }

    #[inline(always)]
    pub fn sum(&self, features: impl IntoIterator<Item = Feature>) -> Neurons {
        let (rows, mut sums) = (&self.features[..FEATURES], [Row::ZERO; 2]);
        for feature in features {
            let [first, second] = &rows[usize::from(feature) % FEATURES];
            sums[0].add(first);
            sums[1].add(second);
        }
        sums
    }

    #[inline(always)]
    pub fn neurons(&self, features: impl IntoIterator<Item = Feature>) -> Neurons {
        let mut neurons = self.sum(features);
        neurons[0].clip();
        neurons[1].clip();
        neurons
    }

    #[inline(always)]
    pub fn value(&self, pool: &Pool, mover: usize) -> Score {
        let mut inputs = [Row::ZERO; 2];
        for seat in 0..2 {
            for (input, sum) in inputs[seat].0.iter_mut().zip(pool[seat]) {
                *input = (sum >> POOLING.ilog2()).min(64 * ONE) as i16;
            }
        }
        let mut value = 0;
        for (neuron, weights) in self.heads[mover][..HIDDEN].iter().enumerate() {
            // Without `black_box` the compiler vectorises across the neurons, which is far slower.
            let sum =
                dot(&inputs, std::hint::black_box(weights)) / ONE + i32::from(self.value.0[neuron]);
            value += sum.clamp(0, 128 * ONE) * i32::from(self.value.0[HIDDEN + neuron]);
        }
        value / ONE
    }

    #[inline(always)]
    pub fn policy(&self, neurons: &Neurons, mover: usize, situation: usize) -> i32 {
        dot(neurons, &self.heads[mover][rows::POLICY / 2 + situation]) / ONE
    }
}

#[inline(always)]
pub(super) fn add_to_pool(pool: &mut Pool, gain: &Neurons) {
    for seat in 0..2 {
        for (sum, gain) in pool[seat].iter_mut().zip(gain[seat].0) {
            *sum += i32::from(gain);
        }
    }
}
