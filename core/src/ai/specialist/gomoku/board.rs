//! A board that knows, for every empty cell, what a stone of either seat would make there.

use std::sync::Arc;

use super::shapes::{self, FIVE, FiveRule, ShapeTable, Threat, ThreatTable, Threats};
use crate::ai::arena::Action;
use crate::ai::meter::{Meter, Stopped, Work};
use crate::ai::random::scramble;
use crate::ai::specialist::geometry::Geometry;
use crate::ai::specialist::patterns::Pattern;
use crate::rules::{Position, Stone, Surface, renju};

const MOVE_WORK: Work = 260;
/// Threats are scanned this many cells at a time.
const BLOCK: usize = 32;
/// More than a move can make.
const MOST_CHANGES: usize = 64;

/// A byte for each direction, with the first seat's shape in its low nibble. A taken cell has 0.
pub(in crate::ai::specialist) type Shapes = u32;

/// A taken cell has this in its patterns, which puts them past the end of the table.
const TAKEN: Pattern = 1 << 20;

#[derive(Clone, Copy)]
#[repr(align(32))]
struct CellState {
    patterns: [Pattern; 4],
    /// What the patterns make. A move changes these first, and then `shapes`.
    pairs: [u8; 4],
    shapes: Shapes,
    owner: Option<Stone>,
    /// Whether a stone has ever been here, so that the blocks in line with it are known to be near.
    was_taken: bool,
}

impl CellState {
    #[inline(always)]
    fn set_owner(&mut self, owner: Option<Stone>) {
        self.owner = owner;
        self.patterns = self.patterns.map(|pattern| pattern ^ TAKEN);
    }
}

#[derive(Clone, Copy, Default)]
pub(in crate::ai::specialist) struct Change {
    pub cell: u16,
    pub before: Shapes,
    pub after: Shapes,
    threats_before: Threats,
}

#[derive(Clone)]
pub(in crate::ai::specialist) struct Board {
    geometry: Arc<Geometry>,
    shape_table: &'static ShapeTable,
    threat_tables: [&'static ThreatTable; 2],
    points: Vec<CellState>,
    /// Of each cell.
    threats: Vec<Threats>,
    /// The union of those.
    anywhere: Threats,
    /// The blocks of cells that may have a threat, in order.
    near: Vec<u16>,
    /// What the moves since loading did, up to `change_count`. Each move's changes begin with its
    /// own cell.
    changes: Vec<Change>,
    change_count: usize,
    /// For each of those moves, where its changes start and what `anywhere` was.
    move_starts: Vec<(usize, Threats)>,
    ply: u32,
    /// 1 if the first seat moves on odd plies.
    parity: u32,
    /// The ply at which the board is full.
    last_ply: u32,
    key: u64,
    pub work: Work,
}

impl Change {
    /// From a cell far from every stone to these shapes.
    pub fn to(cell: u16, after: Shapes) -> Self {
        Self { cell, after, ..Self::default() }
    }
}

impl Board {
    pub fn new(position: &Position, rule: FiveRule, meter: &mut Meter) -> Result<Self, Stopped> {
        let surface = position.rules().surface();
        let geometry = Arc::new(Geometry::new(surface, rule.reach(), meter)?);
        let point = |cell| CellState {
            patterns: [0, 1, 2, 3].map(|direction| geometry.empty_pattern(cell, direction)),
            pairs: [0; 4],
            shapes: 0,
            owner: None,
            was_taken: false,
        };
        let ply = position.moves_played() as u32;
        let is_whites_turn =
            position.turn().and_then(|seat| position.stone_of(seat)) == Some(Stone::White);
        let mut board = Self {
            points: (0..surface.cell_count() as u16).map(point).collect(),
            geometry,
            shape_table: shapes::shape_table(rule),
            threat_tables: shapes::threat_tables(rule),
            threats: vec![0; surface.cell_count().next_multiple_of(BLOCK)],
            anywhere: 0,
            near: Vec::new(),
            changes: Vec::new(),
            change_count: 0,
            move_starts: Vec::with_capacity(256),
            ply,
            parity: u32::from(rule == FiveRule::Renju && is_whites_turn != (ply % 2 == 1)),
            last_ply: 0,
            key: 0,
            work: 0,
        };
        // Here "the first seat" is Black in Renju, and otherwise the one that moves on even plies.
        // After Swap2 or a start, that may be the second.
        let shift = position.turn().map_or(0, |turn| turn.index() ^ board.mover());
        for (cell, name) in (0..).zip(surface.cells()) {
            let Some(owner) = position.owner(name) else { continue };
            let owner = owner.index() ^ shift;
            board.points[usize::from(cell)].set_owner(Some(Stone::ALL[owner]));
            board.key ^= stone_key(cell, owner);
            board.add_to_patterns(cell, 1 + owner as Pattern);
            board.bring_near(cell);
        }
        for (point, threats) in board.points.iter_mut().zip(&mut board.threats) {
            point.pairs = point.patterns.map(|pattern| read(board.shape_table, pattern));
            point.shapes = Shapes::from_le_bytes(point.pairs);
            *threats = threats_of(board.threat_tables, point.shapes);
        }
        board.gather_threats();
        // A take-over adds a move but no stone, so the same stones can have either seat to move.
        board.last_ply = board.ply + board.empty_cells().count() as u32;
        board.key ^= scramble(!u64::from(board.last_ply + (board.parity << 16)));
        Ok(board)
    }

