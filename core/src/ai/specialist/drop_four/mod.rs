//! Exact play of gravity games on any board that fits in 64 or 128 bits.

pub(super) mod bits;
pub(super) mod book;
pub(super) mod layout;
pub(super) mod network;
pub(super) mod node;
pub(super) mod results;
pub(super) mod root_moves;
mod solver;
pub(super) mod solver_table;
pub(super) mod state;

use std::cmp::Reverse;
use std::sync::Arc;

use self::book::Book;
use self::layout::{
    Layout, LayoutSource, Standard, column_of_move, columns_and_height, listed_lines,
};
use self::node::Node;
use self::results::Results;
use self::root_moves::{Bounds, RootMoves};
use self::solver_table::SolverTable;
use self::state::DropFourState;
use super::{SpecialistQuery, is_in_opening, table_cache};
use crate::ai::meter::{MILLI, Meter, Work};
use crate::ai::search::table::TranspositionTable;
use crate::ai::{Candidate, Outcome, Solution, Value};
use crate::rules::{Goal, GridSetup, Lattice, Move, Position, Topology};

/// 8 MB.
const NETWORK_TABLE_BITS: u32 = 19;
const KEPT_MEGABYTES: u32 = 40;
const FRESH_MEGABYTES: u32 = 16;
/// What is spent on finding the quickest end, once the result is known.
const DISTANCE_WORK: Work = 150 * MILLI;

#[derive(Clone, Copy)]
pub(in crate::ai) enum DropFour {
    Standard,
    /// It fits in 64 bits.
    Narrow {
        line: u32,
    },
    Wide {
        line: u32,
    },
}

/// Evaluates an expression with the root moves of a position, whose type depends on the board.
macro_rules! with_root_moves {
    ($board:expr, $position:expr, $uses_book:expr, |$root_moves:ident| $body:expr) => {
        match $board {
            DropFour::Standard => {
                let mut $root_moves = root_moves(Standard, $position);
                if $uses_book {
                    $root_moves.apply_book(Book::OWN);
                    $root_moves.apply_results(Results::OWN);
                }
                $body
            }
            DropFour::Narrow { line } => {
                let listed = listed_lines::<u64>($position.rules());
                let layout = Layout::new($position.rules().surface(), line, &listed);
                let $root_moves = root_moves(layout, $position);
                $body
            }
            DropFour::Wide { line } => {
                let listed = listed_lines::<u128>($position.rules());
                let layout = Layout::new($position.rules().surface(), line, &listed);
                let $root_moves = root_moves(layout, $position);
                $body
            }
        }
    };
}

// It comes after the macro, which it uses.
mod analysis;

impl DropFour {
    /// The solver for the position's board, if it takes these rules.
    pub(super) fn of(setup: GridSetup, position: &Position) -> Option<Self> {
        let GridSetup {
            width,
            height,
            line,
            players: 2,
            topology,
            cell_reuse: _,
            gravity: true,
            goal: Goal::FirstTo(1),
            misere: false,
            overlines: true,
            pie,
            stones: 1,
            captures: 0,
            renju: false,
            opening: _,
            lattice: Lattice::Square,
            layers,
        } = setup
        else {
            return None;
        };
        let (columns, rows) = columns_and_height(position.rules().surface());
        let is_standard =
            (width, height, layers, line, topology) == (7, 6, 1, 4, Topology::Bounded);
        match columns * (rows + 1) {
            _ if is_in_opening(pie, position) => None,
            _ if is_standard => Some(Self::Standard),
            ..=64 => Some(Self::Narrow { line }),
            65..=128 => Some(Self::Wide { line }),
            _ => None,
        }
    }

    pub fn solve(
        self,
        position: &Position,
        uses_book: bool,
        wants_plies: bool,
        meter: &mut Meter,
    ) -> Solution {
        with_root_moves!(self, position, uses_book, |root_moves| solve(
            root_moves,
            position,
            wants_plies,
            meter
        ))
    }

    /// The best move, then the other wanted ones. `general` gives the same by the general search.
    pub fn weigh(
        self,
        query: SpecialistQuery,
        meter: &mut Meter,
        general: impl FnOnce(&mut Meter) -> Vec<Candidate>,
    ) -> Vec<Candidate> {
        with_root_moves!(self, query.position, true, |root_moves| weigh(
            root_moves, query, meter, general
        ))
    }
}

fn root_moves<F: LayoutSource>(source: F, position: &Position) -> RootMoves<F> {
    RootMoves::new(source, Node::of(source.layout(), position))
}

fn solver_table(position: &Position, meter: &mut Meter) -> Option<Arc<SolverTable>> {
    let megabytes = if meter.keeps_table() { KEPT_MEGABYTES } else { FRESH_MEGABYTES };
    table_cache::table(position.rules().setup(), megabytes, meter, |_| {
        Ok(SolverTable::new(megabytes as usize))
    })
    .ok()
}

