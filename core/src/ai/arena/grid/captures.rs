//! Captures: the pairs that can be taken now, kept up to date as marks come and go.

use std::sync::Arc;

use super::GridArena;
use super::line_counts::LineCounts;
use crate::ai::arena::{Action, Arena, Duel, Ranked};
use crate::ai::meter::Work;
use crate::rules::{Seat, Surface};

/// What a pair that can be taken adds to the cell that takes it, in move ordering.
const ORDER_WEIGHT: i32 = 220;

/// Four different cells in a row: a pair and its flanks.
type Bracket = [Action; 4];
/// The owners of a bracket's cells.
type Marks = [Option<Seat>; 4];

#[inline(always)]
fn marks_on([first, one, other, last]: Bracket, owners: &[Option<Seat>]) -> Marks {
    let owner = |cell: Action| owners[usize::from(cell)];
    [owner(first), owner(one), owner(other), owner(last)]
}

/// A pair that a seat would take by playing on a cell.
#[derive(Clone, Copy, PartialEq)]
struct CaptureThreat {
    seat: Seat,
    cell: Action,
    /// The lower cell first.
    pair: [Action; 2],
}

impl CaptureThreat {
    #[inline]
    fn of([first, one, other, last]: Bracket, marks: Marks) -> Option<Self> {
        let victims = [marks[1]?, marks[2]?];
        let (seat, cell) = match (marks[0], marks[3]) {
            (Some(seat), None) => (seat, last),
            (None, Some(seat)) => (seat, first),
            _ => return None,
        };
        let pair = [one.min(other), one.max(other)];
        (!victims.contains(&seat)).then_some(Self { seat, cell, pair })
    }
}

#[derive(Clone)]
pub(super) struct Captures {
    /// The brackets that each cell is in.
    brackets: Arc<[Vec<Bracket>]>,
    /// On a small glued board, one pair can be listed twice.
    threats: Vec<CaptureThreat>,
    /// The marks that have been taken, to be put back.
    taken: Vec<(Action, Seat)>,
}

impl Captures {
    pub fn new(surface: Surface, owners: &[Option<Seat>], line_counts: &mut LineCounts) -> Self {
        let room = |_| Vec::with_capacity(4 * surface.directions().len());
        let mut brackets: Vec<Vec<Bracket>> = owners.iter().map(room).collect();
        let mut threats = Vec::new();
        for start in surface.cells() {
            for step in surface.steps() {
                let along =
                    |distance| Some(surface.index(surface.cell_from(start, step, distance)?));
                // Each bracket is met from both ends.
                let first = surface.index(start);
                let Some(last) = along(3).filter(|&last| first < last) else { continue };
                let (Some(one), Some(other)) = (along(1), along(2)) else { continue };
                let bracket = [first, one, other, last];
                if (1..4).all(|at| !bracket[..at].contains(&bracket[at])) {
                    bracket.iter().for_each(|&cell| brackets[usize::from(cell)].push(bracket));
                    threats.extend(CaptureThreat::of(bracket, marks_on(bracket, owners)));
                }
            }
        }
        for threat in &threats {
            line_counts.add_weight(threat.seat, threat.cell, ORDER_WEIGHT);
        }
        // A capture can bring a dead line back.
        for cell in (0..owners.len()).filter(|&cell| owners[cell].is_some()) {
            line_counts.bring_lines_near(cell as Action);
        }
        Self { brackets: brackets.into(), threats, taken: Vec::new() }
    }

    pub fn copy_from(&mut self, other: &Self) {
        self.threats.clone_from(&other.threats);
        self.taken.clone_from(&other.taken);
    }

    /// Changes a cell's owner, and with it the threats.
    pub fn set_owner(
        &mut self,
        cell: Action,
        owner: Option<Seat>,
        owners: &mut [Option<Seat>],
        line_counts: &mut LineCounts,
    ) {
        let (brackets, before) =
            (&self.brackets[usize::from(cell)], owners[usize::from(cell)].take());
        for &bracket in brackets {
            let others = marks_on(bracket, owners);
            // A lone mark makes no pair.
            if others == [None; 4] {
                continue;
            }
            let with = |mark| {
                std::array::from_fn(|at| if bracket[at] == cell { mark } else { others[at] })
            };
            let (was, is): (Marks, Marks) = (with(before), with(owner));
            if let Some(threat) = CaptureThreat::of(bracket, was) {
                if let Some(at) = self.threats.iter().rposition(|&listed| listed == threat) {
                    self.threats.swap_remove(at);
                }
                line_counts.add_weight(threat.seat, threat.cell, -ORDER_WEIGHT);
            }
            if let Some(threat) = CaptureThreat::of(bracket, is) {
                self.threats.push(threat);
                line_counts.add_weight(threat.seat, threat.cell, ORDER_WEIGHT);
            }
        }
        owners[usize::from(cell)] = owner;
        line_counts.work += (6 * brackets.len() + self.threats.len()) as Work;
    }

