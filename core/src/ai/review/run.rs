//! Reviewing a game in passes, each from its last move to its first.
//!
//! With two seats, a move that was played is worth what the next position is. So each position
//! needs a search only of its other moves, and a proof carries back through the game.

use std::fmt;
use std::time::{Duration, Instant};

use super::note::Followed;
use super::{Grade, Note, Review};
use crate::ai::analysis::{
    Analyst, Finding, GUESSED_PLIES, PROVEN_PLIES, Rank, is_zero_sum, work_of,
};
use crate::ai::meter::{MILLI, Meter, Work};
use crate::ai::specialist::Specialist;
use crate::ai::specialist::analysis::Question;
use crate::ai::{Cancel, SearchError, Value};
use crate::rules::{Game, Move, Position};

const WORK_A_MOVE: Work = 75 * MILLI;
/// A long game gets less for each move.
const MOST_WORK_IN_ALL: Work = 20_000 * MILLI;
/// What a move may take on average where the solver can settle all of them.
const SOLVING_WORK_A_MOVE: Work = 1000 * MILLI;
const SOLVABLE_CELLS: usize = 42;
const SLICE: Work = 120 * MILLI;
/// What a step costs for each cell of the board, even if it searches nothing.
const STEP_WORK: Work = 300;

/// A position of the game, with what is known of it.
struct Step {
    position: Position,
    /// `None` in the last position.
    played: Option<Move>,
    /// Where the played move is searched by itself.
    weighed: Option<Followed>,
    /// The best move that was not played.
    other: Option<Followed>,
    /// Whether another search could change its note.
    is_open: bool,
}

/// The review of one game, which fills in and then improves with each call of [`Self::refine`].
///
/// ```
/// use winline::ai::{Cancel, ReviewRun};
/// use winline::rules::{Game, Preset};
///
/// let game = Game::new(Preset::TicTacToe).play_all(["a1", "b1"])?;
/// let review = ReviewRun::new(&game).finish(&Cancel::default())?;
/// let note = review.notes[1].as_ref().expect("a finished review has every note");
/// assert_eq!((note.verdict().as_str(), note.proven), ("b1 turns a draw into a loss.", true));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct ReviewRun {
    steps: Vec<Step>,
    notes: Vec<Option<Note>>,
    analyst: Analyst,
    is_solvable: bool,
    work_a_move: Work,
    work_in_all: Work,
    deadline: Option<Instant>,
    spent: Work,
    pass: u32,
    /// The budget of each search in this pass.
    search_work: Work,
    /// How many steps this pass has still to take.
    steps_left: usize,
}

impl ReviewRun {
    /// A review of the moves played, with about 80 ms of work for each and 20 s at most. Drop Four
    /// gets up to a second a move while some are not proven.
    pub fn new(game: &Game) -> Self {
        Self::of_last(game, usize::MAX)
    }

    /// A review of no more than this many of the last moves.
    pub(super) fn of_last(game: &Game, count: usize) -> Self {
        let (mut steps, mut played) = (Vec::new(), None);
        for game in
            std::iter::successors(Some(game.clone()), Game::undo).take(count.saturating_add(1))
        {
            let position = game.position().clone();
            steps.push(Step { position, played, weighed: None, other: None, is_open: true });
            played = game.last_move();
        }
        steps.reverse();
        let is_solvable = game.rules().cell_count() <= SOLVABLE_CELLS
            && matches!(Specialist::of(game.position()), Some(Specialist::Solver(_)));
        let moves = steps.len() - 1;
        let work_a_move = WORK_A_MOVE.min(MOST_WORK_IN_ALL / steps.len() as Work);
        let on_average = if is_solvable { SOLVING_WORK_A_MOVE } else { work_a_move };
        Self {
            notes: vec![None; moves],
            steps_left: steps.len(),
            steps,
            analyst: Analyst::default(),
            is_solvable,
            work_a_move,
            work_in_all: on_average * moves.max(1) as Work,
            deadline: None,
            spent: 0,
            pass: 0,
            search_work: 0,
        }
    }

    /// The same run with as much work for each move, on average, as a desktop core does in this
    /// time. Work is counted, so the review is the same on every device.
    pub fn with_effort(self, per_move: Duration) -> Self {
        let work_a_move = work_of(per_move);
        let work_in_all = work_a_move.saturating_mul(self.notes.len().max(1) as Work);
        // The solver's budget grows from pass to pass, and most moves need little of it.
        let work_a_move = if self.is_solvable { work_a_move.min(WORK_A_MOVE) } else { work_a_move };
        Self { work_a_move, work_in_all, ..self }
    }

