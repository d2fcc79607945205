//! Five in a row for two seats, freestyle, exact or Renju, at any size and on any topology.

pub(super) mod board;
pub(super) mod network;
pub(super) mod shapes;
mod threats;

use std::cmp::Reverse;
use std::sync::Arc;

use self::board::{Board, Change};
use self::network::{Network, PolicyCache};
use self::shapes::{FiveRule, Threat};
use super::is_in_opening;
use super::pooled::Pool;
use super::state::{NeuralState, ScoredMove, SearchParams};
use crate::ai::arena::Action;
use crate::ai::meter::{Meter, Stopped, Work};
use crate::ai::score::{self, Score};
use crate::rules::{Edge, Goal, GridSetup, Lattice, Move, Position, Topology};

const VALUE_WORK: Work = 280;
const POLICY_WORK: Work = 12;
/// With fewer promising cells than this, those that make only a closed two are listed too.
const ENOUGH_MOVES: usize = 8;
/// On a fuller board, Black could draw by running out of allowed cells in the middle of a threat.
const LEAST_EMPTY_IN_RENJU: usize = 24;

#[derive(Clone)]
pub(super) struct GomokuState {
    board: Board,
    network: Arc<Network>,
    /// One for each position of the current path, computed when an evaluation needs it.
    pools: Vec<Pool>,
    policies: PolicyCache,
    attacks: Vec<Action>,
}

impl GomokuState {
    /// What wins, if it takes the position.
    pub fn takes(setup: GridSetup, position: &Position) -> Option<FiveRule> {
        let GridSetup {
            width,
            height,
            line: 5,
            players: 2,
            topology,
            cell_reuse,
            gravity: false,
            goal: Goal::FirstTo(1),
            misere: false,
            overlines,
            pie,
            stones: 1,
            captures: 0,
            renju,
            opening: _,
            lattice: Lattice::Square,
            layers: 1,
        } = setup
        else {
            return None;
        };
        // Shapes assume that a five and its flanks are different cells.
        let is_roomy = |edge: Edge, length: u32| edge == Edge::Open || length >= 6;
        let empty_cells =
            || position.rules().surface().cells().filter(|&cell| position.owner(cell).is_none());
        let is_taken = is_roomy(topology.horizontal(), width)
            && is_roomy(topology.vertical(), height)
            && !(cell_reuse && topology == Topology::ProjectivePlane)
            && !is_in_opening(pie, position)
            && !(renju && empty_cells().count() < LEAST_EMPTY_IN_RENJU);
        is_taken.then_some(match (renju, overlines) {
            (true, _) => FiveRule::Renju,
            (false, true) => FiveRule::Freestyle,
            (false, false) => FiveRule::Exact,
        })
    }

    pub fn new(
        position: &Position,
        rule: FiveRule,
        network: Arc<Network>,
        meter: &mut Meter,
    ) -> Result<Self, Stopped> {
        let (board, mut pool) = (Board::new(position, rule, meter)?, Pool::default());
        for cell in board.empty_cells() {
            network.update(&mut pool, &[Change::to(cell, board.shapes(cell))]);
        }
        Ok(Self {
            board,
            network,
            pools: vec![pool],
            policies: PolicyCache::new(),
            attacks: Vec::new(),
        })
    }

    /// How urgent the other seat's threats are, from 0 to 2.
    #[inline(always)]
    pub fn danger(&self) -> usize {
        let faces = |threat| self.board.has(1 - self.board.mover(), threat);
        if faces(Threat::Fork) {
            2
        } else {
            usize::from(faces(Threat::FourAndOpenThree) || faces(Threat::DoubleThree))
        }
    }

    /// What tells one seat's features from the other's, where the network has rows for each.
    #[cfg(any(test, feature = "training"))]
    pub fn colour_bit(&self) -> super::pooled::Feature {
        self.network.colour_bit
    }

    /// Every empty cell with its features as the mover sees them.
    #[cfg(any(test, feature = "training"))]
    pub fn features(&self) -> impl Iterator<Item = (Action, [super::pooled::Feature; 4])> {
        let mover = self.board.mover() as u16;
        let turn = move |pair: u8| {
            u16::from(pair.rotate_left(4 * u32::from(mover))) | (mover * self.colour_bit())
        };
        self.board
            .empty_cells()
            .map(move |cell| (cell, self.board.shapes(cell).to_le_bytes().map(turn)))
    }

