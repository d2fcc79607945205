//! A position, and what can be told of it without a search.

use super::frame::{Bits, Frame};
use crate::rules::Position;

/// What a position is worth to the mover: 0 for a draw, and for a win one more than the cells
/// that it leaves empty. Losses mirror wins.
pub(in crate::ai::specialist) type Worth = i32;

#[derive(Clone, Copy, Debug, Default)]
pub(in crate::ai::specialist) struct Node<B> {
    /// The mover's stones.
    pub own: B,
    pub taken: B,
    /// The empty cells that would give the mover a line, and the other seat.
    pub threats: B,
    pub dangers: B,
    pub empties: i32,
}

impl<B: Bits> Node<B> {
    pub fn new(frame: Frame<B>, own: B, taken: B) -> Self {
        let [threats, dangers] = [own, own ^ taken].map(|stones| frame.completing(stones) & !taken);
        Self { own, taken, threats, dangers, empties: frame.cell_count() - taken.count() }
    }

    pub fn of(frame: Frame<B>, position: &Position) -> Self {
        let (mut own, mut taken) = (B::NONE, B::NONE);
        for cell in position.rules().surface().cells() {
            let (bit, owner) =
                (frame.cell(cell.column().into(), cell.row().into()), position.owner(cell));
            taken = if owner.is_some() { taken | bit } else { taken };
            own = if owner == position.turn() { own | bit } else { own };
        }
        Self::new(frame, own, taken)
    }

    #[inline(always)]
    pub fn play(&self, frame: Frame<B>, cell: B) -> Self {
        let taken = self.taken | cell;
        Self {
            own: self.own ^ self.taken,
            taken,
            threats: self.dangers & !cell,
            dangers: frame.completing(self.own | cell) & !taken,
            empties: self.empties - 1,
        }
    }

    /// Different for each position: the mover's stones, under a marker in each column.
    #[inline(always)]
    pub fn key(&self, frame: Frame<B>) -> B {
        self.own | (self.taken + frame.bottom)
    }

    #[inline(always)]
    pub fn wins(&self, frame: Frame<B>) -> B {
        self.threats & frame.playable(self.taken)
    }

    /// The moves that don't let the other seat win at once.
    #[inline(always)]
    pub fn safe_moves(&self, frame: Frame<B>) -> B {
        let playable = frame.playable(self.taken);
        let blocks = playable & self.dangers;
        let moves = if !blocks.any() {
            playable
        } else if blocks == blocks.lowest() {
            blocks
        } else {
            B::NONE
        };
        moves & !self.dangers.down(1)
    }

    /// The least and the most that a mover who can't win at once gets, as far as a glance shows.
    #[inline(always)]
    pub fn bounds(&self, frame: Frame<B>) -> (Worth, Worth) {
        if !self.safe_moves(frame).any() {
            let loss = -(self.empties - 1).max(0);
            return (loss, loss);
        }
        (-(self.empties - 3).max(0), (self.empties - 2).max(0))
    }

    /// The most that the mover gets if the other seat only ever answers, or `None` if it may win.
    ///
    /// The empty cells of each column are paired from the top, and whenever the mover takes the
    /// lower cell of a pair, the other seat takes the upper. Cells left over at the bottom are
    /// paired with each other, so their number must be even. If it is odd, the other seat needs a
    /// threat on a lower cell: that column ends there, and is paired from there.
    #[inline(always)]
    pub fn against_pairing(&self, frame: Frame<B>) -> Option<Worth> {
        let playable = frame.playable(self.taken);
        let (mut uppers, dangers) = (frame.uppers, self.dangers & !playable);
        if self.empties % 2 == 1 {
            let odd = dangers & !uppers;
            if !odd.any() {
                return None;
            }
            uppers = uppers ^ frame.column(frame.column_of(odd));
        }
        let open = frame.up_to(dangers & uppers) & !self.taken;
        let answers = open & uppers & !playable;
        let (own, rival) = (self.own | open ^ answers, self.own ^ self.taken | answers);
        let (mut lines, mut rival_lines) = (frame.lines(own, 1), dangers & answers);
        for step in frame.sideways() {
            // A line can't be finished before a parallel one that lies under it.
            let under = frame.lines(rival, step);
            lines = lines | frame.lines(own, step) & frame.up_to(under);
            rival_lines = rival_lines | under;
        }
        (!lines.any()).then(|| if rival_lines.any() { open.count() - self.empties - 1 } else { 0 })
    }
}