    /// The same run with this much time for each move on average, counted from now. What the easy
    /// moves leave goes to the hard ones.
    pub fn with_time_limit(self, per_move: Duration) -> Self {
        let run = self.with_effort(per_move);
        Self { deadline: Instant::now().checked_add(Duration::from_nanos(run.work_in_all)), ..run }
    }

    /// Works for about a tenth of a second, or for one search if that is longer, and returns the
    /// review so far.
    pub fn refine(&mut self, cancel: &Cancel) -> Result<Review, SearchError> {
        let until = self.spent + SLICE;
        while !self.is_done() && self.spent < until {
            self.step(cancel)?;
        }
        Ok(self.review())
    }

    /// Refines until the run is done.
    pub fn finish(&mut self, cancel: &Cancel) -> Result<Review, SearchError> {
        while !self.is_done() {
            self.step(cancel)?;
        }
        Ok(self.review())
    }

    /// How much of the run has been done, from 0 to 1.
    pub fn progress(&self) -> f32 {
        let of_pass = 1.0 - self.steps_left as f32 / self.steps.len() as f32;
        match self.pass {
            _ if self.is_done() => 1.0,
            0 => 0.2 * of_pass,
            1 => 0.2 + 0.5 * of_pass,
            _ => 0.7 + 0.29 * (self.spent as f32 / self.work_in_all.max(1) as f32).min(1.0),
        }
    }

    /// Whether there is nothing more to refine.
    pub fn is_done(&self) -> bool {
        self.steps_left == 0
    }

    fn review(&self) -> Review {
        let last = &self.steps[self.notes.len()];
        let positions = self.steps.iter().map(|step| &step.position);
        Review::new(positions, self.notes.clone(), last.other.as_ref().map(|best| best.finding))
    }

    fn step(&mut self, cancel: &Cancel) -> Result<(), SearchError> {
        let index = self.steps_left - 1;
        let work = match self.pass {
            0 => Some(self.work_a_move / 6),
            _ if !self.is_due(index) || self.work_left(cancel) == 0 => None,
            _ => Some(self.search_work.min(self.work_left(cancel))),
        };
        if let Some(work) = work {
            self.search(index, work, cancel)?;
        }
        self.follow(index, cancel)?;
        if let Some(played) = self.played(index) {
            let step = &mut self.steps[index];
            let other = step.other.as_ref();
            let could_be_better = |other: &Followed| other.finding.ceiling > played.finding.floor;
            step.is_open = other
                .is_some_and(|other| could_be_better(other) && !other.finding.is_settled())
                || (step.weighed.is_some() && !played.finding.is_settled());
            self.notes[index] = Some(Note::new(&step.position, &played, other));
        } else {
            let step = &mut self.steps[index];
            step.is_open = step.other.as_ref().is_some_and(|best| !best.finding.is_settled());
        }
        self.spent += STEP_WORK * self.steps[index].position.rules().cell_count() as Work;
        self.steps_left = index;
        if index == 0 {
            self.plan_next_pass(cancel);
        }
        Ok(())
    }

