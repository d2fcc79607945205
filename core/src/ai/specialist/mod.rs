//! Tuned paths for the games that are played most, which Master and the solver take where they can.

pub(super) mod analysis;
mod drop_four;
mod geometry;
mod gomoku;
mod history;
mod lines;
mod move_order;
mod patterns;
mod pooled;
pub(super) mod processor;
mod prover;
mod row;
mod selective;
mod state;
pub(super) mod table_cache;
#[cfg(test)]
mod tests;
#[cfg(any(test, feature = "training"))]
pub mod training;
mod ultimate;

use std::cmp::Reverse;

pub(super) use self::drop_four::DropFour;
use self::gomoku::GomokuState;
use self::gomoku::shapes::FiveRule;
use self::history::SharedHistory;
use self::lines::{Family, LineState};
use self::prover::Prover;
use self::selective::SelectiveSearch;
use self::state::NeuralState;
use self::ultimate::UltimateState;
use super::Candidate;
use super::arena::Action;
use super::meter::{Meter, Stopped};
use super::score::{self, Score};
use super::search::in_parallel;
use super::search::table::TranspositionTable;
use crate::rules::{Move, Position, Setup, Topology};

/// The caller's `Network` with a file of the `weights` folder, unpacked on first use.
macro_rules! embedded_network {
    ($name:literal) => {{
        static NETWORK: once_cell::sync::Lazy<Arc<Network>> = once_cell::sync::Lazy::new(|| {
            let packed = include_bytes!(concat!(env!("OUT_DIR"), "/", $name, ".bin"));
            Network::new(&crate::packed::unpack(packed)).into()
        });
        Arc::clone(&NETWORK)
    }};
}
use embedded_network;

/// 16 MB.
const MAX_TABLE_BITS: u32 = 20;
/// The prover's share of the budget in percent: in a search for a proof, and in one for a move where
/// the network gives the mover a clear lead.
const PROOF_SHARE: u32 = 90;
const LEAD_SHARE: u32 = 15;
const CLEAR_LEAD: Score = 3 * row::ONE / 2;

#[derive(Clone, Copy)]
pub(super) enum Specialist {
    /// It solves, and falls back on a heuristic search where that is out of reach.
    Solver(DropFour),
    Network(NeuralGame),
}

/// A game that is searched with a neural network.
#[derive(Clone, Copy)]
pub(super) enum NeuralGame {
    Gomoku(FiveRule),
    Ultimate(Topology),
    Lines(Family),
}

/// Something to do with a game's state, whichever it is.
trait StateJob {
    type Output;

    fn run<E: NeuralState>(self, state: E, meter: &mut Meter) -> Self::Output;
}

impl Specialist {
    pub fn of(position: &Position) -> Option<Self> {
        match position.rules().setup() {
            Setup::Grid(setup) => {
                let gomoku = GomokuState::takes(setup, position).map(NeuralGame::Gomoku);
                let neural_game = gomoku.or(Family::of(setup, position).map(NeuralGame::Lines));
                DropFour::of(setup, position).map(Self::Solver).or(neural_game.map(Self::Network))
            }
            Setup::Ultimate(setup) if UltimateState::takes(setup) => {
                Some(Self::Network(NeuralGame::Ultimate(setup.topology)))
            }
            Setup::Ultimate(_) | Setup::Market(_) => None,
        }
    }

    /// The best move, then the other wanted ones. `heuristic` gives the same by the general search.
    pub fn weigh(
        self,
        query: SpecialistQuery,
        meter: &mut Meter,
        heuristic: impl FnOnce(&mut Meter) -> Vec<Candidate>,
    ) -> Vec<Candidate> {
        match self {
            Self::Solver(solver) => solver.weigh(query, meter, heuristic),
            Self::Network(neural_game) => match neural_game.weigh(query, meter) {
                Ok(scored) => query.valued(scored),
                Err(Stopped) => heuristic(meter),
            },
        }
    }
}

/// No specialist knows Swap2's opening, or the pie rule, which with two seats is over after the
/// second move.
fn is_in_opening(pie: bool, position: &Position) -> bool {
    (pie && position.start().is_none() && position.moves_played() < 2)
        || position.swap2_step().is_some()
}

/// What a specialist is asked.
#[derive(Clone, Copy)]
pub(super) struct SpecialistQuery<'a> {
    pub position: &'a Position,
    /// The moves whose scores are wanted, even if they are not the best.
    pub wanted: &'a [Move],
    pub seed: u64,
    pub threads: usize,
    /// In plies.
    pub max_depth: u32,
    pub aim: Aim,
}

/// What a search is for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Aim {
    /// Fair values of the moves.
    Values,
    /// A move to play, which may take a small risk to avoid a draw.
    Play,
    /// A proof, which matters more than a good move.
    Proof,
}

