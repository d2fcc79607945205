//! What self-play needs of a game whose network it trains.

use std::sync::Arc;

use super::TrainedGame;
use super::descent::Losses;
use crate::ai::Cancel;
use crate::ai::arena::Action;
use crate::ai::meter::{MILLI, Meter, UNLIMITED, Work};
use crate::ai::random::Random;
use crate::ai::score::Score;
use crate::ai::search::table::TranspositionTable;
use crate::ai::specialist::history::SharedHistory;
use crate::ai::specialist::selective::SelectiveSearch;
use crate::ai::specialist::state::{NeuralState, SearchParams};
use crate::rules::{Cell, Game, Position};

pub(in crate::ai::specialist) trait Trainable: NeuralState {
    type Network: Send + Sync;
    /// What the network sees of a position, with the moves to choose among, the best first.
    type Sample: Send + Sync;

    /// The weight of the policy loss, relative to the value loss.
    const POLICY_LOSS_WEIGHT: f32;

    fn weight_count(trained_game: TrainedGame) -> usize;

    /// A similar game's weights, to start from in place of random ones.
    fn inherited_weights(_trained_game: TrainedGame) -> Option<Vec<u8>> {
        None
    }

    fn network(bytes: &[u8]) -> Arc<Self::Network>;

    fn load(position: &Position, network: &Arc<Self::Network>) -> Self;

    /// A few moves at random, or `None` if they ended the game.
    fn random_opening(trained_game: TrainedGame, random: &mut Random) -> Option<Game>;

    fn sample(&mut self, moves: &[Action]) -> Self::Sample;

    /// The size of a weight's first, random value.
    fn first_spread(weight: usize) -> f32;

    /// Adds the gradient of a sample's loss to `gradient`. The mover's share should be `target`.
    fn learn(
        weights: &[f32],
        sample: &Self::Sample,
        target: f32,
        dice: u64,
        gradient: &mut [f32],
    ) -> Losses;

    /// Restores any constraint on the weights after a step.
    fn constrain(_trained_game: TrainedGame, _weights: &mut [f32]) {}
}

/// One side of a game of self-play.
pub(super) struct SelfPlayer {
    table: TranspositionTable,
    params: SearchParams,
    work: Work,
}

impl SelfPlayer {
    pub fn new(params: SearchParams, work: Work) -> Self {
        let bits = (work / 100).clamp(1 << 10, 1 << 20).ilog2();
        let table = TranspositionTable::with_bits(bits, &mut unlimited_meter())
            .unwrap_or_else(|_| unreachable!());
        Self { table, params, work }
    }

    pub fn choose<E: NeuralState>(&self, state: &E, seed: u64) -> (Action, Score) {
        let mut meter = Meter::new(&Cancel::default(), self.work, None);
        let (history, mut state) = (SharedHistory::new(state.action_count(), 1), state.clone());
        // What was done before is no part of this search.
        state.take_work();
        let (best, score, _) =
            SelectiveSearch::new(state, &self.table, &history, self.params, seed, &mut meter)
                .find_best(None, u32::MAX);
        (best, score)
    }
}

pub(in crate::ai::specialist) fn unlimited_meter() -> Meter {
    Meter::new(&Cancel::default(), UNLIMITED, None)
}

/// `None` if they end the game.
pub(super) fn random_moves(game: Game, count: usize, random: &mut Random) -> Option<Game> {
    (0..count).try_fold(game, |game, _| {
        let after = game.play(random.pick(&game.position().legal_moves())).ok()?;
        after.position().turn().map(|_| after)
    })
}

/// Up to so many moves within a small square, anywhere on a large board. `None` if they end the game.
pub(super) fn random_cluster(mut game: Game, count: usize, random: &mut Random) -> Option<Game> {
    let (size, span) = (usize::from(game.rules().width()), 4 + random.below(6));
    let corner = [(); 2].map(|()| random.below(size + 1 - span));
    for _ in 0..count {
        let [column, row] = corner.map(|least| (least + random.below(span)) as u16);
        game = game.play(Cell::new(column, row).into()).unwrap_or(game);
    }
    game.position().turn().map(|_| game)
}

/// A random opening in which a short search finds neither seat ahead by more than `lead`, if one
/// turns up.
pub(super) fn opening<P: Trainable>(
    trained_game: TrainedGame,
    network: &Arc<P::Network>,
    lead: Score,
    random: &mut Random,
) -> Game {
    const TRIES: u32 = 30;
    let mut tries = 0;
    loop {
        let Some(game) = P::random_opening(trained_game, random) else { continue };
        tries += 1;
        let state = P::load(game.position(), network);
        let (_, score) = SelfPlayer::new(P::PARAMS, MILLI / 5).choose(&state, 0);
        if score.abs() <= lead || tries == TRIES {
            return game;
        }
    }
}

/// The result for the seat to move, from 0 to 1, once the bounds meet.
pub(super) fn result<E: NeuralState>(state: &mut E) -> Option<f32> {
    let (least, most) = state.bounds();
    (least == most).then(|| 0.5 + 0.5 * least.signum() as f32)
}
