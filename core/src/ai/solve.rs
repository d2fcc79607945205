//! The result under perfect play.

use std::time::Duration;

use super::arena::{self, Action, Arena, ArenaJob, Duel, Ranked};
use super::meter::{MILLI, Meter, UNLIMITED};
use super::score::{self, Score};
use super::search::Root;
use super::search::alpha_beta::{self, AlphaBetaParams};
use super::search::mcts;
use super::search::solver::{Proof, Solver};
use super::specialist::{Aim, DropFour, NeuralGame, Specialist, SpecialistQuery, table_cache};
use super::{Cancel, Outcome, SearchError, Value};
use crate::rules::{Move, Position};

/// With more moves left than this, only a forced win is likely to be found.
const WITHIN_REACH: u32 = 60;
/// With more than this, the solver would run out of room, so all the time goes to a forced win.
const BEYOND_THE_SOLVER: u32 = 400;
/// The most moves that the search for a forced win chooses among.
const MAX_ROOTS: usize = 100;

/// How to solve a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solve {
    /// When to give up. The default is ten seconds.
    pub time_limit: Duration,
    /// Whether to look Drop Four's openings up. The default is yes.
    pub book: bool,
}

impl Default for Solve {
    fn default() -> Self {
        Self { time_limit: Duration::from_secs(10), book: true }
    }
}

/// What is known of a position under perfect play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The result for the seat to move, or `None` if time ran out.
    pub outcome: Option<Outcome>,
    /// A move that gets that result, or else the most promising one.
    pub best: Move,
    /// The moves to the end when the winner hurries and the loser delays.
    /// It is `None` for a draw, and if time ran out before it was established.
    pub plies: Option<u32>,
    /// How many positions were visited.
    pub nodes: u64,
}

/// Solves a position of two seats.
pub fn solve(position: &Position, how: &Solve, cancel: &Cancel) -> Result<Solution, SearchError> {
    let mut meter = Meter::new(cancel, UNLIMITED, Some(how.time_limit));
    solve_with(position, SolveGoal { wants_plies: true, uses_book: how.book }, &mut meter)
}

#[derive(Clone, Copy)]
pub(super) struct SolveGoal {
    pub wants_plies: bool,
    pub uses_book: bool,
}

pub(super) fn solve_with(
    position: &Position,
    goal: SolveGoal,
    meter: &mut Meter,
) -> Result<Solution, SearchError> {
    if position.rules().seats().len() != 2 {
        return Err(SearchError::Unsolvable);
    }
    let legal = position.legal_moves();
    let &any_move = legal.get(legal.len() / 2).ok_or(SearchError::GameOver)?;
    let unknown = Solution { outcome: None, best: any_move, plies: None, nodes: 0 };
    let solve_generally = |neural_game, meter: &mut Meter| {
        arena::load(position, meter, Solving::new(position, neural_game, goal))
            .unwrap_or(Ok(unknown))
    };
    let solution = match Specialist::of(position) {
        Some(Specialist::Solver(solver)) => {
            // Only the general solver detects that no line can be made any more, so it gets a short
            // try first.
            let first_try = (!matches!(solver, DropFour::Standard))
                .then(|| meter.with_work(MILLI, |meter| solve_generally(None, meter)));
            match first_try {
                Some(draw @ Ok(Solution { outcome: Some(Outcome::Draw), .. })) => draw,
                _ => Ok(solver.solve(position, goal.uses_book, goal.wants_plies, meter)),
            }
        }
        other => {
            table_cache::clear();
            let neural_game = if let Some(Specialist::Network(neural_game)) = other {
                Some(neural_game)
            } else {
                None
            };
            solve_generally(neural_game, meter)
        }
    };
    meter.check_cancelled()?;
    solution
}

pub(super) struct Solving<'a> {
    position: &'a Position,
    neural_game: Option<NeuralGame>,
    table_bits: u32,
    wants_plies: bool,
}

impl<'a> Solving<'a> {
    pub fn new(position: &'a Position, neural_game: Option<NeuralGame>, goal: SolveGoal) -> Self {
        // A table of 32 MB, or of 8 MB beside the lines of a large board.
        let table_bits = if position.rules().cell_count() <= 400 { 21 } else { 19 };
        Self { position, neural_game, table_bits, wants_plies: goal.wants_plies }
    }

    fn narrow<D: Duel>(&self, duel: &D, actions: &[Action], proof: &mut Proof, meter: &mut Meter) {
        if !self.is_done(proof)
            && let Ok(mut solver) = Solver::new(duel, self.table_bits, meter)
        {
            solver.narrow(actions, proof, |proof| self.is_done(proof), meter);
        }
    }

