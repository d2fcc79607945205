//! Holds each fast path equal to the plain rules, and its proofs equal to the general solver's.

mod book;
mod drop_four;
mod gomoku;
mod lines;
mod results;
mod training;
mod ultimate;

use super::state::NeuralState;
use super::training::trainable::unlimited_meter;
use super::{Specialist, SpecialistQuery, prove_win};
use crate::ai::Cancel;
use crate::ai::arena::{self, Arena, ArenaJob, Duel};
use crate::ai::meter::{MILLI, Meter, Work};
use crate::ai::random::Random;
use crate::ai::score::{self, Score};
use crate::ai::search::solver::{Proof, Solver};
use crate::ai::search::table::TranspositionTable;
use crate::rules::{Game, Move, Position, Preset, Rules};

fn meter(work: Work) -> Meter {
    Meter::new(&Cancel::default(), work, None)
}

/// Plays at random, never ending the game, until `is_ready` or no move is left that doesn't end it.
fn wander(mut game: Game, random: &mut Random, is_ready: impl Fn(&Position) -> bool) -> Game {
    while !is_ready(game.position()) {
        let mut legal = game.position().legal_moves();
        legal.sort_by_cached_key(|_| random.bits());
        let mut after = legal.into_iter().map(|play| game.play(play).unwrap());
        let Some(next) = after.find(|next| next.position().turn().is_some()) else { break };
        game = next;
    }
    game
}

/// Narrows a proof of what one move gets, by the general solver.
struct Truth(Move, Proof);

impl ArenaJob for Truth {
    type Output = Proof;

    fn run<A: Arena>(self, _: A, _: &mut Meter) -> Proof {
        unreachable!()
    }

    fn run_duel<D: Duel>(self, duel: D, meter: &mut Meter) -> Proof {
        let Self(play, mut proof) = self;
        let actions = [duel.to_action(play).unwrap()];
        Solver::new(&duel, 14, meter).unwrap().narrow(&actions, &mut proof, Proof::is_exact, meter);
        proof
    }
}

fn true_score(position: &Position, play: Move) -> Score {
    arena::load(position, &mut unlimited_meter(), Truth(play, Proof::nothing(0))).unwrap().lower
}

/// Has the general solver check each proof that a network's search gives of some moves, and
/// returns how many of them it could settle.
fn check_proofs(state: impl NeuralState, game: &Game, wanted: &[Move], work: Work) -> usize {
    let (position, table) =
        (game.position(), TranspositionTable::with_bits(14, &mut unlimited_meter()).unwrap());
    let scored = SpecialistQuery { wanted, ..SpecialistQuery::new(position) }.search_with(
        state,
        &table,
        &mut meter(work),
    );
    assert!(wanted.iter().all(|play| scored.iter().any(|scored| scored.0 == *play)), "{game:?}");
    scored.iter().filter(|&&(play, score)| confirms(game, play, score)).count()
}

/// The same for the win that the prover finds, if it does.
fn check_prover(state: &impl NeuralState, game: &Game) -> usize {
    usize::from(prove(state, MILLI).is_some_and(|(play, score)| confirms(game, play, score)))
}

fn prove(state: &impl NeuralState, work: Work) -> Option<(Move, Score)> {
    let table = TranspositionTable::with_bits(14, &mut unlimited_meter()).unwrap();
    let (action, score) = prove_win(state, &table, u32::MAX, &mut meter(work))?;
    Some((state.to_move(action), score))
}

/// Whether the score is a proof that the general solver can settle. It fails if that is false.
fn confirms(game: &Game, play: Move, score: Score) -> bool {
    assert_eq!(game.position().check(play), Ok(()), "{game:?}");
    let lower = if score > 0 { score - 1 } else { score };
    let claim = Truth(play, Proof { lower, upper: lower + 1, best: 0 });
    score::is_proven(score) && {
        let proof = arena::load(game.position(), &mut meter(3 * MILLI), claim).unwrap();
        assert!(
            !proof.is_exact() || proof.lower == score,
            "{play} is not worth {score} in {game:?}"
        );
        proof.is_exact()
    }
}

