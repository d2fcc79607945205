//! Fives, forks and their defences, and wins by continuous fours (VCF).

use std::cmp::Reverse;

use super::board::Board;
use super::shapes::{Threat, Threats};
use crate::ai::arena::Action;
use crate::ai::meter::{Meter, Stopped};
use crate::ai::score::{self, Score};
use crate::ai::specialist::processor::vectorised;

const MAX_FOURS: u32 = 8;

/// A winning move, with its score.
pub(super) type Win = (Action, Score);

impl Board {
    /// A cell that gives a seat two ways to make five, and those two.
    #[inline(always)]
    pub fn fork(&self, seat: usize) -> Option<[Action; 3]> {
        for cell in self.cells(seat, Threat::Fork) {
            if let Some([one, other]) = self.fork_ends(seat, cell) {
                return Some([cell, one, other]);
            }
        }
        None
    }

    #[inline(always)]
    pub fn five(&self, seat: usize) -> Option<Action> {
        self.cells(seat, Threat::Five).next()
    }

    #[inline(always)]
    pub fn has_two_fives(&self, seat: usize) -> bool {
        let mut fives = self.cells(seat, Threat::Five);
        fives.next().is_some() && fives.next().is_some()
    }

    /// The mover's fours that lead to others. A plain one could win too, by ending on a cell that
    /// Black may not play.
    #[inline(always)]
    fn promising_fours(&self) -> Threats {
        let may_trap = self.has(1 - self.mover(), Threat::Barred);
        if may_trap { Threat::Four } else { Threat::FourAndClosedThree }.or_more(self.mover())
    }

    /// The mover's five, or else its fork if it has no five to block.
    #[inline(always)]
    pub fn plain_win(&self) -> Option<Win> {
        match self.five(self.mover()) {
            Some(cell) => Some((cell, score::win_at(self.ply() + 1))),
            None if self.has(1 - self.mover(), Threat::Five) => None,
            None => Some((self.fork(self.mover())?[0], score::win_at(self.ply() + 3))),
        }
    }

    /// If the other seat has a fork, lists what stops all its forks or puts them off with a four.
    #[inline(always)]
    pub fn defences(&self, mut list: impl FnMut(Action)) -> bool {
        let (mover, rival) = (self.mover(), 1 - self.mover());
        let Some(first) = self.fork(rival) else { return false };
        let mut stops = first.map(Some);
        for fork in self.cells(rival, Threat::Fork) {
            if fork != first[0]
                && let Some(ends) = self.fork_ends(rival, fork)
            {
                stops = stops.map(|stop| stop.filter(|cell| *cell == fork || ends.contains(cell)));
            }
        }
        // With no way to stop them all, a seat still has to move.
        stops[0] = stops[0].or((stops == [None; 3]).then_some(first[0]));
        let mut is_empty = true;
        let mut add = |cell| {
            is_empty = false;
            list(cell);
        };
        let is_plain = |threat| threat < Threat::Four && threat != Threat::Barred;
        let stops = stops.into_iter().flatten();
        stops.filter(|&cell| is_plain(self.threat(mover, cell))).for_each(&mut add);
        for cell in self.select(Threat::Four.or_more(mover)) {
            add(cell);
        }
        if self.has(mover, Threat::Barred) {
            self.false_fouls().for_each(&mut add);
            if is_empty {
                self.legal_cells().take(1).for_each(list);
            }
        }
        true
    }
}

/// The score of a win by continuous fours, if a shallow search finds one.
#[inline(always)]
pub(super) fn win_by_fours(
    board: &mut Board,
    moves: &mut Vec<Action>,
    meter: &mut Meter,
) -> Result<Option<Score>, Stopped> {
    if !board.has_any(board.promising_fours()) {
        return Ok(None);
    }
    Attack { board, meter, moves }.attack(MAX_FOURS, None)
}

struct Attack<'a> {
    board: &'a mut Board,
    meter: &'a mut Meter,
    /// The moves of every node on the current path.
    moves: &'a mut Vec<Action>,
}

impl Attack<'_> {
    /// After the first, each four must be in line with the `last`.
    fn attack(&mut self, fours: u32, last: Option<Action>) -> Result<Option<Score>, Stopped> {
        vectorised(
            #[inline(always)]
            || {
                let start = self.moves.len();
                let win = self.try_fours(fours, last);
                self.moves.truncate(start);
                win
            },
        )
    }

    #[inline(always)]
    fn try_fours(&mut self, fours: u32, last: Option<Action>) -> Result<Option<Score>, Stopped> {
        self.meter.visit(std::mem::take(&mut self.board.work))?;
        if let Some((_, score)) = self.board.plain_win() {
            return Ok(Some(score));
        }
        let start = self.moves.len();
        if fours > 0 {
            self.list_fours(last);
        }
        for index in start..self.moves.len() {
            let cell = self.moves[index];
            self.board.play(cell);
            let win = self.against_the_block(fours - 1, cell);
            self.board.undo();
            if !matches!(win, Ok(None)) {
                return win;
            }
        }
        Ok(None)
    }

    #[inline(always)]
    fn list_fours(&mut self, last: Option<Action>) {
        let (board, mover, start) = (&*self.board, self.board.mover(), self.moves.len());
        let promising = board.promising_fours();
        match (board.five(1 - mover), last) {
            (Some(block), _) => {
                self.moves
                    .extend(board.is_among(block, Threat::Four.or_more(mover)).then_some(block));
            }
            _ if !board.has_any(promising) => {}
            (None, Some(last)) => {
                self.moves
                    .extend(board.neighbours(last).filter(|&it| board.is_among(it, promising)));
            }
            (None, None) => {
                for cell in board.select(promising) {
                    self.moves.push(cell);
                }
            }
        }
        self.moves[start..]
            .sort_unstable_by_key(|&cell| Reverse((board.threat(mover, cell), cell)));
    }

    #[inline(always)]
    fn against_the_block(&mut self, fours: u32, last: Action) -> Result<Option<Score>, Stopped> {
        let (attacker, board) = (1 - self.board.mover(), &mut *self.board);
        let Some(block) = board.five(attacker) else { return Ok(None) };
        if board.has(board.mover(), Threat::Five) || !board.has_move() {
            return Ok(None);
        }
        if board.has_two_fives(attacker) || !board.allows(block) {
            return Ok(Some(score::win_at(board.ply() + 2)));
        }
        board.play(block);
        let win = self.attack(fours, Some(last));
        self.board.undo();
        win
    }
}
