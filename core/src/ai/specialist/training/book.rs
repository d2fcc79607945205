//! Solving the openings of Drop Four, a level at a time.

use std::collections::HashSet;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use super::BookCoverage;
use super::descent::on_each_thread;
use super::trainable::unlimited_meter;
use crate::ai::specialist::drop_four::bits::Bits;
use crate::ai::specialist::drop_four::book::{self, Book, BookEntry, MAX_STONES};
use crate::ai::specialist::drop_four::layout::{LayoutSource, Standard};
use crate::ai::specialist::drop_four::node::Node;
use crate::ai::specialist::drop_four::root_moves::{Bounds, RootMoves};
use crate::ai::specialist::drop_four::solver_table::SolverTable;

const KEEP_EVERY: Duration = Duration::from_secs(15);

/// Adds the positions of `coverage` that `entries` lacks, as played on from `start`. Calls `keep`
/// now and then.
pub(in crate::ai::specialist) fn extend<E: Send>(
    start: Node<u64>,
    entries: Vec<BookEntry>,
    coverage: &BookCoverage,
    keep: impl FnMut(&[u8], String) -> Result<(), E> + Send,
) -> Result<(), E> {
    let solver_table = SolverTable::new(coverage.megabytes);
    let mut builder = BookBuilder { entries, solver_table, threads: coverage.threads.get(), keep };
    let stones = |most: u32| start.taken.count()..most.min(MAX_STONES as u32) as i32;

    let mut levels = vec![vec![start]];
    for _ in stones(coverage.every) {
        levels.push(children(levels.last().map_or(&[], Vec::as_slice), |_| None));
    }
    // The deepest level goes first, so that each earlier one is read off the one after it.
    levels.iter().rev().try_for_each(|level| builder.solve(level))?;

    let mut turns = [vec![start], children(&[start], |_| None)];
    for (_, seat) in stones(coverage.followed.saturating_add(1)).zip([0, 1].into_iter().cycle()) {
        builder.solve(&turns[seat])?;
        turns[seat] = next_turn(&turns[seat], Book(&builder.entries));
    }
    Ok(())
}

/// The positions after the book's move and any reply.
pub(in crate::ai::specialist) fn next_turn(level: &[Node<u64>], book: Book) -> Vec<Node<u64>> {
    children(&children(level, |node| book.get(node).map(|(_, column)| column)), |_| None)
}

/// The positions after every move, or after the `only` one, in which the mover can't win at once.
pub(in crate::ai::specialist) fn children(
    level: &[Node<u64>],
    only: impl Fn(&Node<u64>) -> Option<u32>,
) -> Vec<Node<u64>> {
    let (layout, mut seen) = (Standard.layout(), HashSet::new());
    let after = |node: &Node<u64>| {
        let (node, columns) =
            (*node, only(node).map_or(0..layout.width, |column| column..column + 1));
        let cells = columns.map(move |column| node.safe_moves(layout) & layout.column(column));
        cells.filter(|cell| cell.any()).map(move |cell| node.play(layout, cell))
    };
    level
        .iter()
        .flat_map(after)
        .filter(|child| seen.insert(book::book_key(child).map(|(key, _)| key)))
        .collect()
}

struct BookBuilder<K> {
    entries: Vec<BookEntry>,
    solver_table: SolverTable,
    threads: usize,
    keep: K,
}

impl<E: Send, K: FnMut(&[u8], String) -> Result<(), E> + Send> BookBuilder<K> {
    fn solve(&mut self, level: &[Node<u64>]) -> Result<(), E> {
        let (earlier, next) = (self.entries.clone(), AtomicUsize::new(0));
        let (book, solver_table) = (Book(&earlier), &self.solver_table);
        let wanted: Vec<_> = level.iter().filter(|node| book.get(node).is_none()).collect();
        let (stones, before) = (level.first().map_or(0, |node| node.taken.count()), earlier.len());
        let mut last_kept = Instant::now();
        let add = Mutex::new(|entry: Option<BookEntry>| {
            self.entries.extend(entry);
            let left = wanted.len() + before - self.entries.len();
            if left > 0 && last_kept.elapsed() < KEEP_EVERY {
                return Ok(());
            }
            last_kept = Instant::now();
            self.entries.sort_unstable();
            (self.keep)(
                self.entries.as_flattened(),
                format!("{stones} stones: {left} of {} left", level.len()),
            )
        });
        let work = |_| {
            while let Some(&&node) = wanted.get(next.fetch_add(1, Relaxed)) {
                let mut root_moves = RootMoves::new(Standard, node);
                root_moves.apply_book(book);
                root_moves.narrow(None, Bounds::is_exact, solver_table, 1, &mut unlimited_meter());
                let entry = Book::entry(&node, root_moves.range(None).least, root_moves.best());
                add.lock().map_or(Ok(()), |mut add| add(entry))?;
            }
            Ok(())
        };
        on_each_thread(self.threads, work).into_iter().collect()
    }
}
