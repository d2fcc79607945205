//! The mutable positions that searches play on.
//!
//! [`load`] picks one. Each fast arena says which setups it `takes`, with a pattern that has no
//! `..`, so a new option does not compile until each has answered for it. Whatever none of them
//! takes is searched through the plain rules, in the general arena.

mod general;
#[cfg(test)]
mod general_tests;
mod grid;
mod market;
#[cfg(test)]
mod tests;
pub(super) mod ultimate;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use self::general::GeneralArena;
use self::grid::GridArena;
use self::market::MarketArena;
use self::ultimate::UltimateArena;
use super::meter::{Meter, Stopped, Work};
use super::random::Random;
use super::score::{self, Score};
use crate::rules::lines::LineTable;
use crate::rules::{Move, Position, Rules, Seat, Seats, Setup};

/// A move, in its arena's own numbering.
pub(super) type Action = u16;

/// Each seat's share of first place.
pub(super) type Shares = [f32; Seat::MAX_COUNT];

/// A move with how promising it looks, which is at least 1.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ranked {
    pub action: Action,
    pub weight: u32,
}

/// What Monte Carlo search and self-play need of a game. Seats may move in any order.
///
/// Methods that find moves are called only while a seat is to move, and append to their list.
pub(super) trait Arena: Clone + Send + Sync {
    /// Whether nothing is hidden or left to chance, so that a search can prove a result.
    fn hides_nothing(&self) -> bool {
        true
    }

    /// Becomes `root` again. A game with hidden cards deals them afresh from those not yet seen.
    fn restart(&mut self, root: &Self, random: &mut Random);

    /// The seat to move, or `None` once the game is over.
    fn turn(&self) -> Option<Seat>;

    /// The seats that are not out; once the game is over, the winners.
    fn contenders(&self) -> Seats;

    /// The winners, if no way of playing on can change them.
    fn foregone(&self) -> Option<Seats>;

    /// The most moves that the game can still last. A foregone win lasts exactly this long.
    /// The general arena can only guess, so no proof may rest on this outside a [`Duel`].
    fn moves_left(&self) -> u32;

    /// Whether a move that was listed under one deal of the hidden cards is legal under this one.
    fn allows(&self, _action: Action) -> bool {
        true
    }

    fn play(&mut self, action: Action);

    /// A move that wins at once. A fast arena may see only those that win by making a line.
    fn winning_move(&mut self) -> Option<Action>;

    /// Lists the only moves worth playing and returns true, if threats leave few.
    /// No move that it leaves out is better than the best that it lists.
    fn urgent_moves(&mut self, moves: &mut Vec<Ranked>) -> bool;

    /// Lists up to `limit` legal moves, most promising first. Returns whether that is all of them.
    fn ranked_moves(&mut self, limit: usize, moves: &mut Vec<Ranked>) -> bool;

    /// A move for a playout, chosen by a cheap randomised heuristic.
    fn playout_move(&mut self, random: &mut Random) -> Action;

    /// An estimate of the result, for games too long to play out.
    fn estimate(&self) -> Shares {
        shares(self.contenders())
    }

    /// The work done since this was last asked.
    fn take_work(&mut self) -> Work;

    fn to_move(&self, action: Action) -> Move;

    fn to_action(&self, play: Move) -> Option<Action>;
}

/// What alpha-beta and the solver need besides: two seats, with nothing hidden. A seat may move
/// several times running, so a score changes sign only when [`Self::side`] changes.
pub(super) trait Duel: Arena {
    /// Whether [`Self::evaluate`] guides a search better than playing games out does.
    fn suits_alpha_beta(&self) -> bool;

    fn undo(&mut self);

    /// How many moves of the game have been played.
    fn ply(&self) -> u32;

    /// A hash of all that the rest of the game depends on.
    fn key(&self) -> u64;

    /// The static evaluation, for the seat to move.
    fn evaluate(&mut self) -> Score;

    /// The least and the most that the seat to move can get under perfect play.
    fn bounds(&self) -> (Score, Score);

    /// The only move worth playing when the other seat threatens to win with the next.
    fn forced_block(&mut self) -> Option<Action> {
        None
    }

    /// Whether a threat leaves only the urgent moves, in a game where those may be several.
    fn is_forced(&mut self) -> bool {
        false
    }

    /// Lists moves that may start a run of threats.
    fn forcing_moves(&mut self, _moves: &mut Vec<Ranked>) {}

    /// Whether the move changes nothing but the turn, so that the solver need try only one such
    /// move.
    fn is_idle(&self, _action: Action) -> bool {
        false
    }

    /// Like [`Self::is_idle`], in a game that ends once one seat has made that many more moves.
    fn is_idle_within(&self, _action: Action, _moves: u32) -> bool {
        false
    }

    /// False only if the seat can't win with that many more moves of its own.
    fn may_win_within(&self, _seat: Seat, _moves: u32) -> bool {
        true
    }

    /// Where no move is urgent, lists moves that include one with which the seat to move wins
    /// `within` that many of its own, if any does.
    fn attacking_moves(&mut self, _within: u32, moves: &mut Vec<Ranked>) {
        self.ranked_moves(usize::MAX, moves);
    }

