//! Alpha-beta with reductions and pruning guided by a policy network.
//!
//! It prunes moves only once it has one that is not lost, so a proven score is sound. Where every
//! likely move loses, it tries the unlikely ones too, and so proves wins that begin with a quiet move.

use super::history::{MAX_HISTORY, SharedHistory};
use super::move_order::{MoveOrder, log2};
use super::processor::vectorised;
use super::row::ONE;
use super::state::{NeuralState, PLY, ScoredMove, SearchParams};
use crate::ai::arena::Action;
use crate::ai::meter::{Meter, Stopped};
use crate::ai::score::{self, INFINITE, MAX_EVAL, SLOWEST_WIN, Score};
use crate::ai::search::table::{TableEntry, TranspositionTable};

/// Keeps the recursion within the small stacks of phones' worker threads.
const MAX_HEIGHT: u32 = 90;
const MAX_DEPTH: i32 = 200 * PLY;
/// A proof is followed by this many deeper passes, which may find a quicker end.
const PASSES_AFTER_PROOF: u32 = 4;
/// Less than any move scores.
const NOTHING: Score = -INFINITE;
/// Threads share out only the moves that are searched this deeply.
const LEAST_CLAIMED_DEPTH: i32 = PLY;
/// An entry this much too shallow is still used, since fractional depths seldom match.
const TABLE_SLACK: i32 = PLY / 3;
/// How far past the depth a choice among forced moves is followed.
const FORCED_PAST_DEPTH: i32 = 3 * PLY;
const ASPIRATION_WINDOW: Score = 40;

pub(super) struct SelectiveSearch<'a, E> {
    state: E,
    table: &'a TranspositionTable,
    history: &'a SharedHistory,
    meter: &'a mut Meter,
    params: SearchParams,
    seed: u64,
    root_ply: u32,
    best: (Action, Score),
    /// The moves that led to the current node, the latest first.
    recent: [Action; 2],
    /// Root moves that are left out.
    excluded: &'a [Action],
    /// The moves of the node that was listed last.
    listed: Vec<ScoredMove>,
    /// For each height, the moves of the node there.
    orders: Vec<MoveOrder>,
}

impl<'a, E: NeuralState> SelectiveSearch<'a, E> {
    pub fn new(
        state: E,
        table: &'a TranspositionTable,
        history: &'a SharedHistory,
        params: SearchParams,
        seed: u64,
        meter: &'a mut Meter,
    ) -> Self {
        Self {
            root_ply: state.ply(),
            state,
            table,
            history,
            meter,
            params,
            seed,
            best: (0, 0),
            recent: [0; 2],
            excluded: &[],
            listed: Vec::new(),
            orders: vec![MoveOrder::default(); MAX_HEIGHT as usize],
        }
    }

    /// The same search without some of the root's moves, which must leave at least one.
    pub fn excluding(self, excluded: &'a [Action]) -> Self {
        Self { excluded, ..self }
    }

    /// The best move and its score, and the depth that was finished.
    pub fn find_best(
        &mut self,
        known_win: Option<(Action, Score)>,
        max_depth: u32,
    ) -> (Action, Score, i32) {
        self.list();
        let top_policy = self.listed.iter().copied().max_by_key(|scored_move| scored_move.policy);
        self.best = known_win.unwrap_or((
            top_policy.map_or(0, |scored_move| scored_move.action),
            self.static_eval(),
        ));
        let (mut finished, mut proofs) = (0, 0);
        for depth in (PLY..MAX_DEPTH).step_by(PLY as usize).take(max_depth as usize) {
            if proofs > PASSES_AFTER_PROOF || self.search_root(depth).is_err() {
                break;
            }
            finished = depth;
            proofs += u32::from(score::is_proven(self.best.1));
        }
        (self.best.0, self.best.1, finished)
    }

    /// Scores each move as deeply as the budget allows, though no deeper than `depth`.
    pub fn score_each(&mut self, actions: &[Action], depth: i32) -> Vec<(Action, Score)> {
        let mut scored: Vec<_> = actions.iter().map(|&action| (action, 0)).collect();
        for depth in (0..depth.max(4 * PLY)).step_by(PLY as usize) {
            for (action, known) in &mut scored {
                match self.score_move(*action, depth, -INFINITE, INFINITE) {
                    Ok(score) if score::is_proven(score) || !score::is_proven(*known) => {
                        *known = score
                    }
                    Ok(_) => {}
                    Err(Stopped) => return scored,
                }
            }
        }
        scored
    }

    /// Returns whether no move that the state leaves out can be better than all that it lists.
    #[inline(always)]
    fn list(&mut self) -> bool {
        self.listed.clear();
        let is_complete = self.state.list(&mut self.listed);
        if self.state.ply() == self.root_ply {
            self.listed.retain(|scored_move| !self.excluded.contains(&scored_move.action));
        }
        is_complete
    }