fn solve<F: LayoutSource>(
    mut root_moves: RootMoves<F>,
    position: &Position,
    wants_plies: bool,
    meter: &mut Meter,
) -> Solution {
    if let Some(solver_table) = solver_table(position, meter) {
        let is_enough = if wants_plies { Bounds::is_exact } else { Bounds::has_result };
        root_moves.narrow(None, is_enough, &solver_table, 1, meter);
    }
    let (outcome, plies) = match proven(&root_moves, None) {
        Some(Value::Proven { outcome, plies }) => {
            (Some(outcome), plies.filter(|_| root_moves.range(None).is_exact()))
        }
        _ => (None, None),
    };
    let best = root_moves.to_move(position.rules().surface(), root_moves.best());
    Solution { outcome, best, plies, nodes: meter.nodes }
}

fn weigh<F: LayoutSource>(
    mut root_moves: RootMoves<F>,
    query: SpecialistQuery,
    meter: &mut Meter,
    general: impl FnOnce(&mut Meter) -> Vec<Candidate>,
) -> Vec<Candidate> {
    let SpecialistQuery { position, wanted, threads, .. } = query;
    let (surface, layout) = (position.rules().surface(), root_moves.layout());
    let column = |play| column_of_move(surface, play);
    let heuristic = |meter: &mut Meter| {
        if let Some(network) = network::trained(layout)
            && let Ok(table) =
                TranspositionTable::new(NETWORK_TABLE_BITS, layout.cell_count() as u32, meter)
        {
            let state = DropFourState::new(position, layout, network);
            return query.valued(query.search_with(state, &table, meter));
        }
        general(meter)
    };
    // The nodes needed about double with every two empty cells.
    let reach = 2 * (meter.work_left() / 100).max(1).ilog2() as i32;
    if root_moves.node().empties > reach && !root_moves.range(None).has_result() {
        return heuristic(meter);
    }
    // The heuristic search answers if the solver fails, and breaks ties between equally good moves.
    let is_barely_in_reach =
        root_moves.node().empties > reach - 8 && !root_moves.range(None).has_result();
    let share = match wanted {
        _ if is_barely_in_reach => meter.work_left() / 2,
        [] => meter.work_left().min(1000 * MILLI) / 32,
        _ => meter.work_left().min(1000 * MILLI) / 6,
    };
    let estimates = meter.with_work(share, heuristic);
    root_moves.prefer(column(estimates[0].play));

    if let Some(solver_table) = solver_table(position, meter) {
        let columns = || [None].into_iter().chain(wanted.iter().map(|&play| Some(column(play))));
        for column in columns() {
            root_moves.narrow(column, Bounds::has_result, &solver_table, threads, meter);
        }
        meter.with_work(DISTANCE_WORK, |meter| {
            columns().for_each(|column| {
                root_moves.narrow(column, Bounds::is_exact, &solver_table, threads, meter)
            });
        });
    }

    let best = match estimates[0].value {
        Value::Proven { outcome: Outcome::Win, .. } if root_moves.range(None).least <= 0 => {
            estimates[0].play
        }
        _ => root_moves.to_move(surface, root_moves.best()),
    };
    let candidate = |play: Move| {
        let estimated = estimates
            .iter()
            .find(|heuristic| heuristic.play == play)
            .map(|heuristic| heuristic.value);
        let value = match (proven(&root_moves, Some(column(play))), estimated) {
            (Some(value), _) | (None, Some(value @ Value::Proven { .. })) => value,
            (None, estimated) => {
                let Bounds { least, most } = root_moves.range(Some(column(play)));
                let share = |worth: i32| 0.5 + 0.5 * worth.signum() as f32;
                Value::Estimate(
                    estimated.map_or(0.5, Value::share).clamp(share(least), share(most)),
                )
            }
        };
        Candidate { play, value }
    };
    let mut candidates: Vec<_> =
        wanted.iter().copied().filter(|&play| play != best).map(candidate).collect();
    candidates.sort_by_key(|candidate| Reverse(candidate.value.rank()));
    candidates.insert(0, candidate(best));
    candidates
}

fn proven<F: LayoutSource>(root_moves: &RootMoves<F>, column: Option<u32>) -> Option<Value> {
    let plies = |worth: i32| Some((root_moves.node().empties + 1 - worth) as u32);
    let (outcome, plies) = match root_moves.range(column) {
        Bounds { least: least @ 1.., .. } => (Outcome::Win, plies(least)),
        Bounds { most: most @ ..0, .. } => (Outcome::Loss, plies(-most)),
        Bounds { least: 0, most: 0 } => (Outcome::Draw, None),
        _ => return None,
    };
    Some(Value::Proven { outcome, plies })
}