    /// The seat to move, or that would be if the game were not over.
    fn side(&self) -> Seat {
        seat(self.ply() as usize % 2)
    }

    /// The score of a game that is over or foregone.
    fn settled_score(&self) -> Option<Score> {
        let (winners, end) = match self.turn() {
            None => (self.contenders(), self.ply()),
            Some(_) => (self.foregone()?, self.ply() + self.moves_left()),
        };
        Some(match winners.len() {
            1 if winners.contains(self.side()) => score::win_at(end),
            1 => -score::win_at(end),
            _ => 0,
        })
    }
}

/// Something to do with an arena, whichever game it holds.
pub(super) trait ArenaJob: Sized {
    type Output;

    fn run<A: Arena>(self, arena: A, meter: &mut Meter) -> Self::Output;

    fn run_duel<D: Duel>(self, duel: D, meter: &mut Meter) -> Self::Output {
        self.run(duel, meter)
    }
}

/// Runs a job on the arena of a position. Only the largest boards can be stopped while loading.
pub(super) fn load<J: ArenaJob>(
    position: &Position,
    meter: &mut Meter,
    job: J,
) -> Result<J::Output, Stopped> {
    let lines = wait_for_lines(position, meter)?;
    load_on(position, &lines, meter, job)
}

/// As [`load`], where a grid has only these lines.
pub(super) fn load_on<J: ArenaJob>(
    position: &Position,
    lines: &LineTable,
    meter: &mut Meter,
    job: J,
) -> Result<J::Output, Stopped> {
    Ok(match (position.rules().setup(), position.market()) {
        (Setup::Grid(setup), _) if GridArena::takes(setup) => {
            let grid = GridArena::new(position, setup, lines, meter)?;
            if GridArena::is_duel(setup) { job.run_duel(grid, meter) } else { job.run(grid, meter) }
        }
        (Setup::Ultimate(setup), _) if UltimateArena::takes(setup) => {
            job.run_duel(UltimateArena::new(position), meter)
        }
        (Setup::Market(setup), Some(cards)) if MarketArena::takes(setup) => {
            job.run(MarketArena::new(position, cards), meter)
        }
        (Setup::Grid(_) | Setup::Ultimate(_) | Setup::Market(_), _) => {
            job.run(GeneralArena::new(position), meter)
        }
    })
}

/// A large table of lines may not have been built yet. Building it can't be interrupted, so
/// another thread does that, and finishes it even if this one gives up.
pub(super) fn wait_for_lines(
    position: &Position,
    meter: &Meter,
) -> Result<Arc<LineTable>, Stopped> {
    /// On an empty board any move will do, so little is lost by giving up.
    const LARGE_AT_START: usize = 400_000;
    /// Later there may be a threat to answer, which is worth a few milliseconds of lateness.
    const LARGE_IN_PLAY: usize = 4_000_000;
    /// One at a time, so that tables nobody waits for can't pile up.
    static IS_BUILDING: AtomicBool = AtomicBool::new(false);

    let rules: Rules = position.rules().clone();
    let is_empty = position.moves_played() == 0 && position.start().is_none();
    let large = if is_empty { LARGE_AT_START } else { LARGE_IN_PLAY };
    if !rules.must_build_lines_over(large) {
        return Ok(rules.lines());
    }
    let wait_until = |is_ready: &dyn Fn() -> bool| {
        while !is_ready() {
            if meter.is_interrupted() {
                return Err(Stopped);
            }
            thread::sleep(Duration::from_micros(200));
        }
        Ok(())
    };
    let release = || IS_BUILDING.store(false, Ordering::Relaxed);
    wait_until(&|| !IS_BUILDING.swap(true, Ordering::Relaxed))?;
    let build = move || {
        let lines = rules.lines();
        release();
        lines
    };
    let Ok(builder) = thread::Builder::new().spawn(build) else {
        release();
        return Ok(position.rules().lines());
    };
    wait_until(&|| builder.is_finished())?;
    Ok(builder.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
}

pub(super) fn shares(winners: Seats) -> Shares {
    let share = 1.0 / winners.len() as f32;
    std::array::from_fn(|index| if winners.contains(seat(index)) { share } else { 0.0 })
}

#[inline]
fn seat(index: usize) -> Seat {
    Seat::new(index).unwrap_or(Seat::FIRST)
}

/// Sorts the moves from `start` on, and keeps the best `limit`. Returns whether all were kept.
fn keep_best(moves: &mut Vec<Ranked>, start: usize, limit: usize) -> bool {
    let order = |ranked: &Ranked| u64::from(!ranked.weight) << 16 | u64::from(ranked.action);
    let is_complete = moves.len() - start <= limit;
    if !is_complete {
        moves[start..].select_nth_unstable_by_key(limit, order);
        moves.truncate(start + limit);
    }
    moves[start..].sort_unstable_by_key(order);
    is_complete
}

/// The places of a word's set bits, lowest first.
#[inline]
pub(super) fn bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        lowest
    })
}