/// The moves are legal and different, and a win in one is known just when there is one.
fn check_moves(state: &mut impl NeuralState, game: &Game) {
    let (position, mut listed) = (game.position(), Vec::new());
    state.list(&mut listed);
    let mut listed: Vec<_> =
        listed.iter().map(|scored_move| state.to_move(scored_move.action)).collect();
    listed.sort();
    assert!(!listed.is_empty() && listed.is_sorted_by(|one, next| one < next), "{game:?}");
    let wins = |&play: &Move| {
        position.play(play).unwrap().winners().is_some_and(|winners| winners.len() == 1)
    };
    let can_win = position.legal_moves().iter().any(wins);
    assert_eq!(listed.iter().filter(|play| wins(play)).count() > 0, can_win, "{game:?}");
    assert_eq!(state.bounds().0 == score::win_at(state.ply() + 1), can_win, "{game:?}");
    if position.rules().preset() == Some(Preset::Ultimate) {
        assert_eq!(listed.len(), position.legal_moves().len(), "{game:?}");
    }
}

/// Follows a game from one of its positions and back, comparing with a fresh start at each.
fn follow<E: NeuralState>(finished: &Game, start: usize, load: impl Fn(&Position) -> E) {
    let view = |state: &mut E| {
        let mut moves = Vec::new();
        let is_complete = state.list(&mut moves);
        format!(
            "{:?}",
            (state.ply(), state.key(), state.evaluate(), state.bounds(), is_complete, moves)
        )
    };
    let (mut game, mut views) = (finished.at(start), Vec::new());
    let mut state = load(game.position());
    for (index, &play) in finished.moves().iter().enumerate().skip(start) {
        check_moves(&mut state.clone(), &game);
        views.push(view(&mut load(game.position())));
        // What is worked out lazily must catch up after positions in which nothing was asked.
        if index % 5 < 2 {
            assert_eq!(Some(&view(&mut state)), views.last(), "{game:?}");
        }
        state.play(state.to_action(play).unwrap());
        game = game.play(play).unwrap();
    }
    let loss = -score::win_at(state.ply());
    match game.position().winners() {
        Some(winners) if winners.len() == 1 => {
            assert_eq!(state.bounds(), (loss, loss), "{game:?}")
        }
        Some(_) => assert_eq!(state.bounds(), (0, 0), "{game:?}"),
        None => {}
    }
    while let Some(before) = views.pop() {
        state.undo();
        assert_eq!(view(&mut state), before, "{finished:?}");
    }
}

/// Run on ARM too, this shows that its vector code gives the very same search. New weights or
/// search parameters change the numbers.
#[test]
fn a_search_is_the_same_on_every_processor() {
    let search = |(rules, moves): (&str, &str)| {
        let game = Game::new(rules.parse::<Rules>().unwrap()).play_all(moves.split(' ')).unwrap();
        let (position, meter) = (game.position(), &mut meter(20 * MILLI));
        let query = SpecialistQuery::new(position);
        let best = Specialist::of(position).unwrap().weigh(query, meter, |_| unreachable!())[0];
        format!("{} {}", best.play, meter.nodes)
    };
    let cases = [
        (r#"{"game": "grid", "width": 9, "height": 7, "line": 4, "gravity": true}"#, "e1"),
        ("drop-four", "d1 d2 d3 d4 d5 b1 b2 b3 b4 f1 f2"),
        ("gomoku", "c3 d5 f4"),
        ("ultimate", "e5 d4 b2"),
        ("renju", "c3 d5 f4"),
        ("honeycomb", "e5 d4 b5"),
        ("connect6", "j10 k11 i11"),
        (
            r#"{"game": "grid", "width": 8, "height": 6, "line": 4, "gravity": true, "topology": "torus"}"#,
            "e1",
        ),
    ];
    assert_eq!(
        cases.map(search),
        [
            "e2 37829",
            "f3 1371",
            "f6 28192",
            "d6 88536",
            "f6 28119",
            "d6 30760",
            "j11 15387",
            "e2 30496"
        ]
    );
}
