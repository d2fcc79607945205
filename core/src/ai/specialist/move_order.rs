//! The moves of one node, handed out by their policy. Few nodes need them all, so none is sorted.

use super::row::ONE;
use super::state::ScoredMove;
use crate::ai::arena::Action;

/// A move's policy above its action, so that no two are equal.
type Rank = i32;

const LANES: usize = 8;
const NO_MOVE: Rank = Rank::MIN;
/// A policy counts as no more than this, and the move to try first as one more.
const MAX_POLICY: i32 = (1 << 14) - 2;

#[derive(Clone, Default)]
pub(super) struct MoveOrder {
    /// Filled up to whole vectors, which the compiler scans with no branch.
    ranks: Vec<[Rank; LANES]>,
    /// That of the move that was handed out last.
    last: Rank,
    pub tried: Vec<Action>,
    /// The moves that another thread was searching, with their depths.
    pub deferred: Vec<(Action, i32)>,
}

impl MoveOrder {
    /// Begins with `first`, if that is one of the moves. Returns the highest policy, and minus the
    /// base-2 logarithm of that move's probability, in 64ths.
    #[inline(always)]
    pub fn restart(&mut self, moves: &[ScoredMove], first: Action) -> (i32, i32) {
        const LOG2_E: i32 = 92;
        self.ranks.clear();
        self.ranks.resize(moves.len().div_ceil(LANES), [NO_MOVE; LANES]);
        for (rank, scored_move) in self.ranks.as_flattened_mut().iter_mut().zip(moves) {
            let policy = scored_move.policy.clamp(-MAX_POLICY, MAX_POLICY);
            *rank = policy << 16 | Rank::from(scored_move.action);
        }
        self.last = Rank::MAX;
        self.tried.clear();
        self.deferred.clear();

        let (top, mut chances) = (self.highest_left() >> 16, [0; LANES]);
        for ranks in &mut self.ranks {
            for (rank, chance) in std::hint::black_box(ranks).iter_mut().zip(&mut chances) {
                let halvings = (((top - (*rank >> 16)) * LOG2_E) >> ONE.ilog2()).min(15 * 64);
                *chance += (128 - (halvings & 63)) << 3 >> (halvings >> 6 & 31);
                let is_first = *rank as Action == first && *rank != NO_MOVE;
                *rank = if is_first { (MAX_POLICY + 1) << 16 | Rank::from(first) } else { *rank };
            }
        }
        (top, log2(chances.into_iter().sum()) - 10 * 64)
    }

    #[inline(always)]
    pub fn take_next(&mut self) -> Option<ScoredMove> {
        self.last = self.highest_left();
        if self.last == NO_MOVE {
            return None;
        }
        self.tried.push(self.last as Action);
        Some(ScoredMove { action: self.last as Action, policy: self.last >> 16 })
    }

    /// Takes back the move that was handed out last, and hands out no more.
    #[inline(always)]
    pub fn prune(&mut self) {
        self.tried.pop();
        self.ranks.clear();
    }

    #[inline(always)]
    fn highest_left(&self) -> Rank {
        let mut highest = [NO_MOVE; LANES];
        for ranks in &self.ranks {
            // Without `black_box` the compiler vectorises across the rows, which is far slower.
            for (highest, &rank) in highest.iter_mut().zip(std::hint::black_box(ranks)) {
                *highest = if rank < self.last { rank } else { NO_MOVE }.max(*highest);
            }
        }
        highest.into_iter().fold(NO_MOVE, Rank::max)
    }
}

/// The base-2 logarithm in 64ths, interpolated linearly between powers of two.
#[inline(always)]
pub(super) fn log2(number: i32) -> i32 {
    let whole = number.max(1).ilog2() as i32;
    64 * (whole - 1) + (number << 6 >> whole)
}
