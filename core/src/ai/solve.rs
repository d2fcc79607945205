//! The result under perfect play.

use std::time::Duration;

use super::arena::{self, Action, Arena, Duel, Job, Ranked};
use super::meter::{MILLI, Meter, UNLIMITED};
use super::score::{self, Score};
use super::search::Root;
use super::search::alpha_beta::{self, Sight};
use super::search::solver::{Proof, Solver};
use super::specialist::{DropFour, Judge, Question, Specialist, shelf};
use super::{Cancel, Outcome, SearchError};
use crate::rules::{Move, Position};

/// With more moves left than this, only a forced win is likely to be found.
const WITHIN_REACH: u32 = 60;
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
    solve_with(position, Aim { wants_plies: true, uses_book: how.book }, &mut meter)
}

#[derive(Clone, Copy)]
pub(super) struct Aim {
    pub wants_plies: bool,
    pub uses_book: bool,
}

pub(super) fn solve_with(
    position: &Position,
    aim: Aim,
    meter: &mut Meter,
) -> Result<Solution, SearchError> {
    if position.rules().seats().len() != 2 {
        return Err(SearchError::Unsolvable);
    }
    let legal = position.legal_moves();
    let &any_move = legal.get(legal.len() / 2).ok_or(SearchError::GameOver)?;
    let unknown = Solution { outcome: None, best: any_move, plies: None, nodes: 0 };
    let solve_generally = |judge, meter: &mut Meter| {
        // A table of 32 MB, or of 8 MB beside the lines of a large board.
        let table_bits = if position.rules().surface().cell_count() <= 400 { 21 } else { 19 };
        let job = Solving { position, judge, table_bits, wants_plies: aim.wants_plies };
        arena::load(position, meter, job).unwrap_or(Ok(unknown))
    };
    let solution = match Specialist::of(position) {
        Some(Specialist::Solver(solver)) => {
            // Only the general solver sees at a glance that no line is left to make.
            let glance = (!matches!(solver, DropFour::Standard))
                .then(|| meter.with_work(MILLI, |meter| solve_generally(None, meter)));
            match glance {
                Some(draw @ Ok(Solution { outcome: Some(Outcome::Draw), .. })) => draw,
                _ => Ok(solver.solve(position, aim.uses_book, aim.wants_plies, meter)),
            }
        }
        other => {
            shelf::clear();
            let judge =
                if let Some(Specialist::Network(judge)) = other { Some(judge) } else { None };
            solve_generally(judge, meter)
        }
    };
    meter.check_cancelled()?;
    solution
}

struct Solving<'a> {
    position: &'a Position,
    judge: Option<Judge>,
    table_bits: u32,
    wants_plies: bool,
}

impl Solving<'_> {
    fn narrow<D: Duel>(&self, duel: &D, actions: &[Action], proof: &mut Proof, meter: &mut Meter) {
        if !self.is_done(proof)
            && let Ok(mut solver) = Solver::new(duel, self.table_bits, meter)
        {
            solver.narrow(actions, proof, |proof| self.is_done(proof), meter);
        }
    }

    /// The best move of a selective search, which finds a forced win far sooner than the solver.
    fn guess<D: Duel>(
        &self,
        duel: &D,
        moves: &[Ranked],
        meter: &mut Meter,
    ) -> Option<(Action, Score)> {
        let is_within_reach = duel.moves_left() <= WITHIN_REACH;
        if let Some(judge) = self.judge {
            let question = Question { position: self.position, wanted: &[], seed: 0, threads: 1 };
            let scored = meter.with_part(if is_within_reach { 8 } else { 2 }, |meter| {
                judge.weigh(question, meter)
            });
            return scored
                .ok()?
                .first()
                .and_then(|&(play, score)| Some((duel.to_action(play)?, score)));
        }
        if is_within_reach && !duel.suits_alpha_beta() {
            return None;
        }
        let root = |&Ranked { action, weight }: &Ranked| Root { action, weight, is_wanted: false };
        let roots: Vec<Root> = moves.iter().take(MAX_ROOTS).map(root).collect();
        let search = |meter: &mut Meter| alpha_beta::search(duel, &roots, Sight::FULL, 0, 1, meter);
        let (best, score) = meter.with_part(if is_within_reach { 50 } else { 2 }, search)[0];
        Some((best, if roots.len() == moves.len() { score } else { score::doubt_loss(score) }))
    }

    fn is_done(&self, proof: &Proof) -> bool {
        if self.wants_plies { proof.is_exact() } else { proof.result().is_some() }
    }
}

impl Job for Solving<'_> {
    type Output = Result<Solution, SearchError>;

    fn run<A: Arena>(self, _: A, _: &mut Meter) -> Self::Output {
        Err(SearchError::Unsolvable)
    }

    fn run_duel<D: Duel>(self, mut duel: D, meter: &mut Meter) -> Self::Output {
        let mut moves = Vec::new();
        if !duel.urgent_moves(&mut moves) {
            duel.ranked_moves(usize::MAX, &mut moves);
        }
        let mut actions: Vec<Action> = moves.iter().map(|ranked| ranked.action).collect();
        let mut proof = Proof::nothing(actions[0]);
        (proof.lower, proof.upper) = match duel.settled_score() {
            Some(score) => (score, score),
            None if duel.winning_move().is_some() => {
                (score::win_at(duel.ply() + 1), score::win_at(duel.ply() + 1))
            }
            None => (proof.lower, proof.upper),
        };

        // Most positions that can be solved at all are solved quickly, and need no large table.
        meter.with_part(200, |meter| self.narrow(&duel, &actions, &mut proof, meter));
        if proof.result().is_none()
            && let Some((best, score)) = self.guess(&duel, &moves, meter)
        {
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
        self.narrow(&duel, &actions, &mut proof, meter);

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
