//! The learned search's view of a gravity game, used where the board is too empty to solve.

use std::sync::Arc;

use super::bits::Bits;
use super::layout::{Layout, column_of_move};
use super::network::{Network, classes, features};
use super::node::{Node, SolverScore};
use crate::ai::arena::Action;
use crate::ai::meter::Work;
use crate::ai::random::scramble;
use crate::ai::score::{self, Score};
use crate::ai::specialist::pooled::{Neurons, Pool, add_to_pool};
use crate::ai::specialist::row::Row;
use crate::ai::specialist::state::{NeuralState, ScoredMove, SearchParams};
use crate::rules::{Move, Position, Surface};

const NODE_WORK: Work = 120;
const COLUMN_WORK: Work = 50;

#[derive(Clone)]
pub(in crate::ai::specialist) struct DropFourState<'a, B> {
    pub layout: Layout<'a, B>,
    pub node: Node<B>,
    surface: Surface,
    network: Arc<Network>,
    earlier: Vec<Node<B>>,
    /// The ply at which the board is full.
    last_ply: u32,
    /// The neurons of each column, and the key of the position for which they were computed.
    columns: Vec<Neurons>,
    columns_key: B,
    work: Work,
}

impl<'a, B: Bits> DropFourState<'a, B> {
    pub fn new(position: &Position, layout: Layout<'a, B>, network: Arc<Network>) -> Self {
        let node = Node::of(layout, position);
        Self {
            layout,
            node,
            surface: position.rules().surface(),
            network,
            earlier: Vec::new(),
            last_ply: position.moves_played() as u32 + node.empties as u32,
            columns: vec![[Row::ZERO; 2]; layout.width as usize],
            columns_key: B::NONE,
            work: 0,
        }
    }

    #[inline(always)]
    fn activate(&mut self) {
        let key = self.node.key(self.layout);
        if std::mem::replace(&mut self.columns_key, key) != key {
            let classes = classes(self.layout, &self.node);
            for column in 0..self.layout.width {
                self.columns[column as usize] =
                    self.network.neurons(features(self.layout, &self.node, &classes, column));
            }
            self.work +=
                COLUMN_WORK * Work::from(self.layout.width) + 3 * self.layout.listing_work();
        }
    }

    #[inline(always)]
    fn score(&self, worth: SolverScore) -> Score {
        worth.signum() * score::win_at(self.last_ply + 1 - worth.unsigned_abs())
    }

    #[inline(always)]
    fn cell(&self, column: Action) -> B {
        self.layout.playable(self.node.taken) & self.layout.column(column.into())
    }
}

impl<B: Bits> NeuralState for DropFourState<'_, B> {
    const PARAMS: SearchParams = SearchParams {
        base_reduction: 28,
        uncertainty_reduction: 14,
        policy_reduction: 46,
        late_move_reduction: 28,
        unexplored_reduction: 20,
        pruning_depth: 100,
        futility_margin: 48,
        futility_margin_per_ply: 64,
        history_weight: 130,
        reply_weight: 60,
        follow_up_weight: 40,
    };

    #[inline(always)]
    fn play(&mut self, action: Action) {
        self.earlier.push(self.node);
        self.node = self.node.play(self.layout, self.cell(action));
        self.work += NODE_WORK + self.layout.listing_work();
    }

    #[inline(always)]
    fn undo(&mut self) {
        self.node = self.earlier.pop().unwrap_or(self.node);
    }

    #[inline(always)]
    fn ply(&self) -> u32 {
        self.last_ply - self.node.empties as u32
    }

    fn action_count(&self) -> usize {
        self.layout.width as usize
    }

    #[inline(always)]
    fn key(&self) -> u64 {
        scramble(self.node.key(self.layout).hash())
    }

    #[inline(always)]
    fn bounds(&mut self) -> (Score, Score) {
        let (layout, node) = (self.layout, &self.node);
        let (least, most) = match node.bounds(layout) {
            _ if self.earlier.last().is_some_and(|last| (last.threats & node.taken).any()) => {
                (-node.empties - 1, -node.empties - 1)
            }
            _ if node.wins(layout).any() => (node.empties, node.empties),
            (least, most) => {
                (least, node.against_pairing(layout).map_or(most, |bound| bound.clamp(least, most)))
            }
        };
        (self.score(least), self.score(most))
    }

    #[inline(always)]
    fn forced_move(&mut self) -> Option<Action> {
        let safe = self.node.safe_moves(self.layout);
        (safe.any() && safe == safe.lowest()).then(|| self.layout.column_of(safe) as Action)
    }

    #[inline(always)]
    fn evaluate(&mut self) -> Score {
        self.activate();
        let (mut pool, mut sum) = (Pool::default(), [Row::ZERO; 2]);
        for column in &self.columns {
            sum[0].add(&column[0]);
            sum[1].add(&column[1]);
        }
        add_to_pool(&mut pool, &sum);
        self.network.value(&pool, 0)
    }

    #[inline(always)]
    fn list(&mut self, moves: &mut Vec<ScoredMove>) -> bool {
        self.activate();
        let (layout, node) = (self.layout, &self.node);
        let choices = [node.wins(layout), node.safe_moves(layout), layout.playable(node.taken)];
        let cells = choices.into_iter().find(|cells| cells.any()).unwrap_or(B::NONE);
        for (action, neurons) in (0..).zip(&self.columns) {
            if (cells & layout.column(action.into())).any() {
                moves.push(ScoredMove { action, policy: self.network.policy(neurons, 0, 0) });
            }
        }
        true
    }

    #[inline(always)]
    fn take_work(&mut self) -> Work {
        std::mem::take(&mut self.work)
    }

    fn to_move(&self, action: Action) -> Move {
        self.layout.drop(self.surface, self.node.taken, action.into())
    }

    fn to_action(&self, play: Move) -> Option<Action> {
        Some(column_of_move(self.surface, play) as Action)
    }
}
