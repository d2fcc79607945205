//! A search for a forced win and nothing else.
//!
//! The attacker tries only the moves that the network likes, and the defender tries all. After a
//! quiet move most defences are beside the point, so the attacker first repeats what won against
//! the others.

use super::history::{MAX_HISTORY, SharedHistory};
use super::move_order::MoveOrder;
use super::processor::vectorised;
use super::row::ONE;
use super::state::{NeuralState, PLY, ScoredMove};
use crate::ai::arena::Action;
use crate::ai::meter::{Meter, Stopped};
use crate::ai::random::scramble;
use crate::ai::score::{INFINITE, Score};
use crate::ai::search::table::{TableEntry, TranspositionTable};

/// Keeps the recursion within the small stacks of phones' worker threads.
const MAX_HEIGHT: u32 = 60;
const MAX_DEPTH: i32 = 60 * PLY;
/// Keeps these entries apart from those of the selective search, and from the other attacker's.
const SALTS: [u64; 2] = [0x5DEE_CE66_D1CE_4E5B, 0x2545_F491_4F6C_DD1D];
const KILLER_SLOTS: usize = 1 << 13;

/// What each attack costs of the depth. Defences are free, and so are killers.
const ATTACK_COST: i32 = 16;
/// More for each `ONE` by which its policy is below the top move's.
const POLICY_COST: i32 = 44;
/// More for each halving of the top move's probability.
const UNCERTAINTY_COST: i32 = 16;
/// What a move that threatens nothing at once costs besides.
const QUIET_COST: i32 = 224;
/// Under this value, a node needs [`DOUBT_COST`] of depth for each `ONE` that the attacker lacks.
const HOPEFUL: Score = 2 * ONE;
const DOUBT_COST: i32 = 72;
/// A quiet move must leave the attacker this much more.
const QUIET_MARGIN: Score = 200;
/// The most that each history adds to a move's policy, and how far one success moves it.
const HISTORY_WEIGHT: i32 = 330;
const HISTORY_STEP: i32 = 200;

/// The attacker's score, if it is sure to win.
type Proof = Result<Option<Score>, Stopped>;

pub(super) struct Prover<'a, E> {
    state: E,
    table: &'a TranspositionTable,
    history: &'a SharedHistory,
    meter: &'a mut Meter,
    attacker: usize,
    root_ply: u32,
    max_height: u32,
    /// The moves that led to the current node, the latest first.
    recent: [Action; 2],
    /// A hash of the attacker's free moves on the way here.
    attacks_hash: u64,
    /// The move that last won after the same attacks, below some bits of their hash.
    killers: Box<[u32]>,
    /// The move that won the node that was proven last.
    winning_move: Action,
    listed: Vec<ScoredMove>,
    /// For each height, the moves of the node there.
    orders: Vec<MoveOrder>,
}

impl<'a, E: NeuralState> Prover<'a, E> {
    pub fn new(
        state: E,
        table: &'a TranspositionTable,
        history: &'a SharedHistory,
        max_plies: u32,
        meter: &'a mut Meter,
    ) -> Self {
        Self {
            attacker: state.side(),
            root_ply: state.ply(),
            max_height: max_plies.min(MAX_HEIGHT),
            state,
            table,
            history,
            meter,
            recent: [0; 2],
            attacks_hash: 0,
            killers: vec![0; KILLER_SLOTS].into(),
            winning_move: 0,
            listed: Vec::new(),
            orders: vec![MoveOrder::default(); MAX_HEIGHT as usize + 1],
        }
    }

    /// A winning move of the seat to move, with its score, if the budget finds one.
    pub fn find_win(&mut self) -> Option<(Action, Score)> {
        let (least, most) = self.state.bounds();
        if least == most || most <= 0 {
            return None;
        }
        for depth in (0..MAX_DEPTH).step_by(PLY as usize) {
            if let Some(score) = self.attack(depth).ok()? {
                return Some((self.winning_move, score));
            }
        }
        None
    }

