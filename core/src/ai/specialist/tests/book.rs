use std::num::NonZeroUsize;

use super::unlimited_meter;
use crate::ai::random::Random;
use crate::ai::specialist::drop_four::bits::Bits;
use crate::ai::specialist::drop_four::book::{Book, BookEntry};
use crate::ai::specialist::drop_four::layout::{LayoutSource, Standard};
use crate::ai::specialist::drop_four::node::Node;
use crate::ai::specialist::drop_four::results::Results;
use crate::ai::specialist::drop_four::root_moves::{Bounds, RootMoves};
use crate::ai::specialist::drop_four::solver_table::SolverTable;
use crate::ai::specialist::training::book::{children, extend, next_turn};
use crate::ai::specialist::training::{BookCoverage, write_book};

const EVERY: u32 = 4;
const FOLLOWED: i32 = 13;

pub(super) fn after(columns: &str) -> Node<u64> {
    let layout = Standard.layout();
    let play = |node: Node<u64>, digit: u8| {
        node.play(layout, layout.playable(node.taken) & layout.column((digit - b'1').into()))
    };
    columns.bytes().fold(Node::new(layout, 0, 0), play)
}

fn assert_solved(book: Book, node: Node<u64>, solver_table: &SolverTable) {
    let ((worth, column), mut root_moves) =
        (book.get(&node).unwrap(), RootMoves::new(Standard, node));
    for column in [None, Some(column)] {
        root_moves.narrow(column, Bounds::is_exact, solver_table, 1, &mut unlimited_meter());
        assert_eq!(root_moves.range(column).least, worth, "{node:?}");
    }
}

#[test]
fn the_book_is_small_and_knows_the_published_first_moves() {
    assert!(Book::OWN.0.as_flattened().len() + Results::OWN.0.len() <= 1_000_000);
    assert!(Book::OWN.0.is_sorted());
    // Allis and Allen: the centre wins with the last stone, its neighbours draw, the rest lose.
    assert_eq!(Book::OWN.get(&after("")), Some((2, 3)));
    let results = ["1", "2", "3", "4", "5", "6", "7"]
        .map(|first| -Book::OWN.get(&after(first)).unwrap().0.signum());
    assert_eq!(results, [-1, -1, 0, 1, 0, -1, -1]);
}

#[test]
fn each_early_position_is_worth_the_best_of_its_moves() {
    let mut level = vec![after("")];
    for _ in 0..EVERY {
        for node in &level {
            let (worth, column) = Book::OWN.get(node).unwrap();
            let best = |only| {
                children(&[*node], |_| only)
                    .iter()
                    .map(|child| -Book::OWN.get(child).unwrap().0)
                    .max()
            };
            if node.safe_moves(Standard.layout()).any() {
                assert_eq!([best(None), best(Some(column))], [Some(worth); 2], "{node:?}");
            }
        }
        level = children(&level, |_| None);
    }
}

#[test]
fn a_seat_that_follows_the_book_stays_in_it_and_keeps_its_result() {
    let mut level = [vec![after("")], children(&[after("")], |_| None)].concat();
    while level[0].taken.count() + 2 <= FOLLOWED {
        for node in &level {
            let worth = |node| Book::OWN.get(node).unwrap().0;
            assert!(
                next_turn(&[*node], Book::OWN).iter().all(|next| worth(next) >= worth(node)),
                "{node:?}"
            );
        }
        level = next_turn(&level, Book::OWN);
    }
    let (mut random, solver_table) = (Random::new(10, 0), SolverTable::new(0));
    for _ in 0..12 {
        assert_solved(Book::OWN, random.pick(&level), &solver_table);
    }
}

#[test]
fn a_book_that_was_stopped_goes_on_where_it_was() {
    let start = after("44444432233");
    let coverage = BookCoverage {
        every: 13,
        followed: 15,
        megabytes: 0,
        threads: NonZeroUsize::new(2).unwrap(),
    };
    let write = |entries: Vec<BookEntry>, mut keeps: usize| {
        let mut kept = Vec::new();
        let _ = extend(start, entries, &coverage, |bytes, _| {
            (kept, keeps) = (bytes.as_chunks().0.to_vec(), keeps - 1);
            if keeps == 0 { Err(()) } else { Ok(()) }
        });
        kept
    };
    let part = write(Vec::new(), 1);
    assert_eq!(Book(&part).get(&start), None);
    let whole = write(part.clone(), usize::MAX);
    assert!(!part.is_empty() && part.iter().all(|entry| whole.contains(entry)));
    assert_solved(Book(&whole), start, &SolverTable::new(0));
    assert_eq!(write(whole, usize::MAX), Vec::<BookEntry>::new(), "nothing is left to do");

    let other = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&other, "history").unwrap();
    assert_eq!(
        write_book(other.path(), &coverage, drop).unwrap_err().to_string(),
        "it is not a book"
    );
    assert_eq!(std::fs::read(&other).unwrap(), b"history");
}