impl NeuralGame {
    /// The best move, then the other wanted ones from better to worse.
    pub fn weigh(
        self,
        query: SpecialistQuery,
        meter: &mut Meter,
    ) -> Result<Vec<(Move, Score)>, Stopped> {
        let position = query.position;
        let bits = (meter.work_left() / 200).max(1).ilog2().min(MAX_TABLE_BITS);
        let table = table_cache::table(position.rules().setup(), bits, meter, |meter| {
            TranspositionTable::with_bits(bits, meter)
        })?;
        self.load(position, (query, &*table), meter)
    }

    /// Runs a job on the state of a position.
    fn load<J: StateJob>(
        self,
        position: &Position,
        job: J,
        meter: &mut Meter,
    ) -> Result<J::Output, Stopped> {
        Ok(match self {
            Self::Gomoku(rule) => {
                let network = gomoku::network::trained(rule);
                job.run(GomokuState::new(position, rule, network, &mut meter.aside())?, meter)
            }
            Self::Ultimate(topology) => {
                job.run(UltimateState::new(position, ultimate::network::trained(topology)), meter)
            }
            Self::Lines(family) => job.run(
                LineState::new(position, family, family.network(), &mut meter.aside())?,
                meter,
            ),
        })
    }
}

impl StateJob for (SpecialistQuery<'_>, &TranspositionTable) {
    type Output = Vec<(Move, Score)>;

    fn run<E: NeuralState>(self, state: E, meter: &mut Meter) -> Self::Output {
        let (query, table) = self;
        query.search_with(state, table, meter)
    }
}

/// A winning move with its score, in a game whose wins the prover is made for.
fn prove_win<E: NeuralState>(
    state: &E,
    table: &TranspositionTable,
    max_plies: u32,
    meter: &mut Meter,
) -> Option<(Action, Score)> {
    if !E::HAS_THREATS || meter.check().is_err() {
        return None;
    }
    let history = SharedHistory::new(state.action_count(), 1);
    Prover::new(state.clone(), table, &history, max_plies, meter).find_win()
}

impl<'a> SpecialistQuery<'a> {
    /// For the best move alone, on one thread and to any depth.
    pub fn new(position: &'a Position) -> Self {
        Self { position, wanted: &[], seed: 0, threads: 1, max_depth: u32::MAX, aim: Aim::Values }
    }

    fn valued(self, scored: Vec<(Move, Score)>) -> Vec<Candidate> {
        let ply = self.position.moves_played() as u32;
        scored
            .into_iter()
            .map(|(play, score)| Candidate { play, value: score::value(score, ply) })
            .collect()
    }

    fn search_with<E: NeuralState>(
        self,
        mut state: E,
        table: &TranspositionTable,
        meter: &mut Meter,
    ) -> Vec<(Move, Score)> {
        if self.aim == Aim::Play {
            state.play_for_a_win();
        }
        let history = SharedHistory::new(state.action_count(), self.threads);
        let prover_share = match self.aim {
            Aim::Proof => PROOF_SHARE,
            _ if state.clone().evaluate() >= CLEAR_LEAD => LEAD_SHARE,
            _ => 0,
        };
        let find_best = |meter: &mut Meter| {
            let long_win = meter
                .with_share(prover_share, |meter| prove_win(&state, table, self.max_depth, meter));
            let search = |_, meter: &mut Meter| {
                SelectiveSearch::new(state.clone(), table, &history, E::PARAMS, self.seed, meter)
                    .find_best(long_win, self.max_depth)
            };
            // The sort is stable, so of threads that got equally far this one's answer stands.
            let mut answers = in_parallel(self.threads, meter, search);
            answers.sort_by_key(|&(_, score, depth)| {
                Reverse((score > 0 && score::is_proven(score), depth))
            });
            answers[0]
        };
        let (best, best_score, depth) =
            meter.with_part(if self.wanted.is_empty() { 1 } else { 2 }, find_best);

        let wanted = self.wanted.iter().filter_map(|&play| state.to_action(play));
        let others: Vec<Action> = wanted.filter(|&action| action != best).collect();
        let mut scored =
            SelectiveSearch::new(state.clone(), table, &history, E::PARAMS, self.seed, meter)
                .score_each(&others, depth);
        // The best move had the deeper search, so only a proof puts another above it.
        for (_, score) in scored.iter_mut().filter(|(_, score)| !score::is_proven(*score)) {
            *score = best_score.min(*score);
        }
        scored.insert(0, (best, best_score));
        scored.sort_by_key(|&(_, score)| Reverse(score));
        scored.into_iter().map(|(action, score)| (state.to_move(action), score)).collect()
    }
}
