//! Games of lines on a board of shapes. One body of code serves captures, turns of two stones,
//! hexagons, layers and glued edges.

mod board;
mod family;
pub(super) mod network;
mod outlook;
pub(super) mod shapes;
mod threats;

use std::sync::Arc;

use self::board::Board;
pub(in crate::ai) use self::family::Family;
use self::network::{Kind, MOST_TOLD, Network};
use self::outlook::Outlook;
use self::shapes::Count;
use self::threats::Attack;
use super::pooled::{Feature, Neurons, POOLING, Pool, add_to_pool};
use super::row::Row;
use super::state::{NeuralState, ScoredMove, SearchParams};
use crate::ai::arena::Action;
use crate::ai::meter::{Meter, Stopped, Work};
use crate::ai::score::{self, Score};
use crate::rules::{Move, Position, Setup};

const VALUE_WORK: Work = 150;
const CHANGE_WORK: Work = 7;
const POLICY_WORK: Work = 10;
const QUICK_THREATS: u32 = 6;
/// What makes a cell promising, in a line of four, five and six.
const LEAST_INTEREST: [u32; 3] = [1, 3, 4];
/// With fewer promising cells than this, any that a mark is in line with is listed too.
const ENOUGH_MOVES: usize = 12;

#[derive(Clone)]
pub(super) struct LineState {
    board: Board,
    network: Arc<Network>,
    /// These three describe the position that was last read. The next one is mostly the same,
    /// wherever it is in the tree, so nothing need be undone.
    stakes: Option<Feature>,
    neurons: Vec<Neurons>,
    pool: Pool,
    attacks: Vec<Action>,
}

impl LineState {
    pub fn new(
        position: &Position,
        family: Family,
        network: Arc<Network>,
        meter: &mut Meter,
    ) -> Result<Self, Stopped> {
        let Setup::Grid(setup) = position.rules().setup() else { return Err(Stopped) };
        let board = Board::new(position, setup, family.shapes(), meter)?;
        let (neurons, pool) = (vec![[Row::ZERO; 2]; board.views.len()], Pool::default());
        Ok(Self { board, network, stakes: None, neurons, pool, attacks: Vec::new() })
    }

    /// Brings the neurons and the pool up to date.
    #[inline(always)]
    fn read(&mut self) {
        let stakes = self.stakes_feature();
        let Self { board, network, neurons, pool, .. } = self;
        let (sums, direction_count) = (network.sums(board.shapes), board.geometry.direction_count);
        let (views, stakes_rows) = (&*board.views, network.pooled.sum([stakes]));
        if self.stakes.replace(stakes) != Some(stakes) {
            board.unread.clear();
            board.work += CHANGE_WORK * views.len() as Work;
            *pool = Pool::default();
            for (neurons, view) in neurons.iter_mut().zip(views) {
                *neurons = network::neurons(sums, &stakes_rows, view, direction_count);
                add_to_pool(pool, neurons);
            }
        }
        let neurons = &mut neurons[..views.len()];
        for (changed, _) in board.unread.drain(..) {
            let (links, mut gain) = (board.geometry.links(changed), [Row::ZERO; 2]);
            for at in 0..links.len() + 1 {
                let cell = usize::from(links.get(at).map_or(changed, |link| link.cell));
                let after = network::neurons(sums, &stakes_rows, &views[cell], direction_count);
                for seat in 0..2 {
                    gain[seat].add(&after[seat]);
                    gain[seat].subtract(&neurons[cell][seat]);
                }
                neurons[cell] = after;
            }
            board.work += CHANGE_WORK * links.len() as Work;
            add_to_pool(pool, &gain);
        }
    }

    #[inline(always)]
    fn stakes_feature(&self) -> Feature {
        let [first, second] = self.board.now.pairs_needed;
        Kind::Stakes.feature([first.min(2) as u8, second.min(2) as u8])
    }

    #[inline(always)]
    pub fn position_feature(&self) -> Feature {
        let now = &self.board.now;
        Kind::Position.feature([0, 1].map(|seat| match now.pairs_needed[seat] {
            u32::MAX if seat == now.mover => now.stones_left as u8,
            u32::MAX => 0,
            pairs => MOST_TOLD.min(pairs as u8),
        }))
    }

    /// Lists the moves, and returns whether that is all that matter and which policy suits them.
    #[inline(always)]
    pub fn list_cells(&mut self, moves: &mut Vec<ScoredMove>) -> (bool, usize) {
        self.read();
        let (board, start) = (&self.board, moves.len());
        let scored_move = |action| ScoredMove { action, policy: 0 };
        if board.urgent_moves(|cell| moves.push(scored_move(cell))) {
            return (true, 2);
        }
        if board.stones == 1 && board.has_fork(1 - board.now.mover) {
            // Little but a block or a threat can help.
            let counts = [Count::LackingOne, Count::Captures, Count::CaptureThreats];
            let own = counts.iter().fold(0, |mask, count| mask | count.mask(board.now.mover));
            let mask = own | Count::LackingOne.mask(1 - board.now.mover);
            board.visit(mask, |cell, _| moves.push(scored_move(cell)));
            return (moves.len() - start == board.now.empty_count as usize, 1);
        }
        let least = LEAST_INTEREST[board.shapes.line - 4];
        board.visit_interesting(least, |cell| moves.push(scored_move(cell)));
        if moves.len() - start < ENOUGH_MOVES.min(board.now.empty_count as usize) {
            moves.truncate(start);
            board.visit_interesting(1, |cell| moves.push(scored_move(cell)));
        }
        if moves.len() == start {
            moves.extend(board.most_central().map(scored_move));
        }
        (moves.len() - start == board.now.empty_count as usize, board.now.stones_left as usize - 1)
    }

