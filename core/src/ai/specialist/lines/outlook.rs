//! What the threats on the board leave to the seat to move.

use super::board::{Board, Turn};
use super::shapes::Count;
use crate::ai::arena::{Action, bits};
use crate::ai::score::{self, Score};
use crate::ai::specialist::patterns::{MAX_REACH, Strip};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Outlook {
    /// The last move won.
    Lost,
    Drawn,
    /// This move wins, in so many plies.
    Wins(Action, u32),
    /// Every move loses, and none later than this one, in so many plies.
    Loses(Action, u32),
    Block(Action),
    /// One of these must be played in this turn, so it may as well come first.
    BlockEither([Action; 2]),
    /// A capture may spoil the threat too.
    BlockOrCapture(Action),
    Free,
}

impl Board {
    #[inline(always)]
    pub fn outlook(&self) -> Outlook {
        let Turn { mover, stones_left, anywhere, empty_count, .. } = self.now;
        if empty_count == 0 {
            return Outlook::Drawn;
        }
        if let (1.., cell) = self.winning_cells(mover) {
            return Outlook::Wins(cell, 1);
        }
        if stones_left > 1 && anywhere & Count::LackingOne.mask(mover) != 0 {
            let mut first = 0;
            self.visit(Count::LackingOne.mask(mover), |cell, _| first = cell);
            return Outlook::Wins(first, 2);
        }
        if self.stones > 1 {
            let threats = Count::Lines.mask(1 - mover) | Count::LackingOne.mask(1 - mover);
            return if anywhere & threats == 0 { Outlook::Free } else { self.against_two_stones() };
        }
        match self.winning_cells(1 - mover) {
            (0, _) => Outlook::Free,
            (_, cell) if anywhere & Count::Captures.mask(mover) != 0 => {
                Outlook::BlockOrCapture(cell)
            }
            (1, cell) => Outlook::Block(cell),
            (_, cell) => Outlook::Loses(cell, 2),
        }
    }

    /// The score, where the outlook settles it.
    #[inline(always)]
    pub fn settled_score(&self) -> Option<Score> {
        match self.now.outlook {
            Outlook::Lost => Some(-score::win_at(self.now.ply)),
            Outlook::Drawn => Some(0),
            Outlook::Wins(_, plies) => Some(score::win_at(self.now.ply + plies)),
            Outlook::Loses(_, plies) => Some(-score::win_at(self.now.ply + plies)),
            Outlook::Block(_)
            | Outlook::BlockEither(_)
            | Outlook::BlockOrCapture(_)
            | Outlook::Free => None,
        }
    }

    /// Lists the only moves that matter and returns true, unless the mover is free.
    #[inline(always)]
    pub fn urgent_moves(&self, mut list: impl FnMut(Action)) -> bool {
        match self.now.outlook {
            Outlook::Lost | Outlook::Drawn | Outlook::Free => return false,
            Outlook::Wins(cell, _) | Outlook::Loses(cell, _) | Outlook::Block(cell) => list(cell),
            Outlook::BlockEither(cells) => cells.into_iter().for_each(list),
            Outlook::BlockOrCapture(block) => {
                self.visit(Count::Captures.mask(self.now.mover), |cell, _| {
                    if cell != block {
                        list(cell);
                    }
                });
                list(block);
            }
        }
        true
    }

    /// On how many cells a seat's next mark would win, and one of them.
    #[inline(always)]
    fn winning_cells(&self, seat: usize) -> (u32, Action) {
        let (needed, mut found) = (self.now.pairs_needed[seat], (0, 0));
        let mut mask = Count::Lines.mask(seat);
        if Count::Captures.of(self.now.anywhere, seat) >= needed {
            mask |= Count::Captures.mask(seat);
        }
        self.visit(mask, |cell, tally| {
            if Count::Lines.of(tally, seat) > 0 || Count::Captures.of(tally, seat) >= needed {
                found = (found.0 + 1, cell);
            }
        });
        found
    }

    /// The other seat could fill a line in its next turn, so each such line needs a block now.
    fn against_two_stones(&self) -> Outlook {
        /// Three of them that share no cell already win, so more say nothing new.
        const KEPT: usize = 24;
        let (rival, stones_left) = (1 - self.now.mover, self.now.stones_left);
        let (mut threats, mut count) = ([[0; 2]; KEPT], 0);
        self.visit_threats(rival, |gaps| {
            if count < KEPT && !threats[..count].contains(&gaps) {
                (threats[count], count) = (gaps, count + 1);
            }
        });
        let threats = &threats[..count];
        let needs_one = self.now.anywhere & Count::Lines.mask(rival) != 0;
        let first = if needs_one { [self.winning_cells(rival).1; 2] } else { threats[0] };
        let is_enough = |block: Action| {
            let mut open = threats.iter().filter(|gaps| !gaps.contains(&block));
            let Some(next) = open.next() else { return true };
            stones_left > 1 && next.iter().any(|cell| open.clone().all(|gaps| gaps.contains(cell)))
        };
        match first.map(is_enough) {
            _ if needs_one => Outlook::Block(first[0]),
            [true, true] => Outlook::BlockEither(first),
            [true, false] => Outlook::Block(first[0]),
            [false, true] => Outlook::Block(first[1]),
            [false, false] => Outlook::Loses(first[0], stones_left + 2),
        }
    }

    /// Visits the empty cells of each line that lacks exactly two of a seat's marks.
    #[inline(always)]
    fn visit_threats(&self, seat: usize, mut visit: impl FnMut([Action; 2])) {
        let mask = Count::LackingOne.mask(seat);
        self.visit(mask, |cell, _| {
            for (direction, &id) in self.shape_ids(cell).iter().enumerate() {
                if self.shapes.tally(id) & mask == 0 {
                    continue;
                }
                let (mut cells, mut marks) = ([cell; 2 * MAX_REACH + 1], [0; 3]);
                let [behind, ahead] = self.geometry.sides(cell, direction);
                let places = (0..MAX_REACH).rev().zip(behind).chain((MAX_REACH + 1..).zip(ahead));
                for (place, link) in places {
                    cells[place] = link.cell;
                    marks[usize::from(self.views[usize::from(link.cell)].occupant)] |= 1 << place;
                }
                let strip = Strip { own: marks[1 + seat], rival: marks[2 - seat], empty: marks[0] };
                for gaps in strip.gaps(self.shapes.line).filter(|gaps| gaps.is_power_of_two()) {
                    let other = bits(gaps.into()).map(|place| cells[place]).sum::<Action>();
                    visit([cell.min(other), cell.max(other)]);
                }
            }
        });
    }
}
