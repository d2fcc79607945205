//! The budget of a search: work, time, and the handle that cancels it.

use std::time::{Duration, Instant};

use super::{Cancel, SearchError};

/// Counted operations, each weighted so that a unit is about a nanosecond on a desktop core.
/// It is the same on every device, which time is not.
pub(super) type Work = u64;

/// The work of about a millisecond.
pub(super) const MILLI: Work = 1_000_000;
pub(super) const UNLIMITED: Work = Work::MAX;

/// The work between checks of the clock and the cancel handle.
const CHECK_EVERY: Work = MILLI / 20;

/// No position costs less, which tells how soon a limit on nodes could be reached.
const LEAST_NODE_WORK: Work = 16;

/// The budget has run out, or the search was cancelled.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stopped;

#[derive(Clone)]
pub(super) struct Meter {
    cancel: Cancel,
    /// Stops a helper thread once the main one has its answer.
    main_is_done: Cancel,
    deadline: Option<Instant>,
    keeps_table: bool,
    allowance: Work,
    spent: Work,
    next_check: Work,
    pub nodes: u64,
    max_nodes: u64,
}

impl Meter {
    pub fn new(cancel: &Cancel, allowance: Work, time_limit: Option<Duration>) -> Self {
        // Unwinding, joining threads and freeing tables come after the deadline.
        let with_margin = |limit: Duration| limit - (limit / 16).min(Duration::from_millis(15));
        Self {
            cancel: cancel.clone(),
            main_is_done: Cancel::default(),
            deadline: time_limit.and_then(|limit| Instant::now().checked_add(with_margin(limit))),
            keeps_table: time_limit.is_some(),
            allowance,
            spent: 0,
            next_check: 0,
            nodes: 0,
            max_nodes: u64::MAX,
        }
    }

    /// The same meter, which also stops once this thread has visited that many positions.
    pub fn with_max_nodes(self, max_nodes: u64) -> Self {
        Self { max_nodes, ..self }
    }

    /// The same meter, for a search that may keep its table even without a time limit.
    pub fn keeping_table(self, keeps_table: bool) -> Self {
        Self { keeps_table: self.keeps_table || keeps_table, ..self }
    }

    /// Whether the search may start from an earlier one's table, and leave its own for the next.
    pub fn keeps_table(&self) -> bool {
        self.keeps_table
    }

    #[inline]
    pub fn charge(&mut self, work: Work) -> Result<(), Stopped> {
        self.spent += work;
        if self.spent < self.next_check { Ok(()) } else { self.check() }
    }

    /// Counts a position visited, and what it cost.
    #[inline]
    pub fn visit(&mut self, work: Work) -> Result<(), Stopped> {
        self.nodes += 1;
        self.charge(work)
    }

    pub fn check(&mut self) -> Result<(), Stopped> {
        if self.spent >= self.allowance || self.nodes >= self.max_nodes || self.is_interrupted() {
            self.next_check = 0;
            return Err(Stopped);
        }
        let until_max_nodes = (self.max_nodes - self.nodes).saturating_mul(LEAST_NODE_WORK);
        self.next_check = (self.spent + CHECK_EVERY.min(until_max_nodes)).min(self.allowance);
        Ok(())
    }

    /// Whether something other than the work done says to stop.
    pub fn is_interrupted(&self) -> bool {
        self.cancel.says_stop()
            || self.main_is_done.is_cancelled()
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }

    pub fn check_cancelled(&self) -> Result<(), SearchError> {
        if self.cancel.is_cancelled() { Err(SearchError::Cancelled) } else { Ok(()) }
    }

    pub fn is_timed(&self) -> bool {
        self.deadline.is_some()
    }

    pub fn spent(&self) -> Work {
        self.spent
    }

    /// Roughly how much work is left, for sizing tables.
    pub fn work_left(&self) -> Work {
        let by_time = self.time_left().map_or(UNLIMITED, |left| left.as_micros() as Work);
        let by_nodes = self.max_nodes.saturating_sub(self.nodes).saturating_mul(MILLI / 1000);
        self.allowance
            .saturating_sub(self.spent)
            .min(by_time.saturating_mul(MILLI / 1000))
            .min(by_nodes)
    }

    /// Runs a step on one part in `parts` of the work, time and nodes that are left.
    pub fn with_part<T>(&mut self, parts: u32, step: impl FnOnce(&mut Self) -> T) -> T {
        self.with_fraction(1, parts, step)
    }

    /// The same on so many percent.
    pub fn with_share<T>(&mut self, percent: u32, step: impl FnOnce(&mut Self) -> T) -> T {
        self.with_fraction(percent, 100, step)
    }

    fn with_fraction<T>(&mut self, taken: u32, parts: u32, step: impl FnOnce(&mut Self) -> T) -> T {
        let part = |whole: u64| whole / u64::from(parts) * u64::from(taken);
        let work = part(self.allowance.saturating_sub(self.spent));
        let deadline = self.time_left().map(|left| Instant::now() + left / parts * taken);
        let max_nodes = self.max_nodes;
        self.max_nodes = self.nodes + part(max_nodes.saturating_sub(self.nodes));
        let result = self.with_limits(self.spent + work, deadline, step);
        self.max_nodes = max_nodes;
        result
    }

    /// Runs a step on no more than this much of the work that is left.
    pub fn with_work<T>(&mut self, work: Work, step: impl FnOnce(&mut Self) -> T) -> T {
        self.with_limits(self.allowance.min(self.spent.saturating_add(work)), self.deadline, step)
    }

    /// Runs a step for as much work as it takes, though not past the deadline.
    pub fn with_any_work<T>(&mut self, step: impl FnOnce(&mut Self) -> T) -> T {
        self.with_limits(UNLIMITED, self.deadline, step)
    }

    /// A meter for work that is not charged to this one. It has the same deadline and handle.
    pub fn aside(&self) -> Self {
        Self { allowance: UNLIMITED, spent: 0, next_check: 0, ..self.clone() }
    }

    /// A meter for another thread, with the same budget, that also stops on `main_is_done`.
    pub fn for_helper(&self, main_is_done: &Cancel) -> Self {
        Self { main_is_done: main_is_done.clone(), nodes: 0, ..self.clone() }
    }

    fn with_limits<T>(
        &mut self,
        allowance: Work,
        deadline: Option<Instant>,
        step: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let whole = (self.allowance, self.deadline);
        (self.allowance, self.deadline, self.next_check) = (allowance, deadline, 0);
        let result = step(self);
        (self.allowance, self.deadline, self.next_check) = (whole.0, whole.1, 0);
        result
    }

    fn time_left(&self) -> Option<Duration> {
        self.deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()))
    }
}
