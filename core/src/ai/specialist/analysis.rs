//! The specialists as analysis uses them: for the best move but some, on tables that it keeps.

use super::drop_four::solver_table::SolverTable;
use super::history::SharedHistory;
use super::selective::SelectiveSearch;
use super::state::NeuralState;
use super::{MAX_TABLE_BITS, Specialist, StateJob, prove_win};
use crate::ai::analysis::{Finding, Rank};
use crate::ai::arena::Action;
use crate::ai::meter::{Meter, Stopped};
use crate::ai::score;
use crate::ai::search::table::TranspositionTable;
use crate::rules::{Move, Position};

/// 4 MB, which is quick enough to clear for a first answer.
const LEAST_TABLE_BITS: u32 = 18;
/// In percent. A proof makes a review's verdict certain, so it gets more than it does in play.
const PROVER_SHARE: u32 = 25;
const SOLVER_MEGABYTES: usize = 32;

/// What analysis asks of a position.
#[derive(Clone, Copy)]
pub(in crate::ai) struct Question<'a> {
    pub position: &'a Position,
    pub excluded: &'a [Move],
    /// What an excluded move is known to get. A solver may stop once no other can get more.
    pub to_beat: Rank,
}

/// The specialist has no move to offer, though a good one may be left.
pub(in crate::ai) struct NoCandidate;

/// Transposition tables for the positions of one game.
#[derive(Default)]
pub(in crate::ai) struct Tables {
    /// With the log of its size.
    selective: Option<(TranspositionTable, u32)>,
    solver: Option<SolverTable>,
}

impl Tables {
    /// The table grows with the budget.
    fn selective(&mut self, meter: &mut Meter) -> Option<&TranspositionTable> {
        let bits = (meter.work_left() / 400).max(1).ilog2().clamp(LEAST_TABLE_BITS, MAX_TABLE_BITS);
        if self.selective.as_ref().is_none_or(|&(_, kept_bits)| kept_bits < bits) {
            self.selective = None;
            let table = TranspositionTable::with_bits(bits, &mut meter.aside()).ok()?;
            self.selective = Some((table, bits));
        }
        self.selective.as_ref().map(|(table, _)| table)
    }

    pub(super) fn solver(&mut self) -> &SolverTable {
        self.solver.get_or_insert_with(|| SolverTable::new(SOLVER_MEGABYTES))
    }
}

impl Specialist {
    /// The best move that is not excluded, or `None` if no other can be better than the best
    /// excluded one. `general` gives the same by the general search.
    pub fn best_other(
        self,
        question: Question,
        tables: &mut Tables,
        meter: &mut Meter,
        general: impl FnOnce(&mut Meter) -> Option<Finding>,
    ) -> Result<Option<Finding>, NoCandidate> {
        let position = question.position;
        if meter.is_interrupted() {
            return Ok(general(meter));
        }
        match self {
            Self::Solver(solver) => Ok(solver.best_other(question, tables, meter, general)),
            Self::Network(neural_game) => neural_game
                .load(position, (question, tables), meter)
                .unwrap_or_else(|Stopped| Ok(general(meter))),
        }
    }
}

impl StateJob for (Question<'_>, &mut Tables) {
    type Output = Result<Option<Finding>, NoCandidate>;

    fn run<E: NeuralState>(self, state: E, meter: &mut Meter) -> Self::Output {
        let (question, tables) = self;
        search(state, question, tables, meter)
    }
}

pub(super) fn search<E: NeuralState>(
    mut state: E,
    question: Question,
    tables: &mut Tables,
    meter: &mut Meter,
) -> Result<Option<Finding>, NoCandidate> {
    let excluded: Vec<Action> =
        question.excluded.iter().filter_map(|&play| state.to_action(play)).collect();
    let mut listed = Vec::new();
    let is_complete = state.list(&mut listed);
    let Some(any) = listed.iter().find(|listed| !excluded.contains(&listed.action)) else {
        return if is_complete { Ok(None) } else { Err(NoCandidate) };
    };
    let Some(table) = tables.selective(meter) else {
        return Ok(Some(Finding::unweighed(question.position, state.to_move(any.action))));
    };

    let long_win =
        meter.with_share(PROVER_SHARE, |meter| prove_win(&state, table, u32::MAX, meter));
    let long_win = long_win.filter(|(action, _)| !excluded.contains(action));
    let history = SharedHistory::new(state.action_count(), 1);
    let (best, score, _) =
        SelectiveSearch::new(state.clone(), table, &history, E::PARAMS, 0, meter)
            .excluding(&excluded)
            .find_best(long_win, u32::MAX);
    Ok(Some(Finding::new(state.to_move(best), score::value(score, state.ply()), is_complete)))
}
