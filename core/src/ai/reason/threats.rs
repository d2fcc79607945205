//! What a seat of a grid game could do if it were its turn.

use super::Played;
use crate::rules::{Cell, Position, Seat};

/// No more than this many candidates are played out, which bounds the time on any board.
const MAX_TRIED: usize = 48;

/// A line that holds no marks but one seat's, or the marks that a capture would take.
#[derive(Clone, Debug)]
pub(super) struct Chance {
    pub cells: Vec<Cell>,
    /// The empty cells to play on, lowest first.
    pub gaps: Vec<Cell>,
}

/// A move that would make two threats to win.
pub(super) struct Fork {
    pub cell: Cell,
    pub threats: [Chance; 2],
}

/// One seat's view of a position, as if it were to move.
pub(super) struct Prospects {
    position: Position,
    seat: Seat,
    /// The lines that one mark more than a turn's would complete, those that lack fewest first.
    lines: Vec<Chance>,
}

impl Prospects {
    /// A seat that is not to move gets a whole turn.
    pub fn of(position: &Position, seat: Seat) -> Self {
        Self::of_mover(
            if position.turn() == Some(seat) { position.clone() } else { position.passed_to(seat) },
            seat,
        )
    }

    /// The seat gets a whole turn, even if it is in the middle of one.
    pub fn next_turn(position: &Position, seat: Seat) -> Self {
        Self::of_mover(position.passed_to(seat), seat)
    }

    fn of_mover(position: Position, seat: Seat) -> Self {
        let (surface, table) = (position.rules().surface(), position.rules().lines());
        let owners: Vec<Option<Seat>> = surface.cells().map(|cell| position.owner(cell)).collect();
        let owner = |&index: &u16| owners[usize::from(index)];
        let most_gaps = position.stones_left() as usize + 1;
        let mut lines = Vec::new();
        for own in (0..owners.len() as u16).filter(|index| owner(index) == Some(seat)) {
            for cells in table.through(own).iter().map(|&line| table.cells(line)) {
                // Each line is met at its first mark.
                let mut marks = cells.iter().filter(|index| owner(index).is_some());
                if marks.next() == Some(&own)
                    && marks.all(|index| owner(index) == Some(seat))
                    && cells.iter().filter(|index| owner(index).is_none()).count() <= most_gaps
                {
                    let cells = cells.iter().map(|&index| surface.cell(index)).collect();
                    lines.extend(Chance::in_line(&position, seat, cells));
                }
            }
        }
        lines.sort_by_key(|line| line.gaps.len());
        Self { position, seat, lines }
    }

    /// The lines that lack only one mark, whether or not it can be played.
    pub fn nearly_full(&self) -> impl Iterator<Item = &Chance> {
        self.lines.iter().take_while(|line| line.gaps.len() == 1)
    }

    /// The ways to win in this turn, by a line or by a capture.
    pub fn wins(&self) -> Vec<Chance> {
        let stones = self.position.stones_left() as usize;
        let lines = self.lines.iter().take_while(|line| line.gaps.len() <= stones);
        let tried = lines.take(MAX_TRIED).cloned().chain(self.captures());
        tried.filter(|chance| self.wins_on(&chance.gaps)).collect()
    }

    /// Whether the seat can play on these cells in this turn, and wins with the last.
    pub fn wins_on(&self, gaps: &[Cell]) -> bool {
        let mut position = self.position.clone();
        for &gap in gaps {
            match position.play(gap.into()) {
                Ok(after) if position.turn() == Some(self.seat) => position = after,
                _ => return false,
            }
        }
        position.winners() == Some(self.seat.into())
    }

    pub fn captures(&self) -> Vec<Chance> {
        if self.position.captured().is_none() {
            return Vec::new();
        }
        let capture = |cell| Chance { cells: self.position.captured_by(cell), gaps: vec![cell] };
        let cells = self.position.rules().surface().cells();
        cells.map(capture).filter(|capture| !capture.cells.is_empty()).collect()
    }

    /// The move on a cell, if it would complete a line.
    pub fn scoring_on(&self, cell: Cell) -> Option<Played<'_>> {
        Played::new(&self.position, cell.into()).filter(|played| played.points_scored() > 0)
    }

    /// The moves that would complete a line.
    pub fn scoring_moves(&self) -> impl Iterator<Item = Played<'_>> {
        let mut gaps: Vec<Cell> = self.nearly_full().map(|line| line.gaps[0]).collect();
        gaps.sort_unstable();
        gaps.dedup();
        gaps.into_iter().take(MAX_TRIED).filter_map(|gap| self.scoring_on(gap))
    }

    /// The moves that would make two threats, where a turn is one mark and there are none yet.
    pub fn forks(&self) -> Vec<Fork> {
        if self.position.stones_left() > 1 || !self.wins().is_empty() {
            return Vec::new();
        }
        let mut gaps: Vec<Cell> = self.lines.iter().flat_map(|line| line.gaps.clone()).collect();
        gaps.sort_unstable();
        let shared = gaps.chunk_by(Cell::eq).filter(|same| same.len() > 1).map(|same| same[0]);
        shared.take(MAX_TRIED).filter_map(|cell| self.fork_on(cell)).collect()
    }

    pub fn fork_on(&self, cell: Cell) -> Option<Fork> {
        let (seat, after) = (self.seat, self.position.play(cell.into()).ok()?);
        after.turn()?;
        let through = self.lines.iter().filter(|line| line.gaps.contains(&cell));
        let lines = through.filter_map(|line| Chance::in_line(&after, seat, line.cells.clone()));
        let then = Self { lines: lines.collect(), position: after.passed_to(seat), seat };
        Some(Fork { cell, threats: two_apart(&then.wins())? })
    }
}

impl Chance {
    fn in_line(position: &Position, seat: Seat, cells: Vec<Cell>) -> Option<Self> {
        let mut gaps = cells.clone();
        gaps.retain(|&cell| position.owner(cell) != Some(seat));
        gaps.sort_by_key(|gap| (gap.layer(), gap.row()));
        (!gaps.is_empty()).then_some(Self { cells, gaps })
    }
}

impl Fork {
    /// The cell on which a pair is taken is not among those of its chance, so the gaps are added.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        let threats = self.threats.iter();
        threats
            .flat_map(|threat| threat.cells.iter().chain(&threat.gaps).copied())
            .chain([self.cell])
    }
}

/// Two threats that no one mark can block.
pub(super) fn two_apart(threats: &[Chance]) -> Option<[Chance; 2]> {
    threats.iter().find_map(|first| {
        let is_apart = |other: &&Chance| other.gaps.iter().all(|gap| !first.gaps.contains(gap));
        let mut two = [first.clone(), threats.iter().find(is_apart)?.clone()];
        two.sort_by_key(|threat| threat.gaps[0]);
        Some(two)
    })
}
