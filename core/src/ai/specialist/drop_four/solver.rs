//! Exact search of Drop Four, by null-window searches.

use super::bits::Bits;
use super::layout::{Layout, LayoutSource};
use super::node::{Node, SolverScore};
use super::solver_table::SolverTable;
use crate::ai::meter::{Meter, Stopped, Work};
use crate::ai::random::scramble;
use crate::ai::specialist::processor::vectorised;

const NODE_WORK: Work = 200;
/// Later than this, a position and its mirror image seldom both turn up.
const MIRRORED_STONES: i32 = 14;
/// The ordering bonus for the transposition table's move.
const TABLE_MOVE_BONUS: i32 = 400;

/// How many lines pass through each cell, by the place of its bit.
pub(super) type Centrality = [i32; 128];

pub(super) fn centrality<B: Bits>(layout: Layout<B>) -> Centrality {
    std::array::from_fn(|place| {
        let without = layout.cells & !B::from(true).up(place as u32);
        let lost =
            |step| layout.lines(layout.cells, step).count() - layout.lines(without, step).count();
        let listed = layout.listed.iter().filter(|&&line| (line & !without).any()).count();
        layout.sideways.into_iter().chain([1]).map(lost).sum::<i32>() + listed as i32
    })
}

#[derive(Clone, Copy, Default)]
struct Child<B> {
    node: Node<B>,
    hash: u64,
    column: u32,
    order_score: i32,
}

pub(super) struct Solver<'a, F: LayoutSource> {
    source: F,
    solver_table: &'a SolverTable,
    meter: &'a mut Meter,
    /// The moves of every node on the current path.
    children: Vec<Child<F::Bits>>,
    centrality: Centrality,
    /// Helpers shuffle their moves a little, so as to fill the table ahead of the main thread.
    shuffle: u64,
}

impl<'a, F: LayoutSource> Solver<'a, F> {
    pub fn new(
        source: F,
        centrality: Centrality,
        solver_table: &'a SolverTable,
        thread: usize,
        meter: &'a mut Meter,
    ) -> Self {
        let layout = source.layout();
        let children =
            vec![Child::default(); (layout.cell_count() as usize + 1) * layout.width as usize];
        let shuffle = if thread == 0 { 0 } else { scramble(thread as u64) | 1 };
        Self { source, solver_table, meter, children, centrality, shuffle }
    }

    /// A bound on the score of any position whose last move made no line: a lower bound of at least
    /// `target`, or an upper bound under it.
    pub fn bound(
        &mut self,
        node: &Node<F::Bits>,
        target: SolverScore,
    ) -> Result<SolverScore, Stopped> {
        let layout = self.source.layout();
        if node.wins(layout).any() {
            return Ok(node.empties);
        }
        match static_bound(layout, node, target) {
            Some(bound) => Ok(bound),
            None => self.search(node, self.hash(node), target, 0),
        }
    }

    #[inline(always)]
    fn hash(&self, node: &Node<F::Bits>) -> u64 {
        let layout = self.source.layout();
        let key = node.key(layout);
        let is_early = layout.cell_count() - node.empties <= MIRRORED_STONES;
        if is_early { key.min(layout.mirror(key)) } else { key }.hash()
    }

    /// Searches a node that [`static_bound`] does not settle. Its children go in the list from
    /// `start`.
    fn search(
        &mut self,
        node: &Node<F::Bits>,
        hash: u64,
        target: SolverScore,
        start: usize,
    ) -> Result<SolverScore, Stopped> {
        vectorised(
            #[inline(always)]
            || self.try_moves(node, hash, target, start),
        )
    }

    #[inline(always)]
    fn try_moves(
        &mut self,
        node: &Node<F::Bits>,
        hash: u64,
        target: SolverScore,
        start: usize,
    ) -> Result<SolverScore, Stopped> {
        let (source, nodes_before) = (self.source, self.meter.nodes);
        let layout = source.layout();
        self.meter.visit(NODE_WORK + layout.listing_work() * Work::from(layout.width))?;
        let (mut moves, mut end, mut most) = (node.safe_moves(layout), start, -node.empties);
        while moves.any() {
            let cell = moves.lowest();
            moves = moves ^ cell;
            let child = node.play(layout, cell);
            match static_bound(layout, &child, 1 - target) {
                Some(bound) if -bound >= target => return Ok(-bound),
                Some(bound) => most = most.max(-bound),
                None => {
                    let hash = self.hash(&child);
                    self.solver_table.prefetch(hash);
                    let order_score = self.order_score(node, &child, cell)
                        + (hash.wrapping_mul(self.shuffle) >> 58) as i32;
                    self.children[end] =
                        Child { node: child, hash, column: layout.column_of(cell), order_score };
                    end += 1;
                }
            }
        }
        if end == start {
            return Ok(most);
        }

        let mut hint = u32::MAX;
        match self.solver_table.get(hash) {
            Some(entry) if entry.is_lower_bound() == (entry.worth() >= target) => {
                return Ok(entry.worth());
            }
            Some(entry) if entry.is_lower_bound() => hint = entry.column(),
            _ => {}
        }
        let listed = std::mem::replace(&mut end, start);
        for index in start..listed {
            let mut child = self.children[index];
            match self
                .solver_table
                .get(child.hash)
                .map(|entry| (entry.is_lower_bound(), -entry.worth()))
            {
                Some((false, least)) if least >= target => return Ok(least),
                Some((true, bound)) if bound < target => most = most.max(bound),
                _ => {
                    child.order_score += if child.column == hint { TABLE_MOVE_BONUS } else { 0 };
                    self.children[end] = child;
                    end += 1;
                }
            }
        }

        for index in start..end {
            let rank = |at: usize| self.children[at].order_score << 8 | (end - at) as i32;
            let best = end - ((index..end).map(rank).max().unwrap_or(0) & 0xFF) as usize;
            let child = self.children[best];
            self.children[best] = self.children[index];
            let bound = -self.search(&child.node, child.hash, 1 - target, end)?;
            if bound >= target {
                self.solver_table.put(
                    hash,
                    bound,
                    Some(child.column),
                    self.meter.nodes - nodes_before,
                );
                return Ok(bound);
            }
            most = most.max(bound);
        }
        self.solver_table.put(hash, most, None, self.meter.nodes - nodes_before);
        Ok(most)
    }

    /// Move ordering: higher for a move that is likely to cause a cutoff in few nodes.
    #[inline(always)]
    fn order_score(&self, node: &Node<F::Bits>, child: &Node<F::Bits>, cell: F::Bits) -> i32 {
        let layout = self.source.layout();
        // A threat that can be blocked at once, or lies just above the other seat's, is no use.
        let lasting = child.dangers & !child.threats.up(1) & !layout.playable(child.taken);
        64 * lasting.count()
            + 16 * (lasting & node.movers_parity(layout)).count()
            + 48 * (lasting & child.dangers.up(1)).count()
            + 4 * self.centrality[cell.place() as usize % 128]
            - 80 * i32::from((cell.up(1) & node.threats).any())
            - 16 * child.safe_moves(layout).count()
    }
}

/// A bound that decides whether the node reaches `target`, if one can be found without search.
#[inline(always)]
fn static_bound<B: Bits>(
    layout: Layout<B>,
    node: &Node<B>,
    target: SolverScore,
) -> Option<SolverScore> {
    match node.bounds(layout) {
        (least, _) if least >= target => Some(least),
        (_, most) if most < target => Some(most),
        _ => node.against_pairing(layout).filter(|&most| most < target),
    }
}
