//! Drop Four's solver as analysis uses it.

use std::cmp::Ordering;

use super::book::Book;
use super::layout::{Layout, LayoutSource, Standard, column_of_move, listed_lines};
use super::results::Results;
use super::root_moves::{Bounds, RootMoves};
use super::state::DropFourState;
use super::{DropFour, network, proven, root_moves};
use crate::ai::analysis::{Finding, Rank};
use crate::ai::meter::{MILLI, Meter, Work};
use crate::ai::specialist::analysis::{Question, Tables, search};

/// The solver is always tried with this many empty cells, since its table keeps what it has done.
const ALWAYS_TRIED: i32 = 42;
/// The most that is spent on an estimate before solving.
const ESTIMATE_WORK: Work = 60 * MILLI;

impl DropFour {
    pub(in crate::ai::specialist) fn best_other(
        self,
        question: Question,
        tables: &mut Tables,
        meter: &mut Meter,
        general: impl FnOnce(&mut Meter) -> Option<Finding>,
    ) -> Option<Finding> {
        with_root_moves!(self, question.position, true, |root_moves| solve(
            root_moves, question, tables, meter, general
        ))
    }
}

/// At least one move must be left.
fn solve<F: LayoutSource>(
    mut root_moves: RootMoves<F>,
    question: Question,
    tables: &mut Tables,
    meter: &mut Meter,
    general: impl FnOnce(&mut Meter) -> Option<Finding>,
) -> Option<Finding> {
    let surface = question.position.rules().surface();
    let column = |play| column_of_move(surface, play);
    question.excluded.iter().for_each(|&play| root_moves.exclude(column(play)));
    let layout = root_moves.layout();
    let estimate = |tables: &mut Tables, meter: &mut Meter| match network::trained(layout) {
        Some(network) => {
            let state = DropFourState::new(question.position, layout, network);
            search(state, question, tables, meter).ok().flatten()
        }
        None => general(meter),
    };
    let is_enough: fn(Bounds) -> bool = match question.to_beat {
        Rank::Loss => Bounds::has_result,
        Rank::Draw => |Bounds { least, most }| least > 0 || most <= 0,
        Rank::Win => |_| true,
    };
    let mut estimated = None;
    if !root_moves.range(None).has_result() {
        // The nodes needed about double with every two empty cells.
        let reach = 2 * (meter.work_left() / 100).max(1).ilog2() as i32;
        if root_moves.node().empties > reach.max(ALWAYS_TRIED) {
            return estimate(tables, meter);
        }
        let work = ESTIMATE_WORK.min(meter.work_left() / 5);
        estimated = meter.with_work(work, |meter| estimate(tables, meter));
        if let Some(estimated) = estimated {
            root_moves.prefer(column(estimated.play));
        }
        if !estimated.is_some_and(Finding::is_settled) {
            root_moves.narrow(None, is_enough, tables.solver(), 1, meter);
        }
    }
    if root_moves.range(None).has_result() || estimated.is_some_and(Finding::is_settled) {
        // A review needs the result far more than the distance, which can cost much more.
        let work = meter.work_left() / if question.excluded.is_empty() { 1 } else { 3 };
        meter.with_work(work, |meter| {
            root_moves.narrow(None, Bounds::is_exact, tables.solver(), 1, meter);
        });
    }

    let best = root_moves.to_move(surface, root_moves.best());
    let Bounds { least, most } = root_moves.range(None);
    let found = match (proven(&root_moves, None), estimated) {
        (Some(value), None) => Finding::new(best, value, true),
        (Some(value), Some(estimated)) => Finding::new(best, value, true).keeping_proofs(estimated),
        (None, Some(estimated)) => estimated,
        (None, None) => Finding::unweighed(question.position, best),
    };
    Some(found.within(rank(least), rank(most)))
}

fn rank(worth: i32) -> Rank {
    match worth.cmp(&0) {
        Ordering::Less => Rank::Loss,
        Ordering::Equal => Rank::Draw,
        Ordering::Greater => Rank::Win,
    }
}
