use super::{check_proofs, check_prover, follow, prove, unlimited_meter, wander};
use crate::ai::meter::MILLI;
use crate::ai::random::Random;
use crate::ai::score::{self, Score};
use crate::ai::specialist::lines::{Family, LineState};
use crate::ai::specialist::state::NeuralState;
use crate::rules::{Game, GridSetup, Lattice, Move, Position, Preset, Rules, Setup, Topology};

/// A small board of any family.
fn random_game(random: &mut Random) -> Game {
    loop {
        let (topology, cell_reuse) = (random.pick(&Topology::ALL), random.chance(300));
        let flat = |width, height, line| GridSetup {
            topology,
            cell_reuse,
            ..GridSetup::new(width, height, line)
        };
        let setup = random.pick(&[
            GridSetup { stones: 2, ..flat(7, 7, 6) },
            GridSetup { stones: 2, ..flat(9, 3, 6) },
            GridSetup { captures: 1, ..flat(6, 4, 5) },
            GridSetup { captures: 2, ..flat(6, 6, 5) },
            GridSetup { captures: 5, ..flat(11, 11, 5) },
            GridSetup { lattice: Lattice::Hex, captures: 2, ..flat(7, 7, 5) },
            GridSetup { lattice: Lattice::Hex, captures: 2, ..GridSetup::new(7, 7, 5) },
            GridSetup { layers: 4, ..GridSetup::new(4, 4, 4) },
            GridSetup { layers: 4, ..GridSetup::new(4, 3, 4) },
        ]);
        if let Ok(game) = Rules::new(setup).map(Game::new)
            && Family::of(setup, game.position()).is_some()
        {
            return game;
        }
    }
}

fn load(position: &Position) -> LineState {
    let Setup::Grid(setup) = position.rules().setup() else { unreachable!() };
    let family = Family::of(setup, position).unwrap();
    LineState::new(position, family, family.network(), &mut unlimited_meter()).unwrap()
}

fn midgame(random: &mut Random) -> Game {
    let game = random_game(random);
    let moves = game.rules().cell_count().min(70) * (2 + random.below(5)) / 10;
    wander(game, random, |position| position.moves_played() == moves)
}

#[test]
fn playing_and_undoing_equal_the_plain_rules_and_a_fresh_start() {
    for case in 0..90 {
        let random = &mut Random::new(12, case);
        let mut game = random_game(random);
        while game.position().turn().is_some() {
            game = game.play(random.pick(&game.position().legal_moves())).unwrap();
        }
        follow(&game, random.below(5), load);
    }
}

/// By the plain rules: the score of a game that ends within so many plies, and otherwise 0.
fn minimax(position: &Position, plies: u32) -> Score {
    let moves = position.legal_moves().into_iter();
    moves.map(|play| score_of(position, play, plies)).max().unwrap()
}

fn score_of(position: &Position, play: Move, plies: u32) -> Score {
    let after = position.play(play).unwrap();
    match after.turn() {
        None if after.winners().unwrap().len() == 1 => score::win_at(after.moves_played() as u32),
        Some(next) if plies > 1 && Some(next) == position.turn() => minimax(&after, plies - 1),
        Some(_) if plies > 1 => -minimax(&after, plies - 1),
        _ => 0,
    }
}

/// Holds the moves and bounds under a threat to the plain rules. Counts the threats that could be
/// answered, with one stone a turn and with two.
fn threats_answered_in(cases: u64) -> [usize; 2] {
    let mut answered = [0; 2];
    for case in 0..cases {
        let game = midgame(&mut Random::new(14, case));
        let (position, mut listed) = (game.position(), Vec::new());
        let (mut state, Setup::Grid(setup)) = (load(position), game.rules().setup()) else {
            unreachable!()
        };
        let plies = position.stones_left() + setup.stones;
        if !state.is_forced() || position.legal_moves().len().pow(plies) > 40_000 {
            continue;
        }
        assert!(state.list(&mut listed), "{game:?}");
        let (best, (least, most)) = (minimax(position, plies), state.bounds());
        let scores = listed.iter().map(|it| score_of(position, state.to_move(it.action), plies));
        assert_eq!(scores.max(), Some(best), "{game:?}");
        assert!((least..=most).contains(&best), "{game:?}");
        answered[setup.stones as usize - 1] += usize::from(best == 0);
    }
    answered
}

#[test]
fn a_threat_leaves_out_no_move_that_answers_it() {
    let answered = threats_answered_in(200);
    assert!(answered.iter().all(|&count| count > 0), "{answered:?}");
}

/// Holds the prover and the search to the truth in so many positions, and counts their proofs.
fn proofs_checked_in(cases: u64) -> [usize; 2] {
    let check = |case| {
        let random = &mut Random::new(13, case);
        let game = midgame(random);
        let (state, wanted) =
            (load(game.position()), [random.pick(&game.position().legal_moves())]);
        [check_prover(&state, &game), check_proofs(state, &game, &wanted, MILLI)]
    };
    let checked: Vec<_> = (0..cases).map(check).collect();
    [0, 1].map(|kind| checked.iter().map(|counts| counts[kind]).sum())
}

#[test]
fn what_the_search_calls_proven_is_so() {
    let [proven, searched] = proofs_checked_in(36);
    assert!(proven > 1 && searched > 10, "{proven} {searched}");
}

#[test]
#[ignore = "slow: tools/test --full core"]
fn slow_threats_and_proofs_are_those_of_the_plain_rules() {
    let (answered, checked) = (threats_answered_in(2000), proofs_checked_in(400));
    assert!(answered.iter().chain(&checked).all(|&count| count > 15), "{answered:?} {checked:?}");
}

#[test]
fn in_connect6_three_threats_win_and_two_do_not() {
    let outcome = |moves: &str| {
        let game = Game::new(Preset::Connect6).play_all(moves.split(' ')).unwrap();
        let (least, most) = load(game.position()).bounds();
        (least == most)
            .then(|| (least.signum(), score::plies_to_end(least, game.moves().len() as u32)))
    };
    // An open four needs both stones, and one against the edge needs a third.
    let open_four = "a1 s19 s17 b1 c1 s15 s13 h8 i8 q19 q17 j8 k8";
    assert_eq!(outcome(open_four), None);
    assert_eq!(
        outcome("a1 s19 s17 b1 c1 s15 s13 h8 i8 q19 q17 j8 p1 q15 o19 k8 d1"),
        Some((-1, 4))
    );
}

#[test]
fn a_position_with_no_forced_win_gets_no_proof() {
    let game = Game::new(Preset::CaptureFive).play_all(["j10", "k11"]).unwrap();
    assert_eq!(prove(&load(game.position()), 5 * MILLI), None);
}
