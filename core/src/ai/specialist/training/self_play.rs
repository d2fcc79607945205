//! Learning a network: rounds of games against itself, each followed by descent on recent games.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::descent::{Adam, Losses, on_each_thread, share};
use super::trainable::{SelfPlayer, Trainable, opening, result};
use super::{TrainedGame, TrainingConfig};
use crate::ai::arena::Action;
use crate::ai::meter::Work;
use crate::ai::random::Random;
use crate::ai::score;
use crate::ai::specialist::processor::vectorised;
use crate::ai::specialist::row::ONE;

/// The λ of TD(λ): how much of a position's target comes from the rest of the game, and not from
/// its own search.
const TD_LAMBDA: f32 = 0.6;
/// How often a position is learned from, on average.
const REUSE: usize = 8;
const SAMPLES_A_THREAD: usize = 512;
/// Of a thousand positions, how many are followed by a detour, and among how many of their moves.
const DETOURS: usize = 400;
const DETOUR_CHOICES: usize = 10;
/// A longer game is cut short, since the end of a drawn one teaches little.
const MAX_TURNS: usize = 56;
const LAST_RATE: f32 = 0.03;

type LabelledSample<P> = (<P as Trainable>::Sample, f32);

pub(super) fn first_weights<P: Trainable>(trained_game: TrainedGame, seed: u64) -> Adam {
    if let Some(bytes) = P::inherited_weights(trained_game) {
        return Adam::from_bytes(&bytes);
    }
    let mut random = Random::new(seed, u64::MAX);
    let weight = |index| P::first_spread(index) * (random.below(2001) as f32 / 1000.0 - 1.0);
    let mut weights: Vec<f32> = (0..P::weight_count(trained_game)).map(weight).collect();
    P::constrain(trained_game, &mut weights);
    Adam::new(weights)
}

/// Calls `keep` after each round, with the weights and a line on how it went.
pub(super) fn learn<P: Trainable, E>(
    trained_game: TrainedGame,
    mut descent: Adam,
    config: &TrainingConfig,
    mut keep: impl FnMut(&[u8], String) -> Result<(), E>,
) -> Result<(), E> {
    let mut rounds: VecDeque<Vec<LabelledSample<P>>> = VecDeque::new();
    for round in 0..config.rounds {
        let (network, next) = (P::network(&descent.to_bytes()), AtomicU64::new(0));
        let games = |_| {
            let numbers = std::iter::repeat_with(|| next.fetch_add(1, Relaxed))
                .take_while(|&game| game < config.games);
            let play = |game| {
                play::<P>(
                    trained_game,
                    &network,
                    config.work(),
                    &mut Random::new(config.seed, round << 32 | game),
                )
            };
            numbers.flat_map(play).collect::<Vec<_>>()
        };
        rounds.push_front(
            on_each_thread(config.threads.get(), games).into_iter().flatten().collect(),
        );
        // The earliest games were played worst, so only the later half is kept.
        rounds.truncate(round as usize / 2 + 2);

        let done = round as f32 / config.rounds as f32;
        let rate = config.rate * (1.0 - done).max(LAST_RATE);
        let labelled_samples: Vec<&LabelledSample<P>> = rounds.iter().flatten().collect();
        let [value, policy] = train_on::<P>(
            trained_game,
            &mut descent,
            &labelled_samples,
            REUSE * rounds[0].len(),
            rate,
            config,
            round,
        );
        let (number, count) = (round + 1, rounds[0].len());
        keep(
            &descent.to_bytes(),
            format!(
                "round {number}: {count} positions, loss {value:.4} in value and {policy:.4} in policy"
            ),
        )?;
    }
    Ok(())
}

