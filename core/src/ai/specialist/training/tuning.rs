//! Tuning the search parameters by SPSA: perturb each at random, and move towards the side that
//! wins.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};

use super::descent::on_each_thread;
use super::trainable::{SelfPlayer, Trainable, opening, result};
use super::{TrainedGame, TrainingConfig};
use crate::ai::random::Random;
use crate::ai::specialist::row::ONE;
use crate::ai::specialist::state::SearchParams;

/// How far each number is nudged, as a power of e.
const NUDGE: f32 = 0.4;
const LEARNING: f32 = 0.012;
const PARAM_COUNT: usize = 11;

pub(super) fn tune<P: Trainable>(
    trained_game: TrainedGame,
    network: &Arc<P::Network>,
    config: &TrainingConfig,
    mut report: impl FnMut(String),
) {
    let shifts = Mutex::new([0.0_f32; PARAM_COUNT]);
    let shifts = || shifts.lock().unwrap_or_else(PoisonError::into_inner);
    for round in 0..config.rounds {
        let (next, pace) =
            (AtomicU64::new(0), LEARNING * (1.0 - round as f32 / config.rounds as f32));
        on_each_thread(config.threads.get(), |_| {
            while let game = next.fetch_add(2, Relaxed)
                && game < config.games
            {
                let mut random = Random::new(config.seed, round << 32 | game);
                let (centre, nudges) =
                    (*shifts(), [(); PARAM_COUNT].map(|()| random.pick(&[-NUDGE, NUDGE])));
                let nudged = |sign: f32| {
                    shifted(P::PARAMS, std::array::from_fn(|at| centre[at] + sign * nudges[at]))
                };
                let start = P::load(
                    opening::<P>(trained_game, network, ONE / 2, &mut random).position(),
                    network,
                );
                let [up, down] = [1.0, -1.0].map(nudged);
                let lead =
                    play(start.clone(), [up, down], config) - play(start, [down, up], config);
                for (shift, nudge) in shifts().iter_mut().zip(nudges) {
                    *shift += pace * lead * nudge.signum();
                }
            }
        });
        report(format!("round {}: {:?}", round + 1, shifted(P::PARAMS, *shifts())));
    }
}

fn shifted(mut params: SearchParams, shifts: [f32; PARAM_COUNT]) -> SearchParams {
    let SearchParams {
        base_reduction,
        uncertainty_reduction,
        policy_reduction,
        late_move_reduction,
        unexplored_reduction,
        pruning_depth,
        futility_margin,
        futility_margin_per_ply,
        history_weight,
        reply_weight,
        follow_up_weight,
    } = &mut params;
    let numbers: [_; PARAM_COUNT] = [
        base_reduction,
        uncertainty_reduction,
        policy_reduction,
        late_move_reduction,
        unexplored_reduction,
        pruning_depth,
        futility_margin,
        futility_margin_per_ply,
        history_weight,
        reply_weight,
        follow_up_weight,
    ];
    for (number, shift) in numbers.into_iter().zip(shifts) {
        *number = (*number as f32 * shift.exp()).round() as i32;
    }
    params
}

/// The result for the parameters that move first.
fn play<P: Trainable>(mut state: P, param_sets: [SearchParams; 2], config: &TrainingConfig) -> f32 {
    let (players, first) =
        (param_sets.map(|params| SelfPlayer::new(params, config.work())), state.side());
    loop {
        let turn = state.side() ^ first;
        if let Some(result) = result(&mut state) {
            return if turn == 0 { result } else { 1.0 - result };
        }
        let action = state.forced_move().unwrap_or_else(|| players[turn].choose(&state, 0).0);
        state.play(action);
    }
}