    #[inline(always)]
    pub fn play(&mut self, cell: Action) {
        let (mover, start) = (self.mover(), self.change_count);
        if !self.points[usize::from(cell)].was_taken {
            self.bring_near(cell);
        }
        if self.changes.len() < start + MOST_CHANGES {
            self.changes.resize(2 * (start + MOST_CHANGES), Change::default());
        }
        let (points, threats) = (&mut *self.points, &mut *self.threats);
        let (shape_table, threat_tables) = (self.shape_table, self.threat_tables);
        let (mut changed, mut count) = ([cell; MOST_CHANGES], 1);
        points[usize::from(cell)].set_owner(Some(Stone::ALL[mover]));
        points[usize::from(cell)].pairs = [0; 4];
        for link in self.geometry.links(cell) {
            let point = &mut points[usize::from(link.cell)];
            let direction = usize::from(link.direction & 3);
            point.patterns[direction] += link.digit << mover;
            let pair = read(shape_table, point.patterns[direction]);
            // Always writing, and counting only real changes, avoids an unpredictable branch.
            changed[count % MOST_CHANGES] = link.cell;
            count += usize::from(std::mem::replace(&mut point.pairs[direction], pair) != pair);
        }
        for (change, &cell) in self.changes[start..].iter_mut().zip(&changed[..count]) {
            let point = &mut points[usize::from(cell)];
            let after = Shapes::from_le_bytes(point.pairs);
            let threats_before = std::mem::replace(
                &mut threats[usize::from(cell)],
                threats_of(threat_tables, after),
            );
            let before = std::mem::replace(&mut point.shapes, after);
            *change = Change { cell, before, after, threats_before };
        }
        self.move_starts.push((start, self.anywhere));
        self.change_count += count;
        self.gather_threats();
        self.key ^= stone_key(cell, mover);
        self.ply += 1;
        self.work += MOVE_WORK + self.near.len() as Work;
    }

    #[inline(always)]
    pub fn undo(&mut self) {
        let Some((start, anywhere)) = self.move_starts.pop() else { return };
        self.ply -= 1;
        let (cell, mover) = (self.changes[start].cell, self.mover());
        let (points, threats) = (&mut *self.points, &mut *self.threats);
        for change in self.changes[start..self.change_count].iter().rev() {
            let point = &mut points[usize::from(change.cell)];
            (point.shapes, point.pairs) = (change.before, change.before.to_le_bytes());
            threats[usize::from(change.cell)] = change.threats_before;
        }
        (self.change_count, self.anywhere) = (start, anywhere);
        self.points[usize::from(cell)].set_owner(None);
        self.add_to_patterns(cell, (1 + mover as Pattern).wrapping_neg());
        self.key ^= stone_key(cell, mover);
    }

