use std::fs;
use std::num::NonZeroUsize;

use crate::ai::random::Random;
use crate::ai::specialist::drop_four::expert::DropFourExpert;
use crate::ai::specialist::gomoku::GomokuExpert;
use crate::ai::specialist::row::ONE;
use crate::ai::specialist::training::descent::{Descent, guess_error};
use crate::ai::specialist::training::pupil::Pupil;
use crate::ai::specialist::training::{Course, Subject, learn, tune};
use crate::ai::specialist::ultimate::UltimateExpert;

/// The search's whole numbers give what was trained in fractions, and descent lowers the loss.
fn check<P: Pupil>(bytes: &[u8]) {
    let (network, weights) = (P::network(bytes), Descent::from_bytes(bytes).weights);
    let random = &mut Random::new(11, 0);
    for game in std::iter::repeat_with(|| P::random_opening(random)).flatten().take(10) {
        let (mut expert, mut listed) = (P::load(game.position(), &network), Vec::new());
        expert.list(&mut listed);
        let sample = expert.sample(&listed.iter().map(|hunch| hunch.action).collect::<Vec<_>>());
        let mut gradient = vec![0.0; weights.len()];
        let trained = P::learn(&weights, &sample, 0.0, 0, &mut gradient);

        let natural = |odds: i32| odds as f32 / ONE as f32;
        let total: f32 =
            listed.iter().map(|hunch| natural(hunch.odds - listed[0].odds).exp()).sum();
        let searched = [guess_error(natural(expert.evaluate()), 0.0).1, total.ln()];
        assert!(
            (0..2).all(|kind| (searched[kind] - trained[kind]).abs() < 0.15),
            "{searched:?} {trained:?}"
        );

        let stepped: Vec<f32> =
            weights.iter().zip(&gradient).map(|(weight, slope)| weight - 1e-5 * slope).collect();
        let after = P::learn(&stepped, &sample, 0.0, 0, &mut vec![0.0; weights.len()]);
        let fall = trained[0] - after[0] + P::ODDS_IMPORTANCE * (trained[1] - after[1]);
        let foreseen = 1e-5 * gradient.iter().map(|slope| slope * slope).sum::<f32>();
        assert!((fall - foreseen).abs() < 0.3 * foreseen + 2e-6, "{fall} {foreseen}");
    }
}

#[test]
fn the_networks_that_are_trained_are_those_that_search() {
    check::<DropFourExpert>(include_bytes!("../drop_four/weights.bin"));
    check::<GomokuExpert>(include_bytes!("../gomoku/weights.bin"));
    check::<UltimateExpert>(include_bytes!("../ultimate/weights.bin"));
}

#[test]
fn a_course_starts_a_file_goes_on_with_it_and_refuses_another_games() {
    let folder = tempfile::tempdir().unwrap();
    let course = Course {
        rounds: 2,
        games: 2,
        micros: 30,
        rate: 1.0,
        seed: 0,
        threads: NonZeroUsize::new(2).unwrap(),
    };
    let file = |subject: Subject| folder.path().join(format!("{subject:?}"));
    for subject in [Subject::DropFour, Subject::Gomoku, Subject::Ultimate] {
        let mut news = Vec::new();
        learn(subject, &file(subject), &course, |line| news.push(line)).unwrap();
        let first = fs::read(file(subject)).unwrap();
        learn(subject, &file(subject), &course, |line| news.push(line)).unwrap();
        assert!(fs::read(file(subject)).unwrap() != first);
        tune(subject, &file(subject), &course, |line| news.push(line)).unwrap();
        assert!(news.len() == 6 && news[5].starts_with("round 2: Style"), "{news:?}");
    }
    let error = learn(Subject::Gomoku, &file(Subject::Ultimate), &course, drop).unwrap_err();
    assert!(error.to_string().contains("this game's weights have"), "{error}");
}
