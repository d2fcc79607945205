//! Solving the openings of Drop Four, a level at a time.

use std::collections::HashSet;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use super::Syllabus;
use super::descent::on_each_thread;
use super::pupil::endless;
use crate::ai::specialist::drop_four::book::{self, Book, Entry, MAX_STONES};
use crate::ai::specialist::drop_four::frame::{Bits, Framed, Standard};
use crate::ai::specialist::drop_four::inquiry::{Inquiry, Range};
use crate::ai::specialist::drop_four::memory::Memory;
use crate::ai::specialist::drop_four::node::Node;

const KEEP_EVERY: Duration = Duration::from_secs(15);

/// Adds what `entries` lacks of the syllabus, as played on from `start`. Calls `keep` now and then.
pub(in crate::ai::specialist) fn extend<E: Send>(
    start: Node<u64>,
    entries: Vec<Entry>,
    syllabus: &Syllabus,
    keep: impl FnMut(&[u8], String) -> Result<(), E> + Send,
) -> Result<(), E> {
    let memory = Memory::new(syllabus.megabytes);
    let mut author = Author { entries, memory, threads: syllabus.threads.get(), keep };
    let stones = |most: u32| start.taken.count()..most.min(MAX_STONES as u32) as i32;

    let mut levels = vec![vec![start]];
    for _ in stones(syllabus.every) {
        levels.push(children(levels.last().map_or(&[], Vec::as_slice), |_| None));
    }
    // Going backwards, all levels but the last follow from the one after.
    levels.iter().rev().try_for_each(|level| author.solve(level))?;

    let mut turns = [vec![start], children(&[start], |_| None)];
    for (_, seat) in stones(syllabus.followed.saturating_add(1)).zip([0, 1].into_iter().cycle()) {
        author.solve(&turns[seat])?;
        turns[seat] = next_turn(&turns[seat], Book(&author.entries));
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
    let (frame, mut seen) = (Standard.frame(), HashSet::new());
    let after = |node: &Node<u64>| {
        let (node, columns) =
            (*node, only(node).map_or(0..frame.width, |column| column..column + 1));
        let cells = columns.map(move |column| node.safe_moves(frame) & frame.column(column));
        cells.filter(|cell| cell.any()).map(move |cell| node.play(frame, cell))
    };
    level
        .iter()
        .flat_map(after)
        .filter(|child| seen.insert(book::name(child).map(|(name, _)| name)))
        .collect()
}

struct Author<K> {
    entries: Vec<Entry>,
    memory: Memory,
    threads: usize,
    keep: K,
}

impl<E: Send, K: FnMut(&[u8], String) -> Result<(), E> + Send> Author<K> {
    fn solve(&mut self, level: &[Node<u64>]) -> Result<(), E> {
        let (earlier, next) = (self.entries.clone(), AtomicUsize::new(0));
        let (book, memory) = (Book(&earlier), &self.memory);
        let wanted: Vec<_> = level.iter().filter(|node| book.get(node).is_none()).collect();
        let (stones, before) = (level.first().map_or(0, |node| node.taken.count()), earlier.len());
        let mut last_kept = Instant::now();
        let add = Mutex::new(|entry: Option<Entry>| {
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
                let mut inquiry = Inquiry::new(Standard, node);
                inquiry.consult(book);
                inquiry.narrow(None, Range::is_exact, memory, 1, &mut endless());
                let entry = Book::entry(&node, inquiry.range(None).least, inquiry.best());
                add.lock().map_or(Ok(()), |mut add| add(entry))?;
            }
            Ok(())
        };
        on_each_thread(self.threads, work).into_iter().collect()
    }
}