    #[cold]
    fn bring_near(&mut self, cell: u16) {
        self.points[usize::from(cell)].was_taken = true;
        for link in self.geometry.links(cell) {
            let block = link.cell / BLOCK as u16;
            if let Err(place) = self.near.binary_search(&block) {
                self.near.insert(place, block);
            }
        }
    }

    #[inline(always)]
    fn block(&self, block: u16) -> &[Threats; BLOCK] {
        &self.threats.as_chunks().0[usize::from(block)]
    }

    #[inline(always)]
    fn gather_threats(&mut self) {
        let mut lanes = [0; BLOCK];
        for &block in &self.near {
            for (lane, threats) in lanes.iter_mut().zip(self.block(block)) {
                *lane |= threats;
            }
        }
        self.anywhere = lanes.into_iter().fold(0, |all, lane| all | lane);
    }

    #[inline(always)]
    fn add_to_patterns(&mut self, cell: u16, stone: Pattern) {
        let points = &mut *self.points;
        for link in self.geometry.links(cell) {
            let patterns =
                &mut points[usize::from(link.cell)].patterns[usize::from(link.direction & 3)];
            *patterns = patterns.wrapping_add(stone.wrapping_mul(link.digit));
        }
    }

    pub fn surface(&self) -> Surface {
        self.geometry.surface
    }

    #[inline(always)]
    pub fn ply(&self) -> u32 {
        self.ply
    }

    #[inline(always)]
    pub fn mover(&self) -> usize {
        (self.ply ^ self.parity) as usize % 2
    }

    #[inline(always)]
    pub fn key(&self) -> u64 {
        self.key
    }

    #[inline(always)]
    pub fn empty_count(&self) -> usize {
        (self.last_ply - self.ply) as usize
    }

    #[inline(always)]
    pub fn is_empty(&self, cell: u16) -> bool {
        self.points.get(usize::from(cell)).is_some_and(|point| point.owner.is_none())
    }

    pub fn empty_cells(&self) -> impl Iterator<Item = u16> {
        (0..).zip(&self.points).filter(|(_, point)| point.owner.is_none()).map(|(cell, _)| cell)
    }

    #[inline(always)]
    pub fn shapes(&self, cell: u16) -> Shapes {
        self.points[usize::from(cell)].shapes
    }

    #[inline(always)]
    pub fn threat(&self, seat: usize, cell: u16) -> Threat {
        Threat::of(self.threats[usize::from(cell)], seat)
    }

    #[inline(always)]
    pub fn is_among(&self, cell: u16, threats: Threats) -> bool {
        self.threats[usize::from(cell)] & threats != 0
    }

    /// Whether the seat to move may play on an empty cell.
    #[inline(always)]
    pub fn allows(&self, cell: u16) -> bool {
        !self.is_among(cell, Threat::Barred.only(self.mover())) || !self.is_foul(cell)
    }

    #[inline(never)]
    fn is_foul(&self, cell: u16) -> bool {
        let stone_at = |cell: u16| self.points[usize::from(cell)].owner;
        renju::foul(self.surface(), self.surface().cell(cell), stone_at).is_some()
    }

    /// The cells that only look forbidden to the seat to move.
    #[inline(always)]
    pub fn false_fouls(&self) -> impl Iterator<Item = u16> {
        self.cells(self.mover(), Threat::Barred).filter(|&cell| !self.is_foul(cell))
    }

    pub fn legal_cells(&self) -> impl Iterator<Item = u16> {
        self.empty_cells().filter(|&cell| self.allows(cell))
    }

    #[inline(always)]
    pub fn has_move(&self) -> bool {
        self.empty_count() > 0
            && (!self.has(self.mover(), Threat::Barred) || self.legal_cells().next().is_some())
    }

