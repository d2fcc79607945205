use std::time::Duration;

use winline::ai::{Cancel, Grade, Outcome, ReviewRun, SearchError};
use winline::rules::{Game, Preset, Seat};

use super::minimax::Minimax;
use super::{Dice, game, notes};

const BRIEFLY: Duration = Duration::from_millis(10);

fn check_verdicts(seeds: std::ops::Range<u64>) {
    let (mut certain, mut given_up) = (0, 0);
    for seed in seeds {
        let mut dice = Dice::new(seed);
        let rules = dice.grid(&[2, 3, 3]);
        if rules.cells().len() > 9 || rules.seats().len() > 2 {
            continue;
        }
        let (game, mut minimax) = (dice.game(rules), Minimax::default());
        for (index, note) in notes(&game, BRIEFLY).iter().enumerate() {
            let [before, after] = [index, index + 1].map(|at| game.at(at).position().clone());
            minimax.check(&before, &note.played);
            minimax.check(&before, &note.best);
            let [had, has] = [before, after].map(|it| minimax.score(&it, note.seat).signum());
            if note.proven {
                assert_eq!(note.gave_up.is_some(), had > has, "{game:?} {note:?}");
                certain += 1;
                given_up += usize::from(had > has);
            }
        }
    }
    assert!(certain > 30 && given_up > 3, "{certain} {given_up}");
}

#[test]
fn a_certain_verdict_is_right_under_any_rules() {
    check_verdicts(0..20);
}

#[test]
#[ignore = "slow: tools/test --full core"]
fn slow_a_certain_verdict_is_right_under_any_rules() {
    check_verdicts(20..500);
}

/// The opening stays unproven at little cost, so the solver's budget grows as far as it can.
#[test]
fn a_review_ends_where_the_solver_leaves_moves_open() {
    let options = r#""width": 3, "height": 3, "line": 4, "gravity": true,
        "topology": "horizontal_cylinder", "opening": "swap2""#;
    let game = game(options, "a1 c1 c2 white c3 a2 b1 b2 b3 a3");
    assert_eq!(notes(&game, BRIEFLY).len(), 10);
}

#[test]
fn each_seats_mistakes_are_found_with_what_they_gave_up() {
    let game = game("tic-tac-toe", "a1 b1 c3 b2 a3 b3");
    let review = ReviewRun::new(&game).finish(&Cancel::default()).unwrap();
    let verdicts = |seat| -> Vec<String> {
        review.mistakes(Seat::new(seat).unwrap()).iter().map(|note| note.verdict()).collect()
    };
    assert_eq!(verdicts(0), ["c3 gives up a win.", "a3 turns a draw into a loss."]);
    assert_eq!(verdicts(1), ["b1 turns a draw into a loss."]);
    let graph: Vec<f32> = review.standings.iter().flatten().map(|it| it.shares[0]).collect();
    assert_eq!(graph, [0.5, 0.5, 1.0, 0.5, 0.5, 0.0, 0.0]);

    let fatal = review.notes[4].as_ref().unwrap();
    assert_eq!((fatal.grade, fatal.gave_up), (Grade::Blunder, Some(Outcome::Draw)));
    let fault = fatal.fault.as_ref().unwrap().sentence();
    assert_eq!(fault, "a3 leaves a threat unanswered, and the opponent can win at b3.");
    assert_eq!(fatal.best.reason.idea(), "There is a threat to block.");
}

#[test]
fn another_answer_is_judged() {
    let game = game("tic-tac-toe", "b2 b1");
    let (note, before) = (&notes(&game, BRIEFLY)[1], game.at(1));
    let judge =
        |answer: &str| note.judge(before.position(), answer.parse().unwrap(), &Cancel::default());
    for corner in ["a1", "a3", "c1", "c3"] {
        assert!(judge(corner).is_ok_and(|note| note.grade <= Grade::Good && note.proven));
    }
    for edge in ["b1", "a2", "c2", "b3"] {
        assert_eq!(judge(edge).unwrap().gave_up, Some(Outcome::Draw));
    }
    assert!(matches!(judge("b2"), Err(SearchError::Illegal)));
}

#[test]
fn a_review_fills_in_from_the_end_and_goes_on_after_a_cancel() {
    let game = Dice::new(0).game(Preset::Gomoku.into()).at(14);
    let (mut run, cancel) = (ReviewRun::new(&game), Cancel::default());
    cancel.cancel();
    assert_eq!(run.refine(&cancel), Err(SearchError::Cancelled));
    let partial = run.refine(&Cancel::default()).unwrap();
    assert!(partial.notes[0].is_none() && partial.notes[13].is_some() && !run.is_done());
    assert!(partial.standings[0].is_none() && partial.standings[14].is_some());
}

#[test]
fn with_no_time_every_move_of_every_preset_still_gets_a_note_and_shares_that_sum_to_one() {
    for &preset in Preset::ALL {
        let game = Dice::new(2).game(preset.into()).at(9);
        let mut run = ReviewRun::new(&game).with_time_limit(Duration::ZERO);
        let review = run.finish(&Cancel::default()).unwrap();
        assert_eq!(review.notes.iter().flatten().count(), game.moves().len());
        for standing in review.standings {
            assert!(
                (standing.unwrap().shares.iter().sum::<f32>() - 1.0).abs() < 1e-4,
                "{preset:?}"
            );
        }
    }
    assert_eq!(notes(&Game::new(Preset::TicTacToe), BRIEFLY), []);
}

#[test]
fn an_oversight_is_pointed_out_even_where_it_changes_no_result() {
    let note = notes(&game("tic-tac-toe", "a1 b1 b2 a2 c1"), BRIEFLY).pop().unwrap();
    assert_eq!(note.verdict(), "c1 puts off a win that was there for the taking.");
    assert_eq!((note.grade, note.gave_up, note.proven), (Grade::Inaccuracy, None, true));
}
