//! What the networks over a board of shapes learn from.

use std::sync::Arc;

use super::TrainedGame;
use super::descent::Losses;
use super::pooled::{self, Sample};
use super::trainable::{Trainable, random_cluster, random_moves, unlimited_meter};
use crate::ai::arena::Action;
use crate::ai::random::Random;
use crate::ai::specialist::lines::network::{FEATURES, Kind, MOST_TOLD, Network, features};
use crate::ai::specialist::lines::{Family, LineState};
use crate::ai::specialist::pooled::{Feature, POOLING, WIDTH, swapped};
use crate::ai::specialist::state::NeuralState;
use crate::rules::{Game, GridSetup, Lattice, Position, Rules, Setup, Topology};

/// Mostly the preset, and sometimes another size or topology.
fn random_setup(trained_game: TrainedGame, random: &mut Random) -> GridSetup {
    let (size, topology) = match random.below(10) {
        0 => (13, Topology::Bounded),
        1 => (11, Topology::Torus),
        _ => (19, Topology::Bounded),
    };
    match family(trained_game) {
        Family::Connect6 => GridSetup { stones: 2, topology, ..GridSetup::new(size, size, 6) },
        Family::CaptureFive => GridSetup { captures: 5, topology, ..GridSetup::new(size, size, 5) },
        Family::Honeycomb => {
            let (size, captures) = if size == 13 { (11, 5) } else { (9, 2) };
            GridSetup { lattice: Lattice::Hex, captures, topology, ..GridSetup::new(size, size, 5) }
        }
        Family::Cube => GridSetup { layers: 4, ..GridSetup::new(4, 4, 4) },
    }
}

fn family(trained_game: TrainedGame) -> Family {
    match trained_game {
        TrainedGame::Connect6 => Family::Connect6,
        TrainedGame::CaptureFive => Family::CaptureFive,
        TrainedGame::Honeycomb => Family::Honeycomb,
        TrainedGame::Cube => Family::Cube,
        other => unreachable!("{other:?} has a state of its own"),
    }
}

impl Trainable for LineState {
    type Network = Network;
    type Sample = Sample;

    const POLICY_LOSS_WEIGHT: f32 = pooled::POLICY_LOSS_WEIGHT;

    fn weight_count(_: TrainedGame) -> usize {
        pooled::weight_count(FEATURES)
    }

    fn network(bytes: &[u8]) -> Arc<Network> {
        Arc::new(Network::new(bytes))
    }

    fn load(position: &Position, network: &Arc<Network>) -> Self {
        let Setup::Grid(setup) = position.rules().setup() else { unreachable!() };
        let family = Family::of(setup, position).unwrap_or_else(|| unreachable!());
        Self::new(position, family, network.clone(), &mut unlimited_meter())
            .unwrap_or_else(|_| unreachable!())
    }

    fn random_opening(trained_game: TrainedGame, random: &mut Random) -> Option<Game> {
        let setup = random_setup(trained_game, random);
        let (game, moves) = (Game::new(Rules::new(setup).ok()?), 1 + random.below(8));
        if setup.width < 11 || random.chance(200) {
            random_moves(game, moves, random)
        } else {
            random_cluster(game, moves, random)
        }
    }

    fn sample(&mut self, moves: &[Action]) -> Sample {
        let (_, situation) = self.list_cells(&mut Vec::new());
        let mut cells: Vec<(Action, Vec<Feature>)> = self.features(moves).collect();
        cells.sort_by_cached_key(|(cell, _)| {
            moves.iter().position(|play| play == cell).unwrap_or(usize::MAX)
        });
        let whole = std::iter::repeat_n(vec![self.position_feature()], POOLING as usize);
        let mut places: Vec<_> = cells.into_iter().map(|(_, it)| it).chain(whole).collect();
        if self.side() == 1 {
            places.iter_mut().flatten().for_each(|feature| *feature = swapped(*feature));
        }
        Sample::new(&places, moves.len(), situation)
    }

    fn first_spread(weight: usize) -> f32 {
        if weight < FEATURES * WIDTH { 0.08 } else { 0.15 }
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

    /// A cell with no mark near it must have no active neuron. Rows that no shape has are cleared, so
    /// that the file packs well.
    fn constrain(trained_game: TrainedGame, weights: &mut [f32]) {
        let rows = weights.as_chunks_mut::<WIDTH>().0;
        let mut is_used = [false; FEATURES];
        for (first, second) in
            (0..=MOST_TOLD).flat_map(|it| (0..=MOST_TOLD).map(move |other| (it, other)))
        {
            is_used[usize::from(Kind::Position.feature([first, second]))] = true;
        }
        for pairs in [[1, 1], [1, 2], [2, 1], [2, 2]] {
            let feature = usize::from(Kind::Stakes.feature(pairs));
            (is_used[feature], rows[feature]) = (true, rows[feature].map(|weight| weight.min(0.0)));
        }
        for &shape in &family(trained_game).shapes().shapes {
            for occupant in 0..3 {
                for feature in features(shape, occupant).into_iter().map(usize::from) {
                    is_used[feature] = true;
                    if occupant == 0 && shape.interest == 0 {
                        rows[feature] = rows[feature].map(|weight| weight.min(0.0));
                    }
                }
            }
        }
        for (row, _) in rows.iter_mut().zip(is_used).filter(|(_, is_used)| !is_used) {
            *row = [0.0; WIDTH];
        }
    }
}
