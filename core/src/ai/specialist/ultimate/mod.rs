//! Ultimate on any topology: the arena's bitboards, evaluated by a network.

pub(super) mod network;

use std::sync::Arc;

use self::network::{Features, Layer, Network};
use super::row::Row;
use super::state::{NeuralState, ScoredMove, SearchParams};
use crate::ai::arena::ultimate::{ALL, Mask, UltimateArena, action, leaf_and_spot, members};
use crate::ai::arena::{Action, Arena, Duel};
use crate::ai::meter::Work;
use crate::ai::random::scramble;
use crate::ai::score::{self, Score};
use crate::rules::{Move, Position, Topology, UltimateSetup};

const NODE_WORK: Work = 220;

/// Contempt for a draw: what a seat that plays for a win adds for a game that goes on, and for each
/// line that either seat can still make, up to a few.
const CONTEMPT: Score = 60;
const LINE_CONTEMPT: Score = 20;
const COUNTED_LINES: usize = 4;

/// Where each kind of feature starts among a seat's 32. The first nine are its marks.
const TAKING: u32 = 9;
const PROSPECT: u32 = 18;
const WON: u32 = 30;
const DRAWN: u32 = 31;

/// The network's inputs and first-layer sums for one position of the current path.
#[derive(Clone)]
struct Accumulator {
    sums: Layer,
    features: Features,
    /// For each seat, the leaves that it has won and those that it still could.
    primary: [[Mask; 2]; 2],
    /// For each seat, the leaves on a line that it can still make, with 0, 1 and 2 leaves won.
    stakes: [[Mask; 3]; 2],
}

#[derive(Clone)]
pub(super) struct UltimateState {
    arena: UltimateArena,
    network: Arc<Network>,
    /// One for each move of the game. A move's own is filled in when it is first needed.
    accumulators: Vec<Accumulator>,
    /// The index of the latest accumulator that is up to date: the current one, or the one before
    /// it.
    known: usize,
    /// The leaves that have changed since that accumulator.
    changed: Mask,
    neurons: Layer,
    neurons_key: Option<u64>,
    /// The seat that plays for a win, with a hash that keeps its scores apart in a shared table.
    contemptuous: Option<usize>,
    salt: u64,
}

impl UltimateState {
    /// No network has learned the lines of one or two cells that reuse makes on a twisted board.
    pub fn takes(UltimateSetup { topology, cell_reuse }: UltimateSetup) -> bool {
        topology == Topology::Bounded || !cell_reuse
    }

    pub fn new(position: &Position, network: Arc<Network>) -> Self {
        let sums = [Row::ZERO; 2];
        let blank =
            Accumulator { sums, features: [0; 9], primary: [[0; 2]; 2], stakes: [[0; 3]; 2] };
        let mut state = Self {
            arena: UltimateArena::new(position),
            network,
            accumulators: vec![blank; 83],
            known: position.moves_played(),
            changed: ALL,
            neurons: sums,
            neurons_key: None,
            contemptuous: None,
            salt: 0,
        };
        state.update_accumulator();
        state
    }

    /// The accumulator of the position after `ply` moves is at `ply + 1`, behind a blank one.
    #[inline(always)]
    fn place(&self) -> usize {
        self.arena.ply() as usize + 1
    }

    /// Updates the current accumulator from the one at `known`.
    #[inline(always)]
    fn update_accumulator(&mut self) {
        let (place, arena) = (self.place(), &self.arena);
        let (earlier, rest) = self.accumulators.split_at_mut(place);
        let (before, accumulator) = (&earlier[self.known], &mut rest[0]);
        let mut changed = self.changed;
        (accumulator.features, accumulator.stakes) = (before.features, before.stakes);
        accumulator.primary = [0, 1].map(|seat| [arena.now.won[seat], arena.now.hopeful[seat]]);
        if accumulator.primary != before.primary {
            accumulator.stakes =
                accumulator.primary.map(|[won, hopeful]| stakes(arena.lines(), won, hopeful));
            changed = ALL;
        }
        for leaf in members(changed) {
            let of =
                |seat: usize| u64::from(features(arena, seat, leaf, &accumulator.stakes[seat]));
            accumulator.features[leaf] = of(0) | of(1) << 32;
        }
        self.network.update(
            &before.sums,
            &before.features,
            &accumulator.features,
            changed,
            &mut accumulator.sums,
        );
        self.known = place;
    }

    #[inline(always)]
    fn activate(&mut self) {
        if self.known != self.place() {
            self.update_accumulator();
        }
        let key = Some(self.arena.key());
        if std::mem::replace(&mut self.neurons_key, key) != key {
            let sums = &self.accumulators[self.known].sums;
            self.network.activate(sums, self.arena.mover(), self.sent(), &mut self.neurons);
        }
    }

    #[inline(always)]
    fn contempt(&self) -> Score {
        let live_lines = self.arena.now.hopeful.map(|hopeful| {
            let live = self.arena.lines().iter().filter(|&&line| line & hopeful == line);
            live.count().min(COUNTED_LINES) as Score
        });
        CONTEMPT + LINE_CONTEMPT * (live_lines[0] + live_lines[1])
    }

    /// The leaf that the mover must play in, or 9 if it has a choice.
    #[inline(always)]
    pub fn sent(&self) -> usize {
        let leaves = self.arena.now.playable;
        if leaves.is_power_of_two() { leaves.trailing_zeros() as usize } else { 9 }
    }

