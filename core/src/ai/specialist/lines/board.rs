//! A board that knows, for every cell and direction, what a mark of either seat would make there.

use std::cmp::Reverse;
use std::sync::Arc;

use super::outlook::Outlook;
use super::shapes::{Count, INTEREST_SHIFT, ShapeId, ShapeTable, Tally};
use crate::ai::arena::{Action, bits};
use crate::ai::meter::{Meter, Stopped, Work};
use crate::ai::random::scramble;
use crate::ai::specialist::geometry::{Geometry, MAX_DIRECTIONS};
use crate::ai::specialist::patterns::Pattern;
use crate::rules::{GridSetup, Position};

/// For each neighbour of a mark that is placed or removed.
const LINK_WORK: Work = 4;
const MOVE_WORK: Work = 60;
/// Tallies are scanned this many at a time.
const BLOCK: usize = 8;

/// 0 for an empty cell, or else one more than the seat of its mark.
pub(in crate::ai::specialist) type Occupant = u16;

/// All that the network sees of a cell.
#[derive(Clone, Copy, Default)]
pub(in crate::ai::specialist) struct CellView {
    pub shapes: [ShapeId; MAX_DIRECTIONS],
    pub occupant: Occupant,
}

#[derive(Clone, Copy)]
pub(super) struct Turn {
    /// The seat to move, or that would be if the game were not over.
    pub mover: usize,
    pub stones_left: u32,
    /// Without captures, more than a move can take.
    pub pairs_needed: [u32; 2],
    pub ply: u32,
    pub empty_count: u32,
    marks_hash: u64,
    /// The union of the empty cells' tallies.
    pub anywhere: Tally,
    pub outlook: Outlook,
}

#[derive(Clone)]
pub(super) struct Board {
    pub geometry: Arc<Geometry>,
    pub shapes: &'static ShapeTable,
    pub stones: u32,
    patterns: Vec<[Pattern; MAX_DIRECTIONS + 1]>,
    pub views: Vec<CellView>,
    /// 0 for a taken cell.
    tallies: Vec<Tally>,
    pub now: Turn,
    /// Each move since loading, with what came before it.
    history: Vec<(Action, Turn)>,
    /// The cells of the captured marks, to be put back.
    captured: Vec<u16>,
    /// The cells whose marks have changed since the network last read them, with the change.
    pub unread: Vec<(u16, i16)>,
    pub work: Work,
}

impl Board {
    pub fn new(
        position: &Position,
        setup: GridSetup,
        shapes: &'static ShapeTable,
        meter: &mut Meter,
    ) -> Result<Self, Stopped> {
        let surface = position.rules().surface();
        let (geometry, cell_count) =
            (Geometry::new(surface, shapes.line - 1, meter)?, surface.cell_count());
        let needed = |seat: usize| match position.captured() {
            Some(captured) if setup.captures > 0 => setup.captures.saturating_sub(captured[seat]),
            _ => u32::MAX,
        };
        let mut board = Self {
            geometry: Arc::new(geometry),
            shapes,
            stones: setup.stones,
            patterns: vec![Default::default(); cell_count],
            views: vec![CellView::default(); cell_count],
            tallies: vec![0; cell_count.next_multiple_of(BLOCK)],
            now: Turn {
                mover: position.turn().map_or(0, |seat| seat.index()),
                stones_left: position.stones_left(),
                pairs_needed: [0, 1].map(needed),
                ply: position.moves_played() as u32,
                empty_count: cell_count as u32,
                marks_hash: 0,
                anywhere: 0,
                outlook: Outlook::Free,
            },
            history: Vec::with_capacity(128),
            captured: Vec::new(),
            unread: Vec::new(),
            work: 0,
        };
        for cell in 0..cell_count {
            for direction in 0..board.geometry.direction_count {
                board.patterns[cell][direction] =
                    board.geometry.empty_pattern(cell as u16, direction);
                board.views[cell].shapes[direction] = shapes.id(board.patterns[cell][direction]);
            }
            board.tallies[cell] = board.tally_if_empty(cell as u16);
        }
        for (cell, name) in (0..).zip(surface.cells()) {
            if let Some(owner) = position.owner(name) {
                board.place(cell, owner.index());
            }
        }
        board.look_ahead();
        board.work = 0;
        Ok(board)
    }

