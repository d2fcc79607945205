//! The bounds on each move at the root, and the searches that narrow them.

use super::bits::Bits;
use super::book::Book;
use super::layout::{Layout, LayoutSource, Standard};
use super::node::{Node, SolverScore};
use super::results::Results;
use super::solver::{Centrality, Solver, centrality};
use super::solver_table::SolverTable;
use crate::ai::meter::{Meter, Stopped};
use crate::ai::search::in_parallel;
use crate::ai::search::solver::next_target;
use crate::rules::{Move, Surface};

/// Lower and upper bounds on the score of a move, or of the best of several.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::ai::specialist) struct Bounds {
    pub least: SolverScore,
    pub most: SolverScore,
}

impl Bounds {
    /// The scores that a result's sign allows to a mover who has so many empty cells.
    fn of_result(result: SolverScore, empties: i32) -> Self {
        match result {
            0 => Self { least: 0, most: 0 },
            1.. => Self { least: 2 - empties % 2, most: empties },
            _ => Self { least: -empties, most: -1 - empties % 2 },
        }
    }

    pub fn is_exact(self) -> bool {
        self.least == self.most
    }

    pub fn has_result(self) -> bool {
        self.least.signum() == self.most.signum()
    }
}

#[derive(Clone, Copy)]
struct RootMove<B> {
    column: u32,
    after: Node<B>,
    range: Bounds,
}

#[derive(Clone)]
pub(in crate::ai::specialist) struct RootMoves<F: LayoutSource> {
    source: F,
    node: Node<F::Bits>,
    centrality: Centrality,
    /// Of moves that are equally good, the first is taken.
    branches: Vec<RootMove<F::Bits>>,
}

impl RootMoves<Standard> {
    pub fn apply_book(&mut self, book: Book) {
        let known = book.get(&self.node);
        for RootMove { column, after, range } in &mut self.branches {
            if let Some((worth, best)) = known {
                range.most = range.most.min(worth);
                range.least = if *column == best { worth } else { range.least };
            }
            if !range.is_exact()
                && let Some((worth, _)) = book.get(after)
            {
                *range = Bounds { least: -worth, most: -worth };
            }
        }
    }

    pub fn apply_results(&mut self, results: Results) {
        let (known, empties) = (results.get(&self.node), self.node.empties);
        for RootMove { column, after, range } in &mut self.branches {
            if let Some((result, best)) = known {
                let whole = Bounds::of_result(result, empties);
                range.most = range.most.min(whole.most);
                range.least =
                    if *column == best { range.least.max(whole.least) } else { range.least };
            }
            if !range.has_result()
                && let Some(result) = results.minimax(after)
            {
                let Bounds { least, most } = Bounds::of_result(-result, empties);
                *range = Bounds { least: range.least.max(least), most: range.most.min(most) };
            }
        }
    }
}

impl<F: LayoutSource> RootMoves<F> {
    /// The game must not be over.
    pub fn new(source: F, node: Node<F::Bits>) -> Self {
        let layout = source.layout();
        let branch = |column| {
            let cell = Some(layout.playable(node.taken) & layout.column(column))
                .filter(|cell| cell.any())?;
            let after = node.play(layout, cell);
            let (least, most) = match after.bounds(layout) {
                _ if (cell & node.threats).any() => (-node.empties, -node.empties),
                _ if after.wins(layout).any() => (after.empties, after.empties),
                bounds => bounds,
            };
            Some(RootMove { column, after, range: Bounds { least: -most, most: -least } })
        };
        let mut branches: Vec<_> = (0..layout.width).filter_map(branch).collect();
        branches.sort_by_key(|branch| {
            (-branch.after.dangers.count(), (2 * branch.column + 1).abs_diff(layout.width))
        });
        Self { source, node, centrality: centrality(layout), branches }
    }

    pub fn layout(&self) -> Layout<'_, F::Bits> {
        self.source.layout()
    }

    pub fn node(&self) -> &Node<F::Bits> {
        &self.node
    }

    pub fn to_move(&self, surface: Surface, column: u32) -> Move {
        self.source.layout().drop(surface, self.node.taken, column)
    }

    pub fn exclude(&mut self, column: u32) {
        self.branches.retain(|branch| branch.column != column);
    }

    pub fn prefer(&mut self, column: u32) {
        self.branches.sort_by_key(|branch| branch.column != column);
    }

    /// The bounds of one column, or with `None` of the whole position.
    pub fn range(&self, column: Option<u32>) -> Bounds {
        let ranges = self
            .branches
            .iter()
            .filter(|branch| branch.is_among(column))
            .map(|branch| branch.range);
        let higher = |one: Bounds, other: Bounds| Bounds {
            least: one.least.max(other.least),
            most: one.most.max(other.most),
        };
        ranges.reduce(higher).unwrap_or(Bounds { least: 0, most: 0 })
    }

    /// The column with the highest lower bound or, while none is sure of a draw, the first that may
    /// draw.
    pub fn best(&self) -> u32 {
        let whole = self.range(None);
        let is_best = |RootMove { range, .. }: &&RootMove<F::Bits>| match whole {
            Bounds { least: 0.., .. } => range.least == whole.least,
            Bounds { most: 0.., .. } => range.most >= 0,
            _ if whole.is_exact() => range.least == whole.least,
            _ => range.most == whole.most,
        };
        self.branches.iter().find(is_best).map_or(0, |branch| branch.column)
    }

    /// Narrows the bounds of one column or of all, until `is_enough` or the budget ends.
    pub fn narrow(
        &mut self,
        column: Option<u32>,
        is_enough: fn(Bounds) -> bool,
        solver_table: &SolverTable,
        threads: usize,
        meter: &mut Meter,
    ) {
        if is_enough(self.range(column)) {
            return;
        }
        let work = |thread: usize, meter: &mut Meter| {
            let (mut root_moves, mut solver) = (
                self.clone(),
                Solver::new(self.source, self.centrality, solver_table, thread, meter),
            );
            while !is_enough(root_moves.range(column))
                && root_moves.test_next_target(column, &mut solver).is_ok()
            {}
            root_moves
        };
        *self = in_parallel(threads, meter, work).swap_remove(0);
    }

    fn test_next_target(
        &mut self,
        column: Option<u32>,
        solver: &mut Solver<F>,
    ) -> Result<(), Stopped> {
        let Bounds { least, most } = self.range(column);
        let target = next_target(least, most);
        let empties = self.node.empties;
        // The mover's wins leave a number of cells of one parity, and its losses of the other.
        let is_possible =
            |worth: SolverScore| worth == 0 || ((empties + worth) % 2 == 0) == (worth > 0);
        for RootMove { after, range, .. } in
            self.branches.iter_mut().filter(|branch| branch.is_among(column))
        {
            if range.most >= target {
                let bound = -solver.bound(after, 1 - target)?;
                let slack = SolverScore::from(!is_possible(bound));
                if bound >= target {
                    range.least = bound + slack;
                    break;
                }
                range.most = bound - slack;
            }
        }
        Ok(())
    }
}

impl<B> RootMove<B> {
    fn is_among(&self, column: Option<u32>) -> bool {
        column.is_none_or(|column| column == self.column)
    }
}
