//! What the selective search needs of a game.

use crate::ai::arena::Action;
use crate::ai::meter::{Meter, Stopped, Work};
use crate::ai::score::Score;
use crate::rules::Move;

/// Depth is counted in fractions of a ply, so that a likely move can cost less of it than an
/// unlikely one.
pub(super) const PLY: i32 = 64;

/// A move with its policy: the logit of its being best, in units of `row::ONE`.
#[derive(Clone, Copy, Debug)]
pub(super) struct ScoredMove {
    pub action: Action,
    pub policy: i32,
}

/// The reductions and pruning of the selective search. Depths are in fractions of a [`PLY`]. `train
/// tune` finds these by self-play.
#[derive(Clone, Copy, Debug)]
pub(super) struct SearchParams {
    /// The depth that every move costs.
    pub base_reduction: i32,
    /// A further reduction for each halving of the top move's probability.
    pub uncertainty_reduction: i32,
    /// Reduces a later move for each `row::ONE` by which its policy is below the top move's.
    pub policy_reduction: i32,
    /// Reduces a later move for each doubling of its place in the order.
    pub late_move_reduction: i32,
    /// Reduces a node that the table does not know. Under four plies, it does so in proportion.
    pub unexplored_reduction: i32,
    /// A move whose reduced depth is further below zero than this is pruned.
    pub pruning_depth: i32,
    /// Reverse futility pruning: a node is cut if its evaluation beats beta by this margin.
    pub futility_margin: Score,
    /// What each ply of depth adds to that margin.
    pub futility_margin_per_ply: Score,
    /// The most that the history heuristic adds to a move's policy.
    pub history_weight: i32,
    /// The same for the move's history after the last move, and after the one before that.
    pub reply_weight: i32,
    pub follow_up_weight: i32,
}

/// A mutable position of two seats, with a value and a policy from a network.
pub(super) trait NeuralState: Clone + Send + Sync {
    /// Whether games are won by runs of threats, which the prover finds sooner than the selective
    /// search.
    const HAS_THREATS: bool = false;

    const PARAMS: SearchParams;

    /// Biases the evaluation against draws for the seat to move, in a game where they are common.
    /// Proofs stay as they are.
    fn play_for_a_win(&mut self) {}

    fn play(&mut self, action: Action);

    fn undo(&mut self);

    /// How many moves of the game have been played.
    fn ply(&self) -> u32;

    /// Which seat is to move, or would be if the game were not over: 0 or 1.
    #[inline(always)]
    fn side(&self) -> usize {
        self.ply() as usize % 2
    }

    /// One more than the highest action.
    fn action_count(&self) -> usize;

    /// A hash of all that the rest of the game depends on.
    fn key(&self) -> u64;

    /// Lower and upper bounds for the seat to move. They are equal if the result is known.
    fn bounds(&mut self) -> (Score, Score);

    /// The only move that does not let the other seat win at once.
    fn forced_move(&mut self) -> Option<Action> {
        None
    }

    /// Whether a threat leaves few moves, though perhaps more than one.
    fn is_forced(&mut self) -> bool {
        false
    }

    /// The network's evaluation, for the seat to move.
    fn evaluate(&mut self) -> Score;

    /// Appends at least one move. Returns whether no move left out can be better than them all.
    fn list(&mut self, moves: &mut Vec<ScoredMove>) -> bool;

    /// Every legal move, for a proof that must answer those that [`Self::list`] leaves out. A game
    /// whose lists are always complete needs none.
    fn legal_moves(&mut self) -> Vec<Action> {
        Vec::new()
    }

    /// A win that a short search of threats proves, cheaply enough for a leaf.
    fn quick_win(&mut self, _meter: &mut Meter) -> Result<Option<Score>, Stopped> {
        Ok(None)
    }

    /// Whether the mover loses unless it answers a threat, even one that takes a few moves.
    fn is_threatened(&mut self) -> bool {
        true
    }

    /// Whether a move that was legal elsewhere in the game is legal here. It may always say no.
    fn allows(&self, _action: Action) -> bool {
        false
    }

    /// The work done since this was last asked.
    fn take_work(&mut self) -> Work;

    fn to_move(&self, action: Action) -> Move;

    fn to_action(&self, play: Move) -> Option<Action>;
}
