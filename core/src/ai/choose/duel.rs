//! The choice of search for two seats: the solver, a specialist, or a heuristic search.

use super::{MoveRequest, Wanted, named};
use crate::ai::arena::{Action, Duel};
use crate::ai::meter::Meter;
use crate::ai::plan::ALWAYS_SOLVED;
use crate::ai::search::solver::{Proof, Solver};
use crate::ai::search::{Root, Weighed, alpha_beta};
use crate::ai::specialist::{Aim, Specialist, SpecialistQuery};
use crate::ai::{Candidate, score};
use crate::rules::Move;

/// 8 MB.
const SOLVER_TABLE_BITS: u32 = 19;

impl MoveRequest<'_> {
    pub(super) fn search_duel<D: Duel>(
        &self,
        duel: &D,
        roots: &[Root],
        is_complete: bool,
        meter: &mut Meter,
    ) -> Vec<Weighed> {
        let specialist = match Specialist::of(self.position) {
            _ if !self.plan.specialises => None,
            // It looks to the end of the game.
            Some(Specialist::Solver(_)) if duel.moves_left() > self.plan.max_depth => None,
            specialist => specialist,
        };
        // A network's search finds wins sooner than the solver, but can't tell a draw.
        let is_worth_solving = specialist.is_none()
            || (matches!(specialist, Some(Specialist::Network(_))) && self.wanted != Wanted::Best);
        let solve = |meter: &mut Meter| self.solve(duel, roots, meter);
        let solved = match duel.moves_left() {
            left if left > self.plan.solves_within || !is_complete => None,
            ..=ALWAYS_SOLVED => meter.with_any_work(solve),
            _ if is_worth_solving => meter.with_part(3, solve),
            _ => None,
        };
        solved.unwrap_or_else(|| match specialist {
            Some(specialist) => self.consult(specialist, duel, roots, meter),
            None => self.search_heuristically(duel, roots, meter),
        })
    }

    fn search_heuristically<D: Duel>(
        &self,
        duel: &D,
        roots: &[Root],
        meter: &mut Meter,
    ) -> Vec<Weighed> {
        if !duel.suits_alpha_beta() {
            return self.sample(duel, roots, meter);
        }
        let scored =
            alpha_beta::search(duel, roots, self.plan.params, self.seed, self.threads, meter);
        scored
            .into_iter()
            .map(|(action, score)| (action, score::value(score, duel.ply())))
            .collect()
    }

    fn consult<D: Duel>(
        &self,
        specialist: Specialist,
        duel: &D,
        roots: &[Root],
        meter: &mut Meter,
    ) -> Vec<Weighed> {
        let wanted = roots.iter().filter(|root| root.is_wanted);
        let wanted: Vec<Move> = wanted.map(|root| duel.to_move(root.action)).collect();
        let Self { position, seed, threads, .. } = *self;
        let query = SpecialistQuery {
            position,
            wanted: &wanted,
            seed,
            threads,
            max_depth: self.plan.max_depth,
            aim: if self.wanted == Wanted::Best { Aim::Play } else { Aim::Values },
        };
        let search_heuristically =
            |meter: &mut Meter| named(duel, self.search_heuristically(duel, roots, meter));
        let candidates = specialist.weigh(query, meter, search_heuristically).into_iter();
        candidates
            .filter_map(|Candidate { play, value }| Some((duel.to_action(play)?, value)))
            .collect()
    }

    /// The exact answer, if the budget reaches it.
    fn solve<D: Duel>(&self, duel: &D, roots: &[Root], meter: &mut Meter) -> Option<Vec<Weighed>> {
        let mut solver = Solver::new(duel, SOLVER_TABLE_BITS, meter).ok()?;
        let mut prove = |actions: &[Action]| {
            let mut proof = Proof::nothing(actions[0]);
            solver.narrow(actions, &mut proof, Proof::is_exact, meter);
            // An inexact result is of use only if it is a proven win.
            (proof.is_exact() || proof.lower > 0).then_some((proof.best, proof.lower))
        };
        let (wanted, others): (Vec<Root>, Vec<Root>) =
            roots.iter().partition(|root| root.is_wanted);
        let others: Vec<Action> = others.iter().map(|root| root.action).collect();
        let groups = wanted.iter().map(|root| std::slice::from_ref(&root.action));
        let groups = groups.chain([others.as_slice()]).filter(|group| !group.is_empty());
        let mut scored = groups.map(&mut prove).collect::<Option<Vec<_>>>()?;
        scored.sort_by_key(|&(_, score)| -score);
        let value = |(action, score)| (action, score::exact_value(score, duel.ply()));
        Some(scored.into_iter().map(value).collect())
    }
}