    #[inline(always)]
    fn after_attack(&mut self, action: Action, depth: i32) -> Proof {
        self.attacks_hash ^= scramble(action.into());
        let proof = self.after(action, depth, false);
        self.attacks_hash ^= scramble(action.into());
        proof
    }

    /// `follows_quiet` tells that the attacker's last free move was a quiet one.
    fn after(&mut self, action: Action, depth: i32, follows_quiet: bool) -> Proof {
        let recent = self.recent;
        self.recent = [action, recent[0]];
        let proof = vectorised(
            #[inline(always)]
            || {
                self.state.play(action);
                let proof = self.prove(depth, follows_quiet);
                self.state.undo();
                proof
            },
        );
        self.recent = recent;
        proof
    }

    #[inline(always)]
    fn prove(&mut self, depth: i32, follows_quiet: bool) -> Proof {
        self.table.prefetch(self.key());
        self.meter.visit(self.state.take_work())?;
        let is_attacking = self.state.side() == self.attacker;
        let (least, most) = self.state.bounds();
        let (least, most) = if is_attacking { (least, most) } else { (-most, -least) };
        if least > 0 || most <= 0 || self.height() >= self.max_height as usize {
            return Ok((least > 0).then_some(least));
        }
        if let Some(block) = self.state.forced_move() {
            return self.after(block, depth, follows_quiet);
        }
        if !is_attacking {
            return self.defend(depth, follows_quiet);
        }
        // Most replies to a quiet move lose quickly, so a short win is looked for first.
        for shallower in (0..if follows_quiet { depth } else { 0 }).step_by(PLY as usize) {
            if let Some(score) = self.attack(shallower)? {
                return Ok(Some(score));
            }
        }
        self.attack(depth)
    }

    fn attack(&mut self, depth: i32) -> Proof {
        let known = self.table.get(self.key());
        match known {
            Some(entry) if entry.lower > 0 => {
                self.winning_move = entry.best;
                return Ok(Some(entry.lower));
            }
            Some(entry) if entry.depth >= depth => return Ok(None),
            // It names no move, which the root needs. Where a killer is known, it has failed before.
            None if self.height() > 0 && self.killer(0).is_none() => {
                if let Some(score) = self.state.quick_win(self.meter)? {
                    return Ok(Some(score));
                }
            }
            _ => {}
        }
        let win = vectorised(
            #[inline(always)]
            || self.try_attacks(depth),
        )?;
        if let Some((action, _)) = win {
            for hash in self.killer_hashes() {
                self.killers[hash as usize % KILLER_SLOTS] =
                    ((hash >> 48 | 1) << 16) as u32 | u32::from(action);
            }
            self.winning_move = action;
        }
        let (best, lower) = win.unwrap_or((Action::MAX, -INFINITE));
        self.table.put(self.key(), TableEntry { lower, upper: INFINITE, depth, best });
        Ok(win.map(|(_, score)| score))
    }

    #[inline(always)]
    fn try_attacks(&mut self, depth: i32) -> Result<Option<(Action, Score)>, Stopped> {
        if let Some(action) = self.killer(0).or(self.killer(1)).filter(|&it| self.state.allows(it))
            && let Some(score) = self.after_attack(action, 0)?
        {
            return Ok(Some((action, score)));
        }

        let depth = depth - ATTACK_COST;
        if depth < 0 || depth < doubt(self.state.evaluate()) {
            return Ok(None);
        }
        let (height, past) = (self.height(), self.history.after(self.attacker, self.recent));
        let (_, top, uncertainty) = self.list(Action::MAX);
        while let Some(ScoredMove { action, policy }) = self.orders[height].take_next() {
            let reduced =
                depth - (top - policy) * POLICY_COST / ONE - uncertainty * UNCERTAINTY_COST / 64;
            if reduced < 0 {
                break;
            }
            if let Some(score) = self.after_attack(action, reduced)? {
                past.update(action, true, HISTORY_STEP);
                return Ok(Some((action, score)));
            }
        }
        Ok(None)
    }