    fn time_left(&self) -> Option<Duration> {
        self.deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()))
    }

    fn work_left(&self, cancel: &Cancel) -> Work {
        match self.time_left() {
            _ if cancel.says_stop() => 0,
            // The last pass still has to reach the first move.
            Some(left) => work_of(left).saturating_sub(self.work_in_all / 50),
            None => self.work_in_all.saturating_sub(self.spent),
        }
    }

    /// Whether a pass after the first searches a position. From the third on, they search only
    /// what the solver may settle, or the positions around a suspected mistake.
    fn is_due(&self, index: usize) -> bool {
        let is_suspect = |note: &Note| note.grade > Grade::Good && !note.proven;
        let mut around = self.notes.iter().take(index + 1).skip(index.saturating_sub(1)).flatten();
        self.steps[index].is_open && (self.pass <= 1 || self.is_solvable || around.any(is_suspect))
    }

    fn plan_next_pass(&mut self, cancel: &Cancel) {
        self.pass += 1;
        let due = (0..self.steps.len()).filter(|&index| self.is_due(index)).count() as Work;
        let (left, last) = (self.work_left(cancel), self.search_work);
        self.search_work = match self.pass {
            1 => self.work_a_move / 2,
            _ if self.is_solvable => last.saturating_mul(4),
            _ => last.saturating_mul(4).min(left / due.max(1) / 5 * 4),
        };
        if due > 0 && left > 0 && self.search_work > last.saturating_add(last / 4) {
            self.steps_left = self.steps.len();
        }
    }

    /// The move that was played at a step, as far as later steps have been reviewed.
    fn played(&self, index: usize) -> Option<Followed> {
        let step = &self.steps[index];
        let (play, mover) = (step.played?, step.position.turn()?);
        let after = &self.steps[index + 1];
        if let Some(finding) = Finding::decisive(play, mover, &after.position) {
            return Some(Followed { finding, moves: vec![play] });
        }
        if !is_zero_sum(&step.position) {
            return step.weighed.clone();
        }
        let (next, next_moves) = match self.notes.get(index + 1) {
            Some(note) => note.as_ref().map(|note| (note.finding, &note.best.moves))?,
            None => after.other.as_ref().map(|best| (best.finding, &best.moves))?,
        };
        let finding = next.reached_by(play, after.position.turn() == Some(mover));
        let length = match finding.value {
            Value::Proven { plies: Some(_), .. } => PROVEN_PLIES,
            _ => GUESSED_PLIES,
        };
        let moves = std::iter::once(play).chain(next_moves.iter().copied()).take(length).collect();
        Some(Followed { finding, moves })
    }

    fn search(&mut self, index: usize, work: Work, cancel: &Cancel) -> Result<(), SearchError> {
        // The first pass must leave time for every move.
        let parts = if self.pass == 0 { self.steps_left as u32 + 1 } else { 1 };
        let mut meter = Meter::new(cancel, work, self.time_left().map(|left| left / parts));
        let mut played = self.played(index).map(|played| played.finding);
        let (step, analyst) = (&self.steps[index], &mut self.analyst);
        let position = &step.position;

        let mut weighed = None;
        if let Some(play) = step.played.filter(|_| !is_zero_sum(position)) {
            weighed = Some(meter.with_part(3, |meter| analyst.weigh(position, play, meter)));
            played = weighed;
        }
        let to_beat = played.map_or(Rank::Loss, |played| played.floor);
        let question = Question { position, excluded: step.played.as_slice(), to_beat };
        let other = analyst.best_other(question, &mut meter);

        let was_cut_short = meter.is_interrupted() || (self.pass > 0 && work < self.search_work);
        meter.check_cancelled()?;
        let merged = |found: Option<Finding>, earlier: &Option<Followed>| {
            let finding = match (found?, earlier) {
                (found, Some(earlier)) if was_cut_short && !found.is_settled() => {
                    return Some(earlier.clone());
                }
                (found, Some(earlier)) => found.keeping_proofs(earlier.finding),
                (found, None) => found,
            };
            Some(Followed { finding, moves: Vec::new() })
        };
        let merged = (merged(weighed, &step.weighed), merged(other, &step.other));
        (self.steps[index].weighed, self.steps[index].other) = merged;
        self.spent += meter.spent();
        Ok(())
    }

    /// Finds the continuations that a step's note will show and that it still lacks.
    fn follow(&mut self, index: usize, cancel: &Cancel) -> Result<(), SearchError> {
        let played = self.played(index).map(|played| played.finding);
        let time_limit = self.time_left().map(|left| left / (self.steps_left as u32 + 1));
        let Step { position, weighed, other, .. } = &mut self.steps[index];
        let is_better = |other: &&mut Followed| {
            played.is_none_or(|played| played.or(other.finding).play != played.play)
        };
        for shown in weighed.iter_mut().chain(other.iter_mut().filter(is_better)) {
            if shown.moves.is_empty() {
                let work = match shown.finding.value {
                    Value::Proven { .. } => 2 * self.work_a_move,
                    Value::Estimate(_) if self.pass == 0 => self.work_a_move / 30,
                    Value::Estimate(_) => self.work_a_move / 6,
                };
                let mut meter = Meter::new(cancel, work, time_limit);
                let moves = self.analyst.continuation(position, shown.finding, &mut meter);
                meter.check_cancelled()?;
                shown.moves = moves;
                self.spent += meter.spent();
            }
        }
        Ok(())
    }
}

impl fmt::Debug for ReviewRun {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ReviewRun").field("progress", &self.progress()).finish_non_exhaustive()
    }
}
