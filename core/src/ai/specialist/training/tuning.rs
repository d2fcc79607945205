//! Tuning a search's style: nudge every number at random, and follow the side that wins.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};

use super::Course;
use super::descent::on_each_thread;
use super::pupil::{Player, Pupil, opening, result};
use crate::ai::random::Random;
use crate::ai::specialist::expert::Style;
use crate::ai::specialist::row::ONE;

/// How far each number is nudged, as a power of e.
const NUDGE: f32 = 0.4;
const LEARNING: f32 = 0.012;

pub(super) fn tune<P: Pupil>(
    network: &Arc<P::Network>,
    course: &Course,
    mut report: impl FnMut(String),
) {
    let shifts = Mutex::new([0.0_f32; 8]);
    let shifts = || shifts.lock().unwrap_or_else(PoisonError::into_inner);
    for round in 0..course.rounds {
        let (next, pace) =
            (AtomicU64::new(0), LEARNING * (1.0 - round as f32 / course.rounds as f32));
        on_each_thread(course.threads.get(), |_| {
            while let game = next.fetch_add(2, Relaxed)
                && game < course.games
            {
                let mut random = Random::new(course.seed, round << 32 | game);
                let (centre, nudges) = (*shifts(), [(); 8].map(|()| random.pick(&[-NUDGE, NUDGE])));
                let nudged = |sign: f32| {
                    shifted(P::STYLE, std::array::from_fn(|at| centre[at] + sign * nudges[at]))
                };
                let start =
                    P::load(opening::<P>(network, ONE / 2, &mut random).position(), network);
                let [up, down] = [1.0, -1.0].map(nudged);
                let lead =
                    play(start.clone(), [up, down], course) - play(start, [down, up], course);
                for (shift, nudge) in shifts().iter_mut().zip(nudges) {
                    *shift += pace * lead * nudge.signum();
                }
            }
        });
        report(format!("round {}: {:?}", round + 1, shifted(P::STYLE, *shifts())));
    }
}

fn shifted(mut style: Style, shifts: [f32; 8]) -> Style {
    let Style { step, doubt, behind, late, overdraft, margin, margin_growth, record } = &mut style;
    for (number, shift) in [step, doubt, behind, late, overdraft, margin, margin_growth, record]
        .into_iter()
        .zip(shifts)
    {
        *number = (*number as f32 * shift.exp()).round() as i32;
    }
    style
}

/// The share of the style that moves first.
fn play<P: Pupil>(mut expert: P, styles: [Style; 2], course: &Course) -> f32 {
    let (players, mut turn) = (styles.map(|style| Player::new(style, course.work())), 0);
    loop {
        if let Some(result) = result(&mut expert) {
            return if turn == 0 { result } else { 1.0 - result };
        }
        expert.play(expert.forced_move().unwrap_or_else(|| players[turn].choose(&expert, 0).0));
        turn = 1 - turn;
    }
}