    fn defend(&mut self, depth: i32, follows_quiet: bool) -> Proof {
        let is_quiet = !self.state.is_threatened();
        // A defender who puts the quiet move off with a threat does not make it cost more.
        let depth = if is_quiet && !follows_quiet { depth - QUIET_COST } else { depth };
        if depth < 0 {
            return Ok(None);
        }
        let known = self.table.get(self.key());
        match known {
            Some(entry) if entry.lower > 0 => return Ok(Some(entry.lower)),
            Some(entry) if entry.depth >= depth => return Ok(None),
            _ => {}
        }
        let first = known.map_or(Action::MAX, |entry| entry.best);
        let (lower, best) = vectorised(
            #[inline(always)]
            || self.try_defences(depth, is_quiet, first),
        )?;
        self.table.put(self.key(), TableEntry { lower, upper: INFINITE, depth, best });
        Ok((lower > 0).then_some(lower))
    }

    /// The attacker's score against the defence that lasts longest, or else a defence that holds.
    #[inline(always)]
    fn try_defences(
        &mut self,
        depth: i32,
        is_quiet: bool,
        first: Action,
    ) -> Result<(Score, Action), Stopped> {
        if is_quiet && depth < doubt(-self.state.evaluate() - QUIET_MARGIN) {
            return Ok((-INFINITE, first));
        }
        let (height, past) = (self.height(), self.history.after(1 - self.attacker, self.recent));
        let (is_complete, mut slowest, mut unlisted) = (self.list(first).0, INFINITE, None);
        loop {
            let action = match self.orders[height].take_next() {
                Some(listed) => Some(listed.action),
                None if is_complete => None,
                None => unlisted.get_or_insert_with(|| self.unlisted(height)).pop(),
            };
            let Some(action) = action else { return Ok((slowest, first)) };
            let Some(score) = self.after(action, depth, !is_complete)? else {
                past.update(action, true, HISTORY_STEP);
                return Ok((-INFINITE, action));
            };
            slowest = slowest.min(score);
        }
    }

    /// Orders the node's moves. Returns whether no other can be better, and what
    /// [`MoveOrder::restart`] does.
    #[inline(always)]
    fn list(&mut self, first: Action) -> (bool, i32, i32) {
        self.listed.clear();
        let (is_complete, height) = (self.state.list(&mut self.listed), self.height());
        let past = self.history.after(self.state.side(), self.recent);
        for scored_move in &mut self.listed {
            let score: i32 = past.scores(scored_move.action).into_iter().sum();
            scored_move.policy += score * HISTORY_WEIGHT / MAX_HISTORY;
        }
        let (top, uncertainty) = self.orders[height].restart(&self.listed, first);
        (is_complete, top, uncertainty)
    }

    #[cold]
    fn unlisted(&mut self, height: usize) -> Vec<Action> {
        let mut moves = self.state.legal_moves();
        moves.retain(|action| !self.orders[height].tried.contains(action));
        moves
    }

    #[inline(always)]
    fn killer(&self, kind: usize) -> Option<Action> {
        let hash = self.killer_hashes()[kind];
        let killer = self.killers[hash as usize % KILLER_SLOTS];
        (u64::from(killer >> 16) == hash >> 48 | 1).then_some(killer as Action)
    }

    /// With the last defence, and without.
    #[inline(always)]
    fn killer_hashes(&self) -> [u64; 2] {
        [
            scramble(self.attacks_hash ^ u64::from(self.recent[0]) << 1 ^ 1),
            scramble(self.attacks_hash),
        ]
    }

    #[inline(always)]
    fn height(&self) -> usize {
        (self.state.ply() - self.root_ply) as usize
    }

    #[inline(always)]
    fn key(&self) -> u64 {
        self.state.key() ^ SALTS[self.attacker]
    }
}

/// The depth that it takes to go on where the network gives the attacker this value.
#[inline(always)]
fn doubt(value: Score) -> i32 {
    (HOPEFUL - value) * DOUBT_COST / ONE
}
