//! Exact search by yes-or-no questions about a position's worth.

use super::frame::{Bits, Frame, Framed};
use super::memory::Memory;
use super::node::{Node, Worth};
use crate::ai::meter::{Meter, Stopped, Work};
use crate::ai::random::scramble;
use crate::ai::specialist::processor::vectorised;

const NODE_WORK: Work = 200;
/// Later than this, a position and its mirror image seldom both turn up.
const MIRRORED_STONES: i32 = 14;
/// Puts first the move that answered an earlier question.
const HINT_PROMISE: i32 = 400;

#[derive(Clone, Copy, Default)]
struct Child<B> {
    node: Node<B>,
    hash: u64,
    column: u32,
    promise: i32,
}

pub(super) struct Solver<'a, F: Framed> {
    framed: F,
    memory: &'a Memory,
    meter: &'a mut Meter,
    /// The moves of every node on the current path.
    children: Vec<Child<F::Bits>>,
    /// How many lines pass through each cell.
    centrality: [i32; 128],
    /// Helpers shuffle their moves a little, so as to fill the memory ahead of the main thread.
    shuffle: u64,
}

impl<'a, F: Framed> Solver<'a, F> {
    pub fn new(framed: F, memory: &'a Memory, thread: usize, meter: &'a mut Meter) -> Self {
        let frame = framed.frame();
        let centrality = std::array::from_fn(|place| {
            let without = frame.cells & !F::Bits::from(true).up(place as u32);
            let lost =
                |step| frame.lines(frame.cells, step).count() - frame.lines(without, step).count();
            frame.sideways().into_iter().chain([1]).map(lost).sum()
        });
        let children =
            vec![Child::default(); (frame.cell_count() as usize + 1) * frame.width as usize];
        let shuffle = if thread == 0 { 0 } else { scramble(thread as u64) | 1 };
        Self { framed, memory, meter, children, centrality, shuffle }
    }

    /// A bound on the worth of any position whose last move made no line: a lower bound of at
    /// least `target`, or an upper bound under it.
    pub fn bound(&mut self, node: &Node<F::Bits>, target: Worth) -> Result<Worth, Stopped> {
        let frame = self.framed.frame();
        if node.wins(frame).any() {
            return Ok(node.empties);
        }
        match glance(frame, node, target) {
            Some(bound) => Ok(bound),
            None => self.search(node, self.hash(node), target, 0),
        }
    }

    #[inline(always)]
    fn hash(&self, node: &Node<F::Bits>) -> u64 {
        let frame = self.framed.frame();
        let key = node.key(frame);
        let is_early = frame.cell_count() - node.empties <= MIRRORED_STONES;
        if is_early { key.min(frame.mirror(key)) } else { key }.hash()
    }

    /// For a node that a glance does not settle. Its children go in the list from `start`.
    fn search(
        &mut self,
        node: &Node<F::Bits>,
        hash: u64,
        target: Worth,
        start: usize,
    ) -> Result<Worth, Stopped> {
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
        target: Worth,
        start: usize,
    ) -> Result<Worth, Stopped> {
        self.meter.visit(NODE_WORK)?;
        let (frame, nodes_before) = (self.framed.frame(), self.meter.nodes);
        let (mut moves, mut end, mut most) = (node.safe_moves(frame), start, -node.empties);
        while moves.any() {
            let cell = moves.lowest();
            moves = moves ^ cell;
            let child = node.play(frame, cell);
            match glance(frame, &child, 1 - target) {
                Some(bound) if -bound >= target => return Ok(-bound),
                Some(bound) => most = most.max(-bound),
                None => {
                    let hash = self.hash(&child);
                    self.memory.prefetch(hash);
                    let promise = self.promise(node, &child, cell)
                        + (hash.wrapping_mul(self.shuffle) >> 58) as i32;
                    self.children[end] =
                        Child { node: child, hash, column: frame.column_of(cell), promise };
                    end += 1;
                }
            }
        }
        if end == start {
            return Ok(most);
        }

        let mut hint = u32::MAX;
        match self.memory.get(hash) {
            Some(fact) if fact.is_lower_bound() == (fact.worth() >= target) => {
                return Ok(fact.worth());
            }
            Some(fact) if fact.is_lower_bound() => hint = fact.column(),
            _ => {}
        }
        let listed = std::mem::replace(&mut end, start);
        for index in start..listed {
            let mut child = self.children[index];
            match self.memory.get(child.hash).map(|fact| (fact.is_lower_bound(), -fact.worth())) {
                Some((false, least)) if least >= target => return Ok(least),
                Some((true, bound)) if bound < target => most = most.max(bound),
                _ => {
                    child.promise += if child.column == hint { HINT_PROMISE } else { 0 };
                    self.children[end] = child;
                    end += 1;
                }
            }
        }

        for index in start..end {
            let rank = |at: usize| self.children[at].promise << 8 | (end - at) as i32;
            let best = end - ((index..end).map(rank).max().unwrap_or(0) & 0xFF) as usize;
            let child = self.children[best];
            self.children[best] = self.children[index];
            let bound = -self.search(&child.node, child.hash, 1 - target, end)?;
            if bound >= target {
                self.memory.put(hash, bound, Some(child.column), self.meter.nodes - nodes_before);
                return Ok(bound);
            }
            most = most.max(bound);
        }
        self.memory.put(hash, most, None, self.meter.nodes - nodes_before);
        Ok(most)
    }

    /// How likely a move is to settle the question, and cheaply.
    #[inline(always)]
    fn promise(&self, node: &Node<F::Bits>, child: &Node<F::Bits>, cell: F::Bits) -> i32 {
        let frame = self.framed.frame();
        // A threat that can be blocked at once, or lies just above the other seat's, is no use.
        let lasting = child.dangers & !child.threats.up(1) & !frame.playable(child.taken);
        let reached_in_turn = if node.empties % 2 == 0 { !frame.uppers } else { frame.uppers };
        64 * lasting.count()
            + 16 * (lasting & reached_in_turn).count()
            + 48 * (lasting & child.dangers.up(1)).count()
            + 4 * self.centrality[cell.place() as usize % 128]
            - 80 * i32::from((cell.up(1) & node.threats).any())
            - 16 * child.safe_moves(frame).count()
    }
}

/// A bound that answers the question, if one can be seen without a search.
#[inline(always)]
fn glance<B: Bits>(frame: Frame<B>, node: &Node<B>, target: Worth) -> Option<Worth> {
    match node.bounds(frame) {
        (least, _) if least >= target => Some(least),
        (_, most) if most < target => Some(most),
        _ => node.against_pairing(frame).filter(|&most| most < target),
    }
}