    /// The features, with the mover's in the low half.
    #[cfg(any(test, feature = "training"))]
    pub fn features(&mut self) -> Features {
        self.activate();
        self.accumulators[self.known]
            .features
            .map(|features| features.rotate_left(32 * self.arena.mover() as u32))
    }

    /// Seven binary features of a move, which index a bias of its policy. The hidden layer is too
    /// small to learn them for each cell.
    #[inline(always)]
    pub fn move_features(&self, leaf: usize, spot: usize) -> usize {
        let (arena, mover) = (&self.arena, self.arena.mover());
        let (rival, marks) = (1 - mover, arena.now.marks[mover][leaf] | 1 << spot);
        let takes = arena.taking(mover, leaf);
        let closed = arena.now.closed | (takes >> spot & 1) << leaf;
        let readies = arena.completing(marks) & arena.empty(leaf) & !takes != 0;
        let spots = [
            takes,
            arena.taking(rival, leaf),
            Mask::from(readies) << spot,
            closed,
            arena.now.ready[rival],
            arena.now.ready[mover],
            arena.fatal(),
        ];
        spots
            .iter()
            .fold(0, |move_features, spots| move_features << 1 | usize::from(spots >> spot & 1))
    }
}

#[inline(always)]
fn stakes(lines: &[Mask], won: Mask, hopeful: Mask) -> [Mask; 3] {
    let mut stakes = [0; 3];
    for &line in lines {
        let live = if line & hopeful == line { line } else { 0 };
        for (least, leaves) in stakes.iter_mut().enumerate() {
            *leaves |= if (line & won).count_ones() as usize >= least { live } else { 0 };
        }
    }
    stakes
}

#[inline(always)]
fn features(arena: &UltimateArena, seat: usize, leaf: usize, stakes: &[Mask; 3]) -> u32 {
    let has = |leaves: Mask| u32::from(leaves >> leaf & 1);
    if has(arena.now.closed) == 1 {
        let is_drawn = 1 - has(arena.now.won[0] | arena.now.won[1]);
        return has(arena.now.won[seat]) << WON | is_drawn << DRAWN;
    }
    let taking = arena.taking(seat, leaf);
    let prospect =
        4 * taking.count_ones().min(2) + has(stakes[0]) + has(stakes[1]) + has(stakes[2]);
    u32::from(arena.now.marks[seat][leaf])
        | u32::from(taking) << TAKING
        | has(arena.now.hopeful[seat]) << (PROSPECT + prospect)
}

impl NeuralState for UltimateState {
    const PARAMS: SearchParams = SearchParams {
        base_reduction: 24,
        uncertainty_reduction: 15,
        policy_reduction: 57,
        late_move_reduction: 28,
        unexplored_reduction: 19,
        pruning_depth: 63,
        futility_margin: 43,
        futility_margin_per_ply: 71,
        history_weight: 151,
        reply_weight: 177,
        follow_up_weight: 80,
    };

    fn play_for_a_win(&mut self) {
        self.contemptuous = Some(self.arena.mover());
        self.salt = scramble(!(self.arena.mover() as u64) << 16);
    }

    #[inline(always)]
    fn play(&mut self, action: Action) {
        // An accumulator is updated from the one before it, so none on the path may be missing.
        if self.known != self.place() {
            self.update_accumulator();
        }
        self.changed = 1 << leaf_and_spot(action).0;
        self.arena.play(action);
    }

    #[inline(always)]
    fn undo(&mut self) {
        self.arena.undo();
        self.known = self.place();
    }

    #[inline(always)]
    fn ply(&self) -> u32 {
        self.arena.ply()
    }

    fn action_count(&self) -> usize {
        usize::from(action(9, 0))
    }

    #[inline(always)]
    fn key(&self) -> u64 {
        self.arena.key() ^ self.salt
    }

    #[inline(always)]
    fn bounds(&mut self) -> (Score, Score) {
        let (ply, rival) = (self.ply(), 1 - self.arena.mover());
        let playable = self.arena.now.playable;
        let score = match playable {
            0 if self.arena.has_line(self.arena.now.won[rival]) => -score::win_at(ply),
            0 => 0,
            _ if self.arena.winning_move().is_some() => score::win_at(ply + 1),
            _ => return self.arena.bounds(),
        };
        (score, score)
    }

    #[inline(always)]
    fn evaluate(&mut self) -> Score {
        self.activate();
        let value = self.network.value(&self.neurons, self.sent());
        match self.contemptuous {
            None => value,
            Some(seat) if seat == self.arena.mover() => value + self.contempt(),
            Some(_) => value - self.contempt(),
        }
    }

    #[inline(always)]
    fn list(&mut self, moves: &mut Vec<ScoredMove>) -> bool {
        self.activate();
        for leaf in members(self.arena.now.playable) {
            for spot in members(self.arena.empty(leaf)) {
                let policy = self.network.policy(
                    &self.neurons,
                    9 * leaf + spot,
                    self.move_features(leaf, spot),
                );
                moves.push(ScoredMove { action: action(leaf, spot), policy });
            }
        }
        true
    }

    #[inline(always)]
    fn take_work(&mut self) -> Work {
        NODE_WORK
    }

    fn to_move(&self, action: Action) -> Move {
        self.arena.to_move(action)
    }

    fn to_action(&self, play: Move) -> Option<Action> {
        self.arena.to_action(play)
    }
}
