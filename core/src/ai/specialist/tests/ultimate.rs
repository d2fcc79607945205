use super::{check_proofs, follow, wander};
use crate::ai::meter::MILLI;
use crate::ai::random::Random;
use crate::ai::specialist::state::NeuralState;
use crate::ai::specialist::ultimate::{UltimateState, network};
use crate::rules::{Game, Position, Preset, Rules, Topology, UltimateSetup};

fn load(position: &Position) -> UltimateState {
    UltimateState::new(position, network::trained(position.rules().surface().topology))
}

fn on_any_topology(random: &mut Random) -> Game {
    let setup = UltimateSetup { topology: random.pick(&Topology::ALL), cell_reuse: false };
    Game::new(Rules::new(setup).unwrap())
}

#[test]
fn playing_and_undoing_equal_the_plain_rules_and_a_fresh_start() {
    for case in 0..60 {
        let random = &mut Random::new(6, case);
        let mut game = on_any_topology(random);
        while game.position().turn().is_some() {
            game = game.play(random.pick(&game.position().legal_moves())).unwrap();
        }
        follow(&game, random.below(17), load);
    }
}

#[test]
fn contempt_favours_one_seat_throughout_and_shares_no_table_entry() {
    let game = Game::new(Preset::Ultimate).play_all(["e5", "d4"]).unwrap();
    let (mut fair, mut first) = (load(game.position()), load(game.position()));
    first.play_for_a_win();
    assert!(first.evaluate() > fair.evaluate());

    let reply = fair.to_action(game.position().legal_moves()[0]).unwrap();
    fair.play(reply);
    first.play(reply);
    let mut second = fair.clone();
    second.play_for_a_win();
    assert!(first.evaluate() < fair.evaluate() && fair.evaluate() < second.evaluate());
    assert!(first.key() != fair.key() && fair.key() != second.key() && second.key() != first.key());
}

/// Holds the search to the truth in so many positions, and counts its proofs.
fn proofs_checked_in(cases: u64) -> usize {
    let check = |case| {
        let random = &mut Random::new(7, case);
        let moves = 40 + random.below(20);
        let game = wander(Game::new(Preset::Ultimate), random, |position| {
            position.moves_played() == moves
        });
        let mut state = load(game.position());
        if case % 2 == 1 {
            state.play_for_a_win();
        }
        check_proofs(state, &game, &game.position().legal_moves(), 4 * MILLI)
    };
    (0..cases).map(check).sum()
}

#[test]
fn what_the_search_calls_proven_is_so() {
    let checked = proofs_checked_in(15);
    assert!(checked > 10, "{checked}");
}

#[test]
#[ignore = "slow: tools/test --full core"]
fn slow_what_the_search_calls_proven_is_so() {
    let checked = proofs_checked_in(60);
    assert!(checked > 100, "{checked}");
}
