//! What the threads of one search share besides the transposition table: the history heuristic, and
//! the moves being searched. A data race only wastes work.

use std::sync::atomic::{AtomicI16, AtomicU64, Ordering::Relaxed};

use crate::ai::arena::Action;
use crate::ai::random::scramble;

pub(super) const MAX_HISTORY: i32 = 1 << 12;
const CONTINUATION_SLOTS: usize = 1 << 16;
const CLAIM_SLOTS: usize = 1 << 10;

pub(super) struct SharedHistory {
    /// For each seat and move, how often it has caused a cutoff. It is shared because threads with
    /// separate histories would search such different trees that the table would help little.
    scores: [Box<[AtomicI16]>; 2],
    /// The same for a move after another, in rows that overlap on a large board.
    continuations: Box<[AtomicI16]>,
    /// The moves that are being searched now, so that other threads can take others first.
    claims: Box<[AtomicU64]>,
}

/// By action: the scores anywhere, after the last move, and after the one before it. Each is from
/// `-MAX_HISTORY` to `MAX_HISTORY`.
pub(super) struct MoveHistory<'a>([&'a [AtomicI16]; 3]);

/// Marks a move as being searched, until it is dropped.
pub(super) struct SearchClaim<'a>(&'a AtomicU64);

impl SharedHistory {
    pub fn new(action_count: usize, threads: usize) -> Self {
        let scores = [(); 2].map(|()| (0..action_count).map(|_| AtomicI16::new(0)).collect());
        let slots = if threads > 1 { CLAIM_SLOTS } else { 0 };
        let continuations =
            (0..CONTINUATION_SLOTS + action_count).map(|_| AtomicI16::new(0)).collect();
        Self { scores, continuations, claims: (0..slots).map(|_| AtomicU64::new(0)).collect() }
    }

    #[inline(always)]
    pub fn is_shared(&self) -> bool {
        !self.claims.is_empty()
    }

    /// The scores of a seat's moves after the `recent` ones.
    #[inline(always)]
    pub fn after(&self, seat: usize, recent: [Action; 2]) -> MoveHistory<'_> {
        let scores = &self.scores[seat];
        let continuation = |age: usize| {
            let context = usize::from(recent[age]) << 2 | age << 1 | seat;
            &self.continuations[context * scores.len() % CONTINUATION_SLOTS..][..scores.len()]
        };
        MoveHistory([scores, continuation(0), continuation(1)])
    }

    /// `None` if another thread is searching this move of this position. Call it only if
    /// [`Self::is_shared`].
    pub fn claim(&self, key: u64, action: Action) -> Option<SearchClaim<'_>> {
        let move_key = key ^ scramble(action.into()).rotate_left(1);
        let slot = &self.claims[move_key as usize % CLAIM_SLOTS];
        (slot.swap(move_key, Relaxed) != move_key).then(|| SearchClaim(slot))
    }
}

impl MoveHistory<'_> {
    #[inline(always)]
    pub fn scores(&self, action: Action) -> [i32; 3] {
        let score = |kind: usize| self.0[kind][usize::from(action)].load(Relaxed).into();
        [score(0), score(1), score(2)]
    }

    /// Moves a move's scores `weight` parts in `MAX_HISTORY` of the way to the maximum or the minimum.
    #[inline(always)]
    pub fn update(&self, action: Action, has_cut_off: bool, weight: i32) {
        let limit = if has_cut_off { MAX_HISTORY } else { -MAX_HISTORY };
        for scores in self.0 {
            let slot = &scores[usize::from(action)];
            let score = i32::from(slot.load(Relaxed));
            slot.store((score + (limit - score) * weight / MAX_HISTORY) as i16, Relaxed);
        }
    }
}

impl Drop for SearchClaim<'_> {
    fn drop(&mut self) {
        self.0.store(0, Relaxed);
    }
}