    /// Spends one part in `parts` of what is left on a selective search, which finds a forced win
    /// far sooner than the solver. Its best move goes to the front of `actions`.
    fn seek_forced_win<D: Duel>(
        &self,
        duel: &D,
        moves: &[Ranked],
        (actions, proof): (&mut [Action], &mut Proof),
        parts: u32,
        meter: &mut Meter,
    ) {
        if proof.result().is_some() {
            return;
        }
        let found = meter.with_part(parts, |meter| self.search_selectively(duel, moves, meter));
        let Some((best, score)) = found else { return };
        match score {
            _ if !score::is_proven(score) => {}
            1.. => (proof.lower, proof.best) = (score, best),
            _ => proof.upper = score,
        }
        if proof.lower == -score::INFINITE {
            proof.best = best;
        }
        actions.sort_by_key(|&action| action != best);
    }

    fn search_selectively<D: Duel>(
        &self,
        duel: &D,
        moves: &[Ranked],
        meter: &mut Meter,
    ) -> Option<(Action, Score)> {
        if let Some(neural_game) = self.neural_game {
            let query = SpecialistQuery { aim: Aim::Proof, ..SpecialistQuery::new(self.position) };
            let &(play, score) = neural_game.weigh(query, meter).ok()?.first()?;
            return Some((duel.to_action(play)?, score));
        }
        if duel.moves_left() <= WITHIN_REACH && !duel.suits_alpha_beta() {
            return None;
        }
        let roots = roots(moves);
        let (best, score) = alpha_beta::search(duel, &roots, AlphaBetaParams::FULL, 0, 1, meter)[0];
        Some((best, if roots.len() == moves.len() { score } else { score::demote_loss(score) }))
    }

    fn is_done(&self, proof: &Proof) -> bool {
        if self.wants_plies { proof.is_exact() } else { proof.result().is_some() }
    }
}

impl ArenaJob for Solving<'_> {
    type Output = Result<Solution, SearchError>;

    /// Without a [`Duel`], only Monte Carlo search can prove a result, and it can't tell how soon.
    fn run<A: Arena>(self, mut arena: A, meter: &mut Meter) -> Self::Output {
        if !arena.hides_nothing() {
            return Err(SearchError::Unsolvable);
        }
        let moves = worthwhile_moves(&mut arena);
        let weighed = mcts::search(&arena, &roots(&moves), u32::MAX, 0, 1, meter);
        let is_proven = |(_, value): &(Action, Value)| matches!(value, Value::Proven { .. });
        let is_complete = weighed.len() == moves.len() && weighed.iter().all(is_proven);
        let outcome = match weighed[0].1 {
            Value::Proven { outcome, .. } if outcome == Outcome::Win || is_complete => {
                Some(outcome)
            }
            _ => None,
        };
        Ok(Solution { outcome, best: arena.to_move(weighed[0].0), plies: None, nodes: meter.nodes })
    }

    fn run_duel<D: Duel>(self, mut duel: D, meter: &mut Meter) -> Self::Output {
        let moves = worthwhile_moves(&mut duel);
        let mut actions: Vec<Action> = moves.iter().map(|ranked| ranked.action).collect();
        let mut proof = Proof::nothing(actions[0]);
        (proof.lower, proof.upper) = match duel.settled_score() {
            Some(score) => (score, score),
            None if duel.winning_move().is_some() => {
                (score::win_at(duel.ply() + 1), score::win_at(duel.ply() + 1))
            }
            None => (proof.lower, proof.upper),
        };

        // A short first try, with a small table, settles most positions that can be solved at all.
        meter.with_part(200, |meter| self.narrow(&duel, &actions, &mut proof, meter));
        // On an open board, the network's search proves all that the solver could, and sooner.
        let is_open = self.neural_game.is_some() && duel.moves_left() > WITHIN_REACH;
        let parts = match duel.moves_left() {
            ..=WITHIN_REACH if self.neural_game.is_some() => 8,
            ..=WITHIN_REACH => 50,
            left if (is_open || left > BEYOND_THE_SOLVER) && meter.is_timed() => 1,
            _ => 2,
        };
        self.seek_forced_win(&duel, &moves, (&mut actions, &mut proof), parts, meter);
        if !is_open || proof.result().is_some() {
            self.narrow(&duel, &actions, &mut proof, meter);
        }
        if meter.is_timed() && meter.check().is_ok() {
            self.seek_forced_win(&duel, &moves, (&mut actions, &mut proof), 1, meter);
        }

        let outcome = proof.result().map(|score| match score {
            1.. => Outcome::Win,
            0 => Outcome::Draw,
            _ => Outcome::Loss,
        });
        let has_plies = proof.is_exact() && proof.lower != 0;
        Ok(Solution {
            outcome,
            best: duel.to_move(proof.best),
            plies: has_plies.then(|| score::plies_to_end(proof.lower, duel.ply())),
            nodes: meter.nodes,
        })
    }
}

/// Moves among which the best is sure to be, most promising first.
fn worthwhile_moves(arena: &mut impl Arena) -> Vec<Ranked> {
    let mut moves = Vec::new();
    if !arena.urgent_moves(&mut moves) {
        arena.ranked_moves(usize::MAX, &mut moves);
    }
    moves
}

fn roots(moves: &[Ranked]) -> Vec<Root> {
    let root = |&Ranked { action, weight }: &Ranked| Root { action, weight, is_wanted: false };
    moves.iter().take(MAX_ROOTS).map(root).collect()
}
