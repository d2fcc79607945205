use std::num::NonZeroUsize;

use super::book::after;
use super::{meter, unlimited_meter};
use crate::ai::Outcome;
use crate::ai::meter::MILLI;
use crate::ai::random::Random;
use crate::ai::solve::{SolveGoal, solve_with};
use crate::ai::specialist::drop_four::book::Book;
use crate::ai::specialist::drop_four::layout::{LayoutSource, Standard};
use crate::ai::specialist::drop_four::node::Node;
use crate::ai::specialist::drop_four::results::{Results, STONES};
use crate::ai::specialist::drop_four::root_moves::{Bounds, RootMoves};
use crate::ai::specialist::drop_four::solver_table::SolverTable;
use crate::ai::specialist::training::results::{extend, positions};
use crate::ai::specialist::training::write_results;
use crate::rules::{Game, Preset};

fn assert_solved(results: Results, node: Node<u64>, solver_table: &SolverTable) {
    let ((result, column), mut root_moves) =
        (results.get(&node).unwrap(), RootMoves::new(Standard, node));
    for column in [None, Some(column).filter(|_| result >= 0)] {
        root_moves.narrow(column, Bounds::has_result, solver_table, 1, &mut unlimited_meter());
        assert_eq!(root_moves.range(column).least.signum(), result, "{node:?}");
    }
}

#[test]
fn every_position_with_nine_stones_has_its_result() {
    let mut level = positions(after(""), STONES);
    assert_eq!(level.len(), 269_531);
    assert!(level.iter().all(|node| Results::OWN.minimax(node).is_some()));
    level.retain(|node| Results::OWN.get(node).is_some());
    let (mut random, solver_table) = (Random::new(15, 0), SolverTable::new(0));
    for _ in 0..12 {
        assert_solved(Results::OWN, random.pick(&level), &solver_table);
    }
}

/// The book was solved apart from the results, and to the exact score.
#[test]
fn the_results_agree_with_the_book() {
    let mut compared = 0;
    for stones in 3..=STONES {
        for node in positions(after(""), stones) {
            if let Some((worth, _)) = Book::OWN.get(&node) {
                assert_eq!(Results::OWN.minimax(&node), Some(worth.signum()), "{node:?}");
                compared += 1;
            }
        }
    }
    assert!(compared > 2000, "{compared}");
}

#[test]
fn an_early_position_needs_no_search_for_its_result_and_a_move_that_keeps_it() {
    let solve = |game: &Game| {
        let goal = SolveGoal { wants_plies: false, uses_book: true };
        solve_with(game.position(), goal, &mut meter(MILLI / 1000)).unwrap()
    };
    for case in 0..100 {
        let (random, mut game) = (&mut Random::new(16, case), Game::new(Preset::DropFour));
        for _ in 0..5 + case % 2 {
            game = game.play(random.pick(&game.position().legal_moves())).unwrap();
        }
        let mut solution = solve(&game);
        while game.moves().len() < STONES as usize {
            game = game.play(solution.best).unwrap();
            if game.position().turn().is_none() {
                break;
            }
            let due = match solution.outcome.unwrap() {
                Outcome::Win => Outcome::Loss,
                Outcome::Draw => Outcome::Draw,
                Outcome::Loss => Outcome::Win,
            };
            solution = solve(&game);
            assert_eq!(solution.outcome, Some(due), "{game:?}");
        }
    }
}

#[test]
fn a_position_that_no_game_reaches_is_left_to_the_solver() {
    let layout = Standard.layout();
    let Node { own, taken, .. } = after("444444333");
    assert_eq!(Results::OWN.minimax(&Node::new(layout, own ^ taken, taken)), None);
    assert_eq!(Results::OWN.minimax(&after("4444443332")), None);
}

#[test]
fn results_are_added_to_a_file_once_and_to_no_other_file() {
    let (start, mut kept) = (after("44444432"), Vec::new());
    let keep = |bytes: &[u8], _| {
        kept = bytes.to_vec();
        Ok::<_, ()>(())
    };
    extend(start, vec![0; Results::byte_count()], 2, keep).unwrap();
    assert_eq!(Results(&kept).minimax(&start), Results::OWN.minimax(&start));
    assert_solved(Results(&kept), after("444444323"), &SolverTable::new(0));
    assert_eq!(extend(start, kept, 2, |_, _| Err("nothing is left to do")), Ok(()));

    let other = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&other, "history").unwrap();
    let error = write_results(other.path(), NonZeroUsize::MIN, drop).unwrap_err();
    assert_eq!(error.to_string(), "it is not a file of results");
    assert_eq!(std::fs::read(&other).unwrap(), b"history");
}
