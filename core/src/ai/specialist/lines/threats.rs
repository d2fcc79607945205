//! Wins in which the other seat never has a free move.

use super::board::Board;
use super::outlook::Outlook;
use super::shapes::{Count, Tally};
use crate::ai::arena::Action;
use crate::ai::meter::{Meter, Stopped};
use crate::ai::score::{INFINITE, Score};
use crate::ai::specialist::processor::vectorised;

pub(super) struct Attack<'a> {
    pub board: &'a mut Board,
    pub meter: &'a mut Meter,
    /// The moves of every node on the current path.
    pub moves: &'a mut Vec<Action>,
}

impl Attack<'_> {
    /// The score of a win with no more than so many threats. After the first, each must be in line
    /// with the `last`.
    pub fn win(&mut self, threats: u32, last: Option<Action>) -> Result<Option<Score>, Stopped> {
        if let Some(score) = self.board.settled_score() {
            return Ok((score > 0).then_some(score));
        }
        if threats == 0 {
            return Ok(None);
        }
        let start = self.moves.len();
        if !self.board.urgent_moves(|cell| self.moves.push(cell)) {
            self.list_threats(last);
        }
        let mut win = Ok(None);
        for index in start..self.moves.len() {
            let cell = self.moves[index];
            win = self.after(cell, |this| this.against_every_defence(threats - 1, cell));
            if !matches!(win, Ok(None)) {
                break;
            }
        }
        self.moves.truncate(start);
        win
    }

    /// The threats that come with a second one, or that prepare it.
    fn list_threats(&mut self, last: Option<Action>) {
        let (board, mover, start) = (&*self.board, self.board.now.mover, self.moves.len());
        let needs_one_pair = board.now.pairs_needed[mover] == 1;
        let strength = |tally: Tally| {
            let count = |count: Count| count.of(tally, mover);
            let on_pairs = if needs_one_pair { count(Count::CaptureThreats) } else { 0 };
            let threats = count(Count::LackingOne) + on_pairs;
            if threats == 0 {
                0
            } else {
                4 * threats + count(Count::LackingTwo) + count(Count::Captures)
            }
        };
        let mut add = |cell, tally| {
            if strength(tally) > 4 {
                self.moves.push(cell);
            }
        };
        let mut mask = Count::LackingOne.mask(mover);
        if needs_one_pair {
            mask |= Count::CaptureThreats.mask(mover);
        }
        match last {
            Some(last) => {
                let cells = board.geometry.links(last).iter().map(|link| link.cell);
                cells
                    .filter(|&it| board.tally(it) & mask != 0)
                    .for_each(|it| add(it, board.tally(it)));
            }
            None => board.visit(mask, add),
        }
        self.moves[start..].sort_unstable_by_key(|&cell| (!strength(board.tally(cell)), cell));
    }

    /// The attacker's score against the defence that lasts longest, if every defence fails.
    fn against_every_defence(
        &mut self,
        threats: u32,
        last: Action,
    ) -> Result<Option<Score>, Stopped> {
        if let Some(score) = self.board.settled_score() {
            return Ok((score < 0).then_some(-score));
        }
        if self.board.now.outlook == Outlook::Free {
            return Ok(None);
        }
        let start = self.moves.len();
        self.board.urgent_moves(|cell| self.moves.push(cell));
        let slowest = (start..self.moves.len()).try_fold(INFINITE, |slowest, index| {
            match self.after(self.moves[index], |this| this.win(threats, Some(last))) {
                Ok(Some(score)) => Ok(slowest.min(score)),
                escape => Err(escape),
            }
        });
        self.moves.truncate(start);
        slowest.map_or_else(|escape| escape, |score| Ok(Some(score)))
    }

    fn after<T>(
        &mut self,
        cell: Action,
        then: impl FnOnce(&mut Self) -> Result<T, Stopped>,
    ) -> Result<T, Stopped> {
        self.meter.visit(std::mem::take(&mut self.board.work))?;
        vectorised(
            #[inline(always)]
            || {
                self.board.play(cell);
                let result = then(self);
                self.board.undo();
                result
            },
        )
    }
}