    #[inline(always)]
    fn list_cells(&self, moves: &mut Vec<ScoredMove>) -> bool {
        let (board, start) = (&self.board, moves.len());
        let scored_move = |action| ScoredMove { action, policy: 0 };
        let mover = board.mover();
        if let Some(cell) = board.plain_win().map(|(cell, _)| cell).or(board.five(1 - mover)) {
            let allowed = if board.allows(cell) { Some(cell) } else { board.legal_cells().next() };
            moves.extend(allowed.map(scored_move));
            return true;
        }
        if board.defences(|cell| moves.push(scored_move(cell))) {
            return true;
        }
        for least in [Threat::Building, Threat::ClosedTwo] {
            moves.truncate(start);
            for cell in board.select(least.or_more(0) | least.or_more(1)) {
                if !board.is_among(cell, Threat::Barred.only(mover)) {
                    moves.push(scored_move(cell));
                }
            }
            if moves.len() - start >= ENOUGH_MOVES {
                break;
            }
        }
        if board.has(mover, Threat::Barred) {
            moves.extend(board.false_fouls().map(scored_move));
        }
        if moves.len() == start {
            moves.extend(self.roomiest_cell().map(scored_move));
        }
        moves.len() - start == board.empty_count()
    }

    fn roomiest_cell(&self) -> Option<Action> {
        let surface = self.board.surface();
        self.board.legal_cells().min_by_key(|&index| {
            let cell = surface.cell(index);
            let room: u32 =
                self.board.shapes(index).to_le_bytes().iter().map(|&pair| u32::from(pair)).sum();
            (
                Reverse(room),
                cell.column().abs_diff(surface.width / 2) + cell.row().abs_diff(surface.height / 2),
            )
        })
    }
}

impl NeuralState for GomokuState {
    const HAS_THREATS: bool = true;

    const PARAMS: SearchParams = SearchParams {
        base_reduction: 25,
        uncertainty_reduction: 13,
        policy_reduction: 48,
        late_move_reduction: 34,
        unexplored_reduction: 30,
        pruning_depth: 110,
        futility_margin: 40,
        futility_margin_per_ply: 128,
        history_weight: 520,
        reply_weight: 330,
        follow_up_weight: 185,
    };

    #[inline(always)]
    fn play(&mut self, action: Action) {
        self.board.play(action);
    }

    #[inline(always)]
    fn undo(&mut self) {
        self.board.undo();
        self.pools.truncate(self.board.height() + 1);
    }

    #[inline(always)]
    fn ply(&self) -> u32 {
        self.board.ply()
    }

    fn action_count(&self) -> usize {
        self.board.surface().cell_count()
    }

    #[inline(always)]
    fn key(&self) -> u64 {
        self.board.key()
    }

    #[inline(always)]
    fn bounds(&mut self) -> (Score, Score) {
        let (board, ply) = (&self.board, self.ply());
        let score = match board.plain_win() {
            _ if board.is_won() => -score::win_at(ply),
            Some((_, score)) => score,
            None if !board.has_move() => 0,
            None if board.has_two_fives(1 - board.mover()) => -score::win_at(ply + 2),
            None if board.five(1 - board.mover()).is_some_and(|block| !board.allows(block)) => {
                -score::win_at(ply + 2)
            }
            None => return (-score::win_at(ply + 4), score::win_at(ply + 3)),
        };
        (score, score)
    }

    #[inline(always)]
    fn forced_move(&mut self) -> Option<Action> {
        self.board.five(1 - self.board.mover())
    }

    #[inline(always)]
    fn evaluate(&mut self) -> Score {
        for height in self.pools.len() - 1..self.board.height() {
            self.pools.push(self.pools[height]);
            self.network.update(&mut self.pools[height + 1], self.board.changes(height));
        }
        self.board.work += VALUE_WORK;
        self.network.value(&self.pools[self.board.height()], self.board.mover())
    }

    #[inline(always)]
    fn list(&mut self, moves: &mut Vec<ScoredMove>) -> bool {
        let (start, mover, danger) = (moves.len(), self.board.mover(), self.danger());
        let is_complete = self.list_cells(moves);
        for scored_move in &mut moves[start..] {
            let shapes = self.board.shapes(scored_move.action);
            scored_move.policy = self.policies.get(&self.network, shapes, mover, danger);
        }
        self.board.work += POLICY_WORK * (moves.len() - start) as Work;
        is_complete
    }

    fn legal_moves(&mut self) -> Vec<Action> {
        self.board.legal_cells().collect()
    }

    #[inline(always)]
    fn quick_win(&mut self, meter: &mut Meter) -> Result<Option<Score>, Stopped> {
        threats::win_by_fours(&mut self.board, &mut self.attacks, meter)
    }

    #[inline(always)]
    fn is_threatened(&mut self) -> bool {
        self.board.has(1 - self.board.mover(), Threat::Fork)
    }

    #[inline(always)]
    fn allows(&self, action: Action) -> bool {
        self.board.is_empty(action) && self.board.allows(action)
    }

    #[inline(always)]
    fn take_work(&mut self) -> Work {
        std::mem::take(&mut self.board.work)
    }

    fn to_move(&self, action: Action) -> Move {
        self.board.surface().cell(action).into()
    }

    fn to_action(&self, play: Move) -> Option<Action> {
        Some(self.board.surface().index(play.cell()?))
    }
}