    #[inline(always)]
    pub fn play(&mut self, cell: Action) {
        let (mover, tally) = (self.now.mover, self.tally(cell));
        self.history.push((cell, self.now));
        self.place(cell, mover);
        if tally & Count::Captures.mask(mover) != 0 {
            self.capture(cell, mover);
        }
        let now = &mut self.now;
        let is_won = tally & Count::Lines.mask(mover) != 0 || now.pairs_needed[mover] == 0;
        (now.ply, now.stones_left) = (now.ply + 1, now.stones_left - 1);
        if now.stones_left == 0 || is_won {
            (now.mover, now.stones_left) = (1 - mover, self.stones);
        }
        if is_won {
            now.outlook = Outlook::Lost;
        } else {
            self.look_ahead();
        }
    }

    #[inline(always)]
    pub fn undo(&mut self) {
        let Some((cell, before)) = self.history.pop() else { return };
        for _ in before.empty_count..=self.now.empty_count {
            let Some(victim) = self.captured.pop() else { break };
            self.set_occupant(victim, 2 - before.mover as Occupant);
        }
        self.set_occupant(cell, 0);
        self.now = before;
    }

    #[inline(always)]
    fn look_ahead(&mut self) {
        self.now.anywhere = self.tallies.iter().fold(0, |all, tally| all | tally);
        self.now.outlook = self.outlook();
        self.work += MOVE_WORK + self.tallies.len() as Work / 8;
    }

    #[inline(always)]
    fn place(&mut self, cell: u16, seat: usize) {
        self.set_occupant(cell, 1 + seat as Occupant);
        self.now.marks_hash ^= mark_hash(cell, seat);
        self.now.empty_count -= 1;
    }

    #[inline(never)]
    fn capture(&mut self, cell: u16, mover: usize) {
        let start = self.captured.len();
        for direction in 0..self.geometry.direction_count {
            for side in self.geometry.sides(cell, direction) {
                if let [one, other, flank, ..] = *side
                    && [one, other, flank].map(|link| self.owner(link.cell))
                        == [1 - mover, 1 - mover, mover].map(Some)
                {
                    self.captured.extend([one.cell, other.cell]);
                    self.now.pairs_needed[mover] = self.now.pairs_needed[mover].saturating_sub(1);
                }
            }
        }
        for index in start..self.captured.len() {
            self.set_occupant(self.captured[index], 0);
            self.now.marks_hash ^= mark_hash(self.captured[index], 1 - mover);
            self.now.empty_count += 1;
        }
    }

    #[inline(always)]
    fn set_occupant(&mut self, cell: u16, occupant: Occupant) {
        let before = std::mem::replace(&mut self.views[usize::from(cell)].occupant, occupant);
        let (change, links) = (occupant as i16 - before as i16, self.geometry.links(cell));
        let count = self.views.len();
        let (patterns, views, tallies) =
            (&mut self.patterns[..count], &mut self.views[..count], &mut self.tallies[..count]);
        for link in links {
            let (cell, direction) = (usize::from(link.cell), usize::from(link.direction));
            let (pattern, view) = (&mut patterns[cell][direction & 7], &mut views[cell]);
            *pattern = pattern.wrapping_add(link.digit.wrapping_mul(change as Pattern));
            let id = self.shapes.id(*pattern);
            let before = std::mem::replace(&mut view.shapes[direction], id);
            let gain = self.shapes.tally(id).wrapping_sub(self.shapes.tally(before));
            let if_empty = Tally::from(view.occupant == 0).wrapping_neg();
            tallies[cell] = tallies[cell].wrapping_add(gain) & if_empty;
        }
        self.work += LINK_WORK * links.len() as Work;
        self.tallies[usize::from(cell)] = if occupant == 0 { self.tally_if_empty(cell) } else { 0 };
        if self.unread.pop_if(|last| *last == (cell, -change)).is_none() {
            self.unread.push((cell, change));
        }
    }