    #[inline(always)]
    pub fn has(&self, seat: usize, threat: Threat) -> bool {
        self.has_any(threat.only(seat))
    }

    #[inline(always)]
    pub fn has_any(&self, threats: Threats) -> bool {
        self.anywhere & threats != 0
    }

    #[inline(always)]
    pub fn cells(&self, seat: usize, threat: Threat) -> Selection<'_> {
        self.select(threat.only(seat))
    }

    /// The cells that have any of these threats.
    #[inline(always)]
    pub fn select(&self, threats: Threats) -> Selection<'_> {
        let blocks = if self.has_any(threats) { &*self.near } else { &[] };
        Selection { board: self, threats, blocks, first_cell: 0, found: 0 }
    }

    #[inline(always)]
    pub fn neighbours(&self, cell: u16) -> impl Iterator<Item = u16> {
        self.geometry.links(cell).iter().map(|link| link.cell)
    }

    /// Two different cells that would each make five once a seat had played on `cell`.
    /// On a twisted board, two fours can end in the same cell.
    #[inline(always)]
    pub fn fork_ends(&self, seat: usize, cell: u16) -> Option<[u16; 2]> {
        let mut ends = self.geometry.links(cell).iter().filter(|link| {
            self.is_among(link.cell, Threat::Four.or_more(seat) | Threat::Barred.only(seat)) && {
                let patterns = &self.points[usize::from(link.cell)].patterns;
                let pattern = patterns[usize::from(link.direction & 3)] + (link.digit << seat);
                read(self.shape_table, pattern) >> (4 * seat) & 15 == FIVE
            }
        });
        let first = ends.next()?.cell;
        Some([first, ends.find(|link| link.cell != first)?.cell])
    }

    /// How many moves have been played since loading.
    #[inline(always)]
    pub fn height(&self) -> usize {
        self.move_starts.len()
    }

    /// What one of those moves changed.
    #[inline(always)]
    pub fn changes(&self, height: usize) -> &[Change] {
        let end = self.move_starts.get(height + 1).map_or(self.change_count, |next| next.0);
        &self.changes[self.move_starts[height].0..end]
    }

    /// Whether the last move made five.
    #[inline(always)]
    pub fn is_won(&self) -> bool {
        self.move_starts.last().is_some_and(|&(start, _)| {
            let own = self.changes[start].before >> (4 * (1 - self.mover())) & 0x0F0F_0F0F;
            (own + 0x0101_0101) & 0x1010_1010 != 0
        })
    }
}

/// Some of a board's cells, in order. Unlike a chain of adapters, it is sure to be inlined into code
/// that is compiled for wider vectors.
pub(in crate::ai::specialist) struct Selection<'a> {
    board: &'a Board,
    threats: Threats,
    blocks: &'a [u16],
    first_cell: u16,
    found: u32,
}

impl Iterator for Selection<'_> {
    type Item = u16;

    #[inline(always)]
    fn next(&mut self) -> Option<u16> {
        while self.found == 0 {
            let &block = self.blocks.split_off_first()?;
            self.first_cell = block * BLOCK as u16;
            for (at, threats) in self.board.block(block).iter().enumerate() {
                self.found |= u32::from(threats & self.threats != 0) << at;
            }
        }
        let cell = self.first_cell + self.found.trailing_zeros() as u16;
        self.found &= self.found - 1;
        Some(cell)
    }
}

#[inline(always)]
fn threats_of(tables: [&ThreatTable; 2], shapes: Shapes) -> Threats {
    let of_seat = |seat: usize| {
        let own = shapes >> (4 * seat) & 0x0F0F_0F0F;
        tables[seat][usize::from((own | own >> 12) as u16)].only(seat)
    };
    of_seat(0) | of_seat(1)
}

#[inline(always)]
fn read(table: &ShapeTable, pattern: Pattern) -> u8 {
    table[(pattern as usize).min(table.len() - 1)]
}

#[inline(always)]
fn stone_key(cell: u16, seat: usize) -> u64 {
    scramble(u64::from(cell) << 1 | seat as u64)
}