    /// Each cell with its features, unless it is far from every mark and not among `moves`.
    #[cfg(any(test, feature = "training"))]
    pub fn features(&self, moves: &[Action]) -> impl Iterator<Item = (Action, Vec<Feature>)> {
        let board = &self.board;
        let features = |cell: Action| {
            let occupant = board.views[usize::from(cell)].occupant;
            let shapes =
                board.shape_ids(cell).iter().map(|&id| board.shapes.shapes[usize::from(id)]);
            (
                cell,
                shapes
                    .flat_map(|shape| network::features(shape, occupant))
                    .chain([self.stakes_feature()])
                    .collect(),
            )
        };
        let is_seen = |&cell: &Action| {
            board.owner(cell).is_some() || board.interest(cell) > 0 || moves.contains(&cell)
        };
        (0..board.views.len() as Action).filter(is_seen).map(features)
    }
}

impl NeuralState for LineState {
    const HAS_THREATS: bool = true;

    const PARAMS: SearchParams = SearchParams {
        base_reduction: 25,
        uncertainty_reduction: 15,
        policy_reduction: 44,
        late_move_reduction: 28,
        unexplored_reduction: 26,
        pruning_depth: 90,
        futility_margin: 58,
        futility_margin_per_ply: 112,
        history_weight: 380,
        reply_weight: 420,
        follow_up_weight: 190,
    };

    #[inline(always)]
    fn play(&mut self, action: Action) {
        self.board.play(action);
    }

    #[inline(always)]
    fn undo(&mut self) {
        self.board.undo();
    }

    #[inline(always)]
    fn ply(&self) -> u32 {
        self.board.now.ply
    }

    #[inline(always)]
    fn side(&self) -> usize {
        self.board.now.mover
    }

    fn action_count(&self) -> usize {
        self.neurons.len()
    }

    #[inline(always)]
    fn key(&self) -> u64 {
        self.board.key()
    }

    #[inline(always)]
    fn bounds(&mut self) -> (Score, Score) {
        match self.board.settled_score() {
            Some(score) => (score, score),
            None => (-score::win_at(self.ply() + 2), score::win_at(self.ply() + 3)),
        }
    }

    #[inline(always)]
    fn forced_move(&mut self) -> Option<Action> {
        if let Outlook::Block(cell) = self.board.now.outlook { Some(cell) } else { None }
    }

    #[inline(always)]
    fn is_forced(&mut self) -> bool {
        self.board.now.outlook != Outlook::Free
    }

    #[inline(always)]
    fn evaluate(&mut self) -> Score {
        self.read();
        let (mut pool, network) = (self.pool, &self.network.pooled);
        let neurons = network.neurons([self.position_feature()]);
        // It weighs as much as several cells.
        (0..POOLING).for_each(|_| add_to_pool(&mut pool, &neurons));
        self.board.work += VALUE_WORK;
        network.value(&pool, self.board.now.mover)
    }

    #[inline(always)]
    fn list(&mut self, moves: &mut Vec<ScoredMove>) -> bool {
        let (start, mover) = (moves.len(), self.board.now.mover);
        let (is_complete, situation) = self.list_cells(moves);
        for scored_move in &mut moves[start..] {
            let neurons = &self.neurons[usize::from(scored_move.action)];
            scored_move.policy = self.network.pooled.policy(neurons, mover, situation);
        }
        self.board.work += POLICY_WORK * (moves.len() - start) as Work;
        is_complete
    }

    fn legal_moves(&mut self) -> Vec<Action> {
        self.board.empty_cells().collect()
    }

    #[inline(always)]
    fn quick_win(&mut self, meter: &mut Meter) -> Result<Option<Score>, Stopped> {
        if self.board.stones > 1 || self.is_forced() {
            return Ok(None);
        }
        Attack { board: &mut self.board, meter, moves: &mut self.attacks }.win(QUICK_THREATS, None)
    }

    #[inline(always)]
    fn is_threatened(&mut self) -> bool {
        self.is_forced()
    }

    #[inline(always)]
    fn allows(&self, action: Action) -> bool {
        self.board.views.get(usize::from(action)).is_some_and(|view| view.occupant == 0)
    }

    #[inline(always)]
    fn take_work(&mut self) -> Work {
        std::mem::take(&mut self.board.work)
    }

    fn to_move(&self, action: Action) -> Move {
        self.board.geometry.surface.cell(action).into()
    }

    fn to_action(&self, play: Move) -> Option<Action> {
        Some(self.board.geometry.surface.index(play.cell()?))
    }
}