    /// The cells on which a seat would capture, each once for every pair.
    pub fn cells(&self, seat: Seat) -> impl Iterator<Item = Action> {
        self.threats.iter().filter(move |threat| threat.seat == seat).map(|threat| threat.cell)
    }

    /// The different pairs that a seat would take on a cell.
    fn pairs(&self, seat: Seat, cell: Action) -> impl Iterator<Item = [Action; 2]> {
        let is_taken = move |&(index, threat): &(usize, &CaptureThreat)| {
            (threat.seat, threat.cell) == (seat, cell) && !self.threats[..index].contains(threat)
        };
        self.threats.iter().enumerate().filter(is_taken).map(|(_, threat)| threat.pair)
    }
}

impl GridArena<'_> {
    /// How many more pairs win the game for a seat, where the rules have captures.
    #[inline]
    pub(super) fn pairs_to_win(&self, seat: Seat) -> Option<u32> {
        let captured = u32::from(self.now.captured[seat.index()]);
        (self.setup.captures > 0).then(|| self.setup.captures.saturating_sub(captured))
    }

    /// Removes what a mark that is about to be placed captures.
    pub(super) fn capture(&mut self, cell: Action, mover: Seat) {
        let Some(captures) = &mut self.captures else { return };
        let pairs: Vec<_> = captures.pairs(mover, cell).collect();
        self.now.captured[mover.index()] += pairs.len() as u8;
        // Across a glued edge, two pairs can share a cell.
        for cell in pairs.into_iter().flatten() {
            let Some(victim) = self.owners[usize::from(cell)] else { continue };
            captures.set_owner(cell, None, &mut self.owners, &mut self.line_counts);
            captures.taken.push((cell, victim));
            self.line_counts.remove(cell, victim);
            self.playable.insert(cell);
            self.now.marks_hash ^= super::mark_hash(cell, victim);
            self.now.empty_count += 1;
        }
    }

    /// Puts back the marks that were taken last.
    pub(super) fn release(&mut self, count: u32) {
        let Some(captures) = &mut self.captures else { return };
        for _ in 0..count {
            let Some((cell, victim)) = captures.taken.pop() else { return };
            captures.set_owner(cell, Some(victim), &mut self.owners, &mut self.line_counts);
            self.line_counts.add(cell, victim);
            self.playable.remove(cell);
        }
    }

    /// A cell on which the seat would capture all the pairs that it still needs.
    #[inline]
    pub(super) fn winning_capture(&self, seat: Seat) -> Option<Action> {
        let (captures, needed) = (self.captures.as_ref()?, self.pairs_to_win(seat)? as usize);
        captures.cells(seat).nth(needed.saturating_sub(1))?;
        captures.cells(seat).filter(|&cell| captures.pairs(seat, cell).count() >= needed).min()
    }

    /// Lists the answers to the next seat's winning cell: the block, and any capture that spoils
    /// the win. If nothing stops it, the block is as good as any move.
    pub(super) fn list_defences(&mut self, threat: Action, moves: &mut Vec<Ranked>) {
        let (mover, start) = (self.mover(), moves.len());
        let captures = self.captures.iter().flat_map(|captures| captures.cells(mover));
        let mut cells: Vec<Action> = captures.filter(|&cell| cell != threat).collect();
        if !cells.is_empty() {
            cells.push(threat);
            cells.sort_unstable();
            cells.dedup();
        }
        for cell in cells {
            self.play(cell);
            let is_safe = self.now.turn.is_none() || self.winning_cell(self.mover()).is_none();
            self.undo();
            if is_safe {
                moves.push(Ranked { action: cell, weight: self.weight(cell) });
            }
        }
        if moves.len() == start {
            moves.push(Ranked { action: threat, weight: 1 });
        }
    }
}