fn train_on<P: Trainable>(
    trained_game: TrainedGame,
    descent: &mut Adam,
    labelled_samples: &[&LabelledSample<P>],
    samples: usize,
    rate: f32,
    config: &TrainingConfig,
    round: u64,
) -> Losses {
    let batch = SAMPLES_A_THREAD * config.threads.get();
    let (steps, mut mean) = (samples.div_ceil(batch), [0.0; 2]);
    for step in 0..steps as u64 {
        let learn = |weights: &[f32], thread: usize, gradient: &mut [f32]| {
            let mut random = Random::new(!config.seed, round << 40 | step << 10 | thread as u64);
            (0..SAMPLES_A_THREAD).fold([0.0; 2], |sum, _| {
                let ((sample, target), dice) = (random.pick(labelled_samples), random.bits());
                let losses = vectorised(
                    #[inline(always)]
                    || P::learn(weights, sample, *target, dice, gradient),
                );
                [sum[0] + losses[0], sum[1] + losses[1]]
            })
        };
        let losses = descent.step(rate, config.threads.get(), learn);
        P::constrain(trained_game, &mut descent.weights);
        mean = [0, 1].map(|kind| mean[kind] + losses[kind] / (steps * batch) as f32);
    }
    mean
}

fn play<P: Trainable>(
    trained_game: TrainedGame,
    network: &Arc<P::Network>,
    work: Work,
    random: &mut Random,
) -> Vec<LabelledSample<P>> {
    let lead = random.pick(&[ONE / 2, ONE, 3 * ONE]);
    let mut state = P::load(opening::<P>(trained_game, network, lead, random).position(), network);
    let (player, mut turns) = (SelfPlayer::new(P::PARAMS, work), Vec::new());
    let mut detours = Vec::new();
    let (mut target, mut later_side) = loop {
        let side = state.side();
        if let Some(result) = result(&mut state) {
            break (result, side);
        }
        if let Some(block) = state.forced_move() {
            state.play(block);
            continue;
        }
        let (sample, best, score) = search(&mut state, &player, random);
        if turns.len() == MAX_TURNS {
            break (share(score as f32 / ONE as f32), side);
        }
        if !score::is_proven(score) && random.chance(DETOURS) {
            detours.extend(detour(&mut state, &player, random));
        }
        turns.push((sample, score, side));
        state.play(best);
    };
    let labelled = |(sample, score, side): (P::Sample, score::Score, usize)| {
        if std::mem::replace(&mut later_side, side) != side {
            target = 1.0 - target;
        }
        let lambda = if score::is_proven(score) { 0.0 } else { TD_LAMBDA };
        target = lambda * target + (1.0 - lambda) * share(score as f32 / ONE as f32);
        (sample, target)
    };
    turns.into_iter().rev().map(labelled).chain(detours).collect()
}

/// The position's sample, with its best move and score.
fn search<P: Trainable>(
    state: &mut P,
    player: &SelfPlayer,
    random: &mut Random,
) -> (P::Sample, Action, score::Score) {
    let mut listed = Vec::new();
    state.list(&mut listed);
    let (best, score) = player.choose(state, random.bits());
    let mut moves: Vec<Action> = listed.iter().map(|scored_move| scored_move.action).collect();
    moves.sort_by_key(|&action| action != best);
    (state.sample(&moves), best, score)
}

/// The position after a plausible move. Most that a search evaluates follow a mistake, and few that
/// a game reaches do.
fn detour<P: Trainable>(
    state: &mut P,
    player: &SelfPlayer,
    random: &mut Random,
) -> Option<LabelledSample<P>> {
    let mut listed = Vec::new();
    state.list(&mut listed);
    listed.sort_by_key(|scored_move| -scored_move.policy);
    let mut after = state.clone();
    after.play(random.pick(&listed[..listed.len().min(DETOUR_CHOICES)]).action);
    while result(&mut after).is_none()
        && let Some(block) = after.forced_move()
    {
        after.play(block);
    }
    result(&mut after).is_none().then(|| {
        let (sample, _, score) = search(&mut after, player, random);
        (sample, share(score as f32 / ONE as f32))
    })
}