    #[inline(always)]
    fn tally_if_empty(&self, cell: u16) -> Tally {
        self.shape_ids(cell).iter().map(|&id| self.shapes.tally(id)).sum()
    }

    #[inline(always)]
    pub fn shape_ids(&self, cell: u16) -> &[ShapeId] {
        &self.views[usize::from(cell)].shapes[..self.geometry.direction_count]
    }

    #[inline(always)]
    pub fn owner(&self, cell: u16) -> Option<usize> {
        usize::from(self.views[usize::from(cell)].occupant).checked_sub(1)
    }

    #[inline(always)]
    pub fn tally(&self, cell: u16) -> Tally {
        self.tallies[usize::from(cell)]
    }

    /// Visits the empty cells that have any of the counts in a mask.
    #[inline(always)]
    pub fn visit(&self, mask: Tally, mut visit: impl FnMut(Action, Tally)) {
        if self.now.anywhere & mask == 0 {
            return;
        }
        for (index, block) in self.tallies.as_chunks::<BLOCK>().0.iter().enumerate() {
            if block.iter().fold(0, |all, tally| all | tally) & mask != 0 {
                let is_set = |at: usize| u64::from(block[at] & mask != 0) << at;
                for at in bits((0..BLOCK).map(is_set).sum()) {
                    visit((BLOCK * index + at) as Action, block[at]);
                }
            }
        }
    }

    /// Visits the cells whose interest is at least this, which must be above 0.
    #[inline(always)]
    pub fn visit_interesting(&self, least: u32, mut visit: impl FnMut(Action)) {
        let below = (i64::from(least) << INTEREST_SHIFT) - 1;
        for (index, word) in self.tallies.chunks(64).enumerate() {
            let mut found = 0;
            for (at, &tally) in word.iter().enumerate() {
                found |= u64::from(tally as i64 > below) << at;
            }
            for at in bits(found) {
                visit((64 * index + at) as Action);
            }
        }
    }

    /// Whether a seat has a cell that would leave it two ways to complete a line.
    #[inline(always)]
    pub fn has_fork(&self, seat: usize) -> bool {
        Count::LackingOne.of(self.now.anywhere, seat) > 1
    }

    #[cfg(any(test, feature = "training"))]
    /// How much the marks in line with a cell could make of it. It is 0 if it is taken, or far from every mark.
    #[inline(always)]
    pub fn interest(&self, cell: u16) -> u32 {
        (self.tally(cell) >> INTEREST_SHIFT) as u32
    }

    pub fn most_central(&self) -> Option<Action> {
        let surface = self.geometry.surface;
        self.empty_cells().min_by_key(|&index| {
            let (cell, room) = (surface.cell(index), self.geometry.links(index).len());
            let distance = cell.column().abs_diff(surface.width / 2);
            (Reverse(room), distance + cell.row().abs_diff(surface.height / 2))
        })
    }

    pub fn empty_cells(&self) -> impl Iterator<Item = Action> {
        (0..).zip(&self.views).filter(|(_, view)| view.occupant == 0).map(|(cell, _)| cell)
    }

    #[inline(always)]
    pub fn key(&self) -> u64 {
        let Turn { mover, stones_left, pairs_needed: [first, second], ply, marks_hash, .. } =
            self.now;
        let phase = [mover as u8, stones_left as u8, first as u8, second as u8];
        marks_hash ^ scramble(!(u64::from(u32::from_le_bytes(phase)) << 32 | u64::from(ply)))
    }
}

#[inline(always)]
fn mark_hash(cell: u16, seat: usize) -> u64 {
    scramble(u64::from(cell) << 1 | seat as u64)
}
