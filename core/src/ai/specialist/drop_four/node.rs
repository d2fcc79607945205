//! A position as bitboards, and the bounds that need no search.

use super::bits::Bits;
use super::layout::Layout;
use crate::rules::Position;

/// A position's score for the mover: 0 for a draw, and for a win one more than the cells that it
/// leaves empty. Losses mirror wins.
pub(in crate::ai::specialist) type SolverScore = i32;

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
    pub fn new(layout: Layout<B>, own: B, taken: B) -> Self {
        let [threats, dangers] =
            [own, own ^ taken].map(|stones| layout.completing(stones) & !taken);
        Self { own, taken, threats, dangers, empties: layout.cell_count() - taken.count() }
    }

    pub fn of(layout: Layout<B>, position: &Position) -> Self {
        let (mut own, mut taken) = (B::NONE, B::NONE);
        let surface = position.rules().surface();
        for cell in surface.cells() {
            let (bit, owner) = (layout.bit(surface, cell), position.owner(cell));
            taken = if owner.is_some() { taken | bit } else { taken };
            own = if owner == position.turn() { own | bit } else { own };
        }
        Self::new(layout, own, taken)
    }

    #[inline(always)]
    pub fn play(&self, layout: Layout<B>, cell: B) -> Self {
        let taken = self.taken | cell;
        Self {
            own: self.own ^ self.taken,
            taken,
            threats: self.dangers & !cell,
            dangers: layout.completing(self.own | cell) & !taken,
            empties: self.empties - 1,
        }
    }

    /// A unique key: the mover's stones, with a marker bit on top of each column.
    #[inline(always)]
    pub fn key(&self, layout: Layout<B>) -> B {
        self.own | (self.taken + layout.bottom)
    }

    #[inline(always)]
    pub fn wins(&self, layout: Layout<B>) -> B {
        self.threats & layout.playable(self.taken)
    }

    /// The cells that fall to the mover if all the other columns are filled first.
    #[inline(always)]
    pub fn movers_parity(&self, layout: Layout<B>) -> B {
        if self.empties % 2 == 0 { !layout.uppers } else { layout.uppers }
    }

    /// The moves that don't let the other seat win at once.
    #[inline(always)]
    pub fn safe_moves(&self, layout: Layout<B>) -> B {
        let playable = layout.playable(self.taken);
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

    /// Lower and upper bounds for a mover who can't win at once, found without search.
    #[inline(always)]
    pub fn bounds(&self, layout: Layout<B>) -> (SolverScore, SolverScore) {
        if !self.safe_moves(layout).any() {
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
    pub fn against_pairing(&self, layout: Layout<B>) -> Option<SolverScore> {
        let playable = layout.playable(self.taken);
        let (mut uppers, dangers) = (layout.uppers, self.dangers & !playable);
        if self.empties % 2 == 1 {
            let odd = dangers & !uppers;
            if !odd.any() {
                return None;
            }
            uppers = uppers ^ layout.column(layout.column_of(odd));
        }
        let open = layout.up_to(dangers & uppers) & !self.taken;
        let answers = open & uppers & !playable;
        let (own, rival) = (self.own | open ^ answers, self.own ^ self.taken | answers);
        let (mut lines, mut rival_lines) = (layout.lines(own, 1), dangers & answers);
        for step in layout.sideways {
            // A line can't be finished before a parallel one that lies under it.
            let under = layout.lines(rival, step);
            lines = lines | layout.lines(own, step) & layout.up_to(under);
            rival_lines = rival_lines | under;
        }
        if lines.any() || layout.has_listed_line(own) {
            return None;
        }
        let is_lost = rival_lines.any() || layout.has_listed_line(rival);
        Some(if is_lost { open.count() - self.empties - 1 } else { 0 })
    }
}
