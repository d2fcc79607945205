use std::fs;
use std::num::NonZeroUsize;

use crate::ai::random::Random;
use crate::ai::specialist::drop_four::state::DropFourState;
use crate::ai::specialist::gomoku::GomokuState;
use crate::ai::specialist::lines::LineState;
use crate::ai::specialist::row::ONE;
use crate::ai::specialist::training::descent::{Adam, value_error};
use crate::ai::specialist::training::trainable::Trainable;
use crate::ai::specialist::training::{TrainedGame, TrainingConfig, learn, tune};
use crate::ai::specialist::ultimate::UltimateState;

/// The quantised network matches the trained one, and gradient descent lowers the loss.
fn check<P: Trainable>(trained_game: TrainedGame, bytes: &[u8]) {
    let (network, weights) = (P::network(bytes), Adam::from_bytes(bytes).weights);
    let random = &mut Random::new(11, 0);
    for game in
        std::iter::repeat_with(|| P::random_opening(trained_game, random)).flatten().take(10)
    {
        let (mut state, mut listed) = (P::load(game.position(), &network), Vec::new());
        state.list(&mut listed);
        let sample =
            state.sample(&listed.iter().map(|scored_move| scored_move.action).collect::<Vec<_>>());
        let mut gradient = vec![0.0; weights.len()];
        let trained = P::learn(&weights, &sample, 0.0, 0, &mut gradient);

        let natural = |policy: i32| policy as f32 / ONE as f32;
        let total: f32 = listed
            .iter()
            .map(|scored_move| natural(scored_move.policy - listed[0].policy).exp())
            .sum();
        let searched = [value_error(natural(state.evaluate()), 0.0).1, total.ln()];
        assert!(
            (0..2).all(|kind| (searched[kind] - trained[kind]).abs() < 0.15),
            "{searched:?} {trained:?}"
        );

        let stepped: Vec<f32> =
            weights.iter().zip(&gradient).map(|(weight, slope)| weight - 1e-5 * slope).collect();
        let after = P::learn(&stepped, &sample, 0.0, 0, &mut vec![0.0; weights.len()]);
        let fall = trained[0] - after[0] + P::POLICY_LOSS_WEIGHT * (trained[1] - after[1]);
        let foreseen = 1e-5 * gradient.iter().map(|slope| slope * slope).sum::<f32>();
        assert!((fall - foreseen).abs() < 0.3 * foreseen + 2e-6, "{fall} {foreseen}");
    }
}

#[test]
fn the_networks_that_are_trained_are_those_that_search() {
    check::<DropFourState<u128>>(TrainedGame::DropFour, include_bytes!("../weights/drop-four.bin"));
    check::<DropFourState<u128>>(
        TrainedGame::WrappedDropFour,
        include_bytes!("../weights/wrapped-drop-four.bin"),
    );
    check::<GomokuState>(TrainedGame::Gomoku, include_bytes!("../weights/gomoku.bin"));
    check::<GomokuState>(TrainedGame::ExactFive, include_bytes!("../weights/exact-five.bin"));
    check::<GomokuState>(TrainedGame::Renju, include_bytes!("../weights/renju.bin"));
    check::<UltimateState>(TrainedGame::Ultimate, include_bytes!("../weights/ultimate.bin"));
    check::<UltimateState>(
        TrainedGame::WrappedUltimate,
        include_bytes!("../weights/wrapped-ultimate.bin"),
    );
    check::<LineState>(TrainedGame::Connect6, include_bytes!("../weights/connect6.bin"));
    check::<LineState>(TrainedGame::CaptureFive, include_bytes!("../weights/capture-five.bin"));
    check::<LineState>(TrainedGame::Cube, include_bytes!("../weights/cube.bin"));
    check::<LineState>(TrainedGame::Honeycomb, include_bytes!("../weights/honeycomb.bin"));
}

#[test]
fn a_course_starts_a_file_goes_on_with_it_and_refuses_another_games() {
    let folder = tempfile::tempdir().unwrap();
    let config = TrainingConfig {
        rounds: 2,
        games: 2,
        micros: 30,
        rate: 1.0,
        seed: 0,
        threads: NonZeroUsize::new(2).unwrap(),
    };
    let file = |trained_game: TrainedGame| folder.path().join(format!("{trained_game:?}"));
    for trained_game in
        [TrainedGame::DropFour, TrainedGame::Renju, TrainedGame::Ultimate, TrainedGame::Connect6]
    {
        let mut news = Vec::new();
        learn(trained_game, &file(trained_game), &config, |line| news.push(line)).unwrap();
        let first = fs::read(file(trained_game)).unwrap();
        learn(trained_game, &file(trained_game), &config, |line| news.push(line)).unwrap();
        assert!(fs::read(file(trained_game)).unwrap() != first);
        tune(trained_game, &file(trained_game), &config, |line| news.push(line)).unwrap();
        assert!(news.len() == 6 && news[5].starts_with("round 2: SearchParams"), "{news:?}");
    }
    let error =
        learn(TrainedGame::Gomoku, &file(TrainedGame::Ultimate), &config, drop).unwrap_err();
    assert!(error.to_string().contains("this game's weights have"), "{error}");
}