    fn search_root(&mut self, depth: i32) -> Result<(), Stopped> {
        let known = self.best.1;
        if known > 0 && score::is_proven(known) {
            return self.expand(depth, known, INFINITE, self.best.0).map(drop);
        }
        let mut reach = if depth < 4 * PLY || known.abs() >= MAX_EVAL {
            2 * INFINITE
        } else {
            ASPIRATION_WINDOW
        };
        let (mut alpha, mut beta) = (known - reach, known + reach);
        loop {
            (alpha, beta) = (alpha.max(-INFINITE), beta.min(INFINITE));
            let score = self.expand(depth, alpha, beta, self.best.0)?;
            reach = reach.saturating_mul(3).min(2 * INFINITE);
            match score {
                _ if score <= alpha => alpha = score - reach,
                _ if score >= beta => beta = score + reach,
                _ => {
                    let is_forgotten = score::is_proven(known) && !score::is_proven(score);
                    self.best.1 = if is_forgotten { known } else { score };
                    return Ok(());
                }
            }
        }
    }

    fn score_move(
        &mut self,
        action: Action,
        depth: i32,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, Stopped> {
        vectorised(
            #[inline(always)]
            || {
                let side = self.state.side();
                let recent = self.recent;
                self.recent = [action, recent[0]];
                self.state.play(action);
                let moves_again = self.state.side() == side;
                let (least, most) = if moves_again { (alpha, beta) } else { (-beta, -alpha) };
                let score = self.score(depth, least, most);
                self.state.undo();
                self.recent = recent;
                Ok(if moves_again { score? } else { -score? })
            },
        )
    }

    #[inline(always)]
    fn score(&mut self, depth: i32, alpha: Score, beta: Score) -> Result<Score, Stopped> {
        if depth > 0 {
            self.table.prefetch(self.state.key());
        }
        self.meter.visit(self.state.take_work())?;
        let (least, most) = self.state.bounds();
        if least == most || least >= beta {
            return Ok(least);
        }
        if most <= alpha {
            return Ok(most);
        }
        let is_too_high = self.state.ply() - self.root_ply >= MAX_HEIGHT;
        if let Some(block) = self.state.forced_move().filter(|_| !is_too_high) {
            return self.score_move(block, depth, alpha, beta);
        }
        let static_eval = self.static_eval().clamp(least, most);
        let is_leaf = depth <= -FORCED_PAST_DEPTH || (depth <= 0 && !self.state.is_forced());
        if is_leaf || is_too_high {
            let win = if static_eval < beta { self.state.quick_win(self.meter)? } else { None };
            return Ok(win.unwrap_or(static_eval));
        }

        let is_null_window = beta - alpha == 1;
        let known = self.table.get(self.state.key());
        if let Some(entry) = known.filter(|_| is_null_window) {
            let is_trusted =
                |bound: Score| entry.depth + TABLE_SLACK >= depth || score::is_proven(bound);
            if entry.lower >= beta && is_trusted(entry.lower) {
                return Ok(entry.lower);
            }
            if entry.upper <= alpha && is_trusted(entry.upper) {
                return Ok(entry.upper);
            }
        }
        // An earlier search knows better than the network.
        let static_eval = match known {
            Some(entry) if entry.lower.abs().min(entry.upper.abs()) < MAX_EVAL => {
                static_eval.max(entry.lower).min(entry.upper)
            }
            _ => static_eval,
        };
        let margin =
            self.params.futility_margin + self.params.futility_margin_per_ply * depth.max(0) / PLY;
        let is_denied = known.is_some_and(|entry| entry.upper < beta);
        if is_null_window && static_eval - margin >= beta && beta > -MAX_EVAL && !is_denied {
            return Ok(static_eval - margin / 2);
        }
        if known.is_none()
            && let Some(win) = self.state.quick_win(self.meter)?
        {
            return Ok(win);
        }
        let depth = match known {
            Some(_) => depth,
            None => depth - depth.clamp(0, 4 * PLY) * self.params.unexplored_reduction / (4 * PLY),
        };
        self.expand(depth, alpha, beta, known.map_or(Action::MAX, |entry| entry.best))
    }

    /// Searches a node's moves, beginning with `first` if that is one of them.
    fn expand(
        &mut self,
        depth: i32,
        alpha: Score,
        beta: Score,
        first: Action,
    ) -> Result<Score, Stopped> {
        vectorised(
            #[inline(always)]
            || self.try_moves(depth, alpha, beta, first),
        )
    }

    #[inline(always)]
    fn try_moves(
        &mut self,
        depth: i32,
        mut alpha: Score,
        beta: Score,
        first: Action,
    ) -> Result<Score, Stopped> {
        let (params, first_alpha) = (self.params, alpha);
        let (height, seat) = ((self.state.ply() - self.root_ply) as usize, self.state.side());
        let (history, is_root) = (self.history, height == 0);
        let (is_complete, is_partial) = (self.list(), is_root && !self.excluded.is_empty());
        let past = history.after(seat, self.recent);
        for scored_move in &mut self.listed {
            let [alone, reply, follow_up] = past.scores(scored_move.action);
            let bonus = alone * params.history_weight
                + reply * params.reply_weight
                + follow_up * params.follow_up_weight;
            scored_move.policy += bonus >> MAX_HISTORY.ilog2();
        }
        let (top, uncertainty) = self.orders[height].restart(&self.listed, first);
        let full_depth =
            depth - params.base_reduction.max(1) - params.uncertainty_reduction * uncertainty / 64;

        let (mut best, mut best_score) = (first, NOTHING);
        loop {
            let order = &mut self.orders[height];
            let (action, reduced, _claim) = if let Some(ScoredMove { action, policy }) =
                order.take_next()
            {
                let place = order.tried.len();
                let reduced = full_depth
                    - params.policy_reduction * (top - policy).max(0) / ONE
                    - params.late_move_reduction * log2(place as i32) / 64;
                if reduced < -params.pruning_depth && best_score >= -MAX_EVAL && !is_root {
                    order.prune();
                    continue;
                }
                let is_claimed = history.is_shared() && place > 1 && reduced >= LEAST_CLAIMED_DEPTH;
                match is_claimed.then(|| history.claim(self.state.key(), action)) {
                    Some(None) => {
                        order.deferred.push((action, reduced));
                        continue;
                    }
                    claim => (action, reduced, claim),
                }
            } else if let Some((action, reduced)) = order.deferred.pop() {
                (action, reduced, None)
            } else {
                break;
            };

            let score = match best_score {
                NOTHING => self.score_move(action, full_depth, alpha, beta)?,
                _ => self.test_move(action, reduced, full_depth, alpha, beta)?,
            };
            best_score = best_score.max(score);
            if score > alpha {
                (best, alpha) = (action, score);
                if is_root {
                    // Only a finished pass shows that the position is lost.
                    let unfinished = self.best.1.min(-MAX_EVAL);
                    self.best = (action, if score < -MAX_EVAL { unfinished } else { score });
                }
                if score >= beta {
                    let weight = (5 * depth / 2 + 20).clamp(0, MAX_HISTORY / 4);
                    for &tried in &self.orders[height].tried {
                        past.update(tried, tried == action, weight);
                    }
                    break;
                }
            }
        }

        let lower = if best_score > first_alpha { best_score } else { -INFINITE };
        let mut score = if is_complete { best_score } else { score::demote_loss(best_score) };
        if score != best_score && score > first_alpha && best_score < beta && !is_partial {
            score = self.refute_unlisted(height, depth)?.map_or(score, |rest| rest.max(best_score));
        }
        let upper = if best_score < beta { score } else { INFINITE };
        if !is_partial {
            self.table.put(self.state.key(), TableEntry { lower, upper, depth, best });
        }
        Ok(score)
    }

    /// The slowest loss among the legal moves that were not listed at the node, if all of them
    /// are proven to lose.
    #[cold]
    fn refute_unlisted(&mut self, height: usize, depth: i32) -> Result<Option<Score>, Stopped> {
        let mut unlisted = self.state.legal_moves();
        unlisted.retain(|&action| !self.orders[height].tried.contains(&action));
        let (depth, mut slowest) = (depth.max(PLY), NOTHING);
        for action in unlisted {
            let score = self.score_move(action, depth, -SLOWEST_WIN, 1 - SLOWEST_WIN)?;
            if score > -SLOWEST_WIN {
                return Ok(None);
            }
            slowest = slowest.max(score);
        }
        Ok(Some(slowest))
    }

    /// Principal variation search: a null window at reduced depth, searched again if it beats
    /// `alpha`.
    #[inline(always)]
    fn test_move(
        &mut self,
        action: Action,
        reduced: i32,
        depth: i32,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, Stopped> {
        let mut score = self.score_move(action, reduced, alpha, alpha + 1)?;
        if score > alpha && depth > reduced.max(0) && !score::is_proven(score) {
            score = self.score_move(action, depth, alpha, alpha + 1)?;
        }
        if score <= alpha || score >= beta {
            return Ok(score);
        }
        // A selective search can miss a proof that a shallower one found.
        let proof = if score > 0 && score::is_proven(score) { score } else { NOTHING };
        Ok(self.score_move(action, depth, alpha, beta)?.max(proof))
    }

    /// The evaluation, with a little noise so that games differ by seed.
    #[inline(always)]
    fn static_eval(&mut self) -> Score {
        let dice = (self.state.key() ^ self.seed).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 61;
        (self.state.evaluate() + dice as Score - 4).clamp(1 - MAX_EVAL, MAX_EVAL - 1)
    }
}
