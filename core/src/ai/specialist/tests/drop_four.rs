use super::{check_proofs, follow, meter, true_score, unlimited_meter, wander};
use crate::ai::meter::MILLI;
use crate::ai::random::Random;
use crate::ai::score;
use crate::ai::specialist::drop_four::DropFour;
use crate::ai::specialist::drop_four::bits::Bits;
use crate::ai::specialist::drop_four::layout::{Layout, LayoutSource, Standard, listed_lines};
use crate::ai::specialist::drop_four::network;
use crate::ai::specialist::drop_four::node::Node;
use crate::ai::specialist::drop_four::state::DropFourState;
use crate::ai::specialist::{Specialist, SpecialistQuery};
use crate::ai::{Candidate, Value};
use crate::rules::{Game, GridSetup, Move, Position, Rules, Surface, Topology};

/// Among them are those that just fill 64 and 128 bits, and those that just don't fit in 64.
const SIZES: [(u32, u32); 16] = [
    (7, 6),
    (7, 6),
    (7, 6),
    (8, 7),
    (8, 8),
    (9, 7),
    (13, 4),
    (16, 7),
    (10, 10),
    (5, 5),
    (6, 5),
    (4, 4),
    (1, 63),
    (64, 1),
    (32, 3),
    (2, 63),
];

fn start(random: &mut Random) -> (Game, GridSetup) {
    let ((width, height), line) =
        (random.pick(&SIZES), random.pick(&[4, 4, 4, 4, 4, 4, 1, 2, 3, 5, 6, 70]));
    let plain = GridSetup { gravity: true, ..GridSetup::new(width, height, line) };
    let setup = match random.below(8) {
        0 => GridSetup { width: 4, height: 3 + random.below(3) as u32, layers: 4, ..plain },
        1..4 => GridSetup {
            topology: random.pick(&Topology::ALL),
            cell_reuse: random.chance(300),
            ..plain
        },
        _ => plain,
    };
    (Game::new(Rules::new(setup).unwrap()), setup)
}

fn empties(position: &Position) -> usize {
    position.rules().surface().cell_count() - position.moves_played()
}

fn compare<B: Bits>(layout: Layout<B>, mut game: Game, random: &mut Random) {
    let mut node = Node::new(layout, B::NONE, B::NONE);
    while game.position().turn().is_some() {
        let (position, legal) = (game.position(), game.position().legal_moves());
        let bit = |play: Move| layout.bit(position.rules().surface(), play.cell().unwrap());
        let those = |test: &dyn Fn(&Position) -> bool| {
            let kept = legal.iter().filter(|&&play| test(&position.play(play).unwrap()));
            kept.fold(B::NONE, |cells, &play| cells | bit(play))
        };
        let is_won = |after: &Position| after.winners().is_some_and(|winners| winners.len() == 1);
        let is_safe = |after: &Position| {
            !after.legal_moves().iter().any(|&reply| is_won(&after.play(reply).unwrap()))
        };
        assert_eq!(layout.playable(node.taken), those(&|_| true), "{game:?}");
        assert_eq!(node.wins(layout), those(&is_won), "{game:?}");
        assert!(node.wins(layout).any() || node.safe_moves(layout) == those(&is_safe), "{game:?}");
        assert_eq!(layout.mirror(layout.mirror(node.key(layout))), node.key(layout));
        let play = random.pick(&legal);
        (node, game) = (node.play(layout, bit(play)), game.play(play).unwrap());
    }
}

#[test]
fn bitboards_equal_the_plain_rules() {
    assert_eq!(Standard.layout(), Layout::new(Surface::flat(7, 6, Topology::Bounded), 4, &[]));
    for case in 0..200 {
        let random = &mut Random::new(8, case);
        let (game, setup) = start(random);
        let (rules, surface) = (game.rules().clone(), game.rules().surface());
        match DropFour::of(setup, game.position()).unwrap() {
            DropFour::Standard => compare(Standard.layout(), game, random),
            DropFour::Narrow { line } => {
                compare::<u64>(Layout::new(surface, line, &listed_lines(&rules)), game, random)
            }
            DropFour::Wide { line } => {
                compare::<u128>(Layout::new(surface, line, &listed_lines(&rules)), game, random)
            }
        }
    }
    let too_wide = Rules::new(GridSetup { gravity: true, ..GridSetup::new(43, 2, 4) }).unwrap();
    assert!(!matches!(Specialist::of(Game::new(too_wide).position()), Some(Specialist::Solver(_))));
}

/// Fills the board by moves that give the other seat no win at once, for as long as there are any.
fn endgame(mut game: Game, left: usize, random: &mut Random) -> Game {
    let is_calm = |game: &Game| {
        let position = game.position();
        position.legal_moves().iter().all(|&play| position.play(play).unwrap().turn().is_some())
    };
    while empties(game.position()) > left {
        let played = game.position().moves_played();
        let mut tries = (0..6)
            .map(|_| wander(game.clone(), random, |position| position.moves_played() > played));
        match tries.find(is_calm).or_else(|| tries.next()) {
            Some(next) if next.position().moves_played() > played => game = next,
            _ => break,
        }
    }
    game
}

/// Holds the solver to the general one, and counts the games that reached an endgame.
fn endgames_checked_of(cases: u64) -> usize {
    let mut checked = 0;
    for case in 0..cases {
        let random = &mut Random::new(9, case);
        let (game, setup) = start(random);
        let left = if setup.width > 9 { 9 } else { 14 + random.below(6) };
        let game = endgame(game, left, random);
        let (position, wanted) = (game.position(), game.position().legal_moves());
        if empties(position) > left {
            continue;
        }
        let Some(Specialist::Solver(solver)) = Specialist::of(position) else { panic!("{game:?}") };
        let truth =
            |play| score::exact_value(true_score(position, play), position.moves_played() as u32);
        let query = SpecialistQuery {
            wanted: &wanted,
            threads: 1 + case as usize % 2,
            ..SpecialistQuery::new(position)
        };
        let heuristic = vec![Candidate { play: random.pick(&wanted), value: Value::Estimate(0.5) }];
        let candidates = solver.weigh(query, &mut meter(1000 * MILLI), |_| heuristic);
        assert_eq!(candidates.len(), wanted.len());
        assert!(
            candidates.iter().all(|candidate| candidate.value == truth(candidate.play)),
            "{candidates:?} {game:?}"
        );
        assert!(
            candidates.is_sorted_by(|one, next| one.value.rank() >= next.value.rank()),
            "{game:?}"
        );

        let solution = solver.solve(position, false, true, &mut unlimited_meter());
        let solved = Value::Proven { outcome: solution.outcome.unwrap(), plies: solution.plies };
        assert_eq!([solved, truth(solution.best)], [candidates[0].value; 2], "{game:?}");
        checked += 1;
    }
    checked
}

#[test]
fn every_move_is_worth_what_the_general_solver_says() {
    let checked = endgames_checked_of(70);
    assert!(checked > 10, "{checked}");
}

#[test]
#[ignore = "slow: tools/test --full core"]
fn slow_every_move_is_worth_what_the_general_solver_says() {
    let checked = endgames_checked_of(400);
    assert!(checked > 60, "{checked}");
}

fn with_a_line_of_four(random: &mut Random) -> Game {
    std::iter::repeat_with(|| start(random)).find(|(_, setup)| setup.line == 4).unwrap().0
}

fn load<'a>(position: &Position, listed: &'a [u128]) -> DropFourState<'a, u128> {
    let layout = Layout::new(position.rules().surface(), 4, listed);
    DropFourState::new(position, layout, network::trained(layout).unwrap())
}

#[test]
fn playing_and_undoing_equal_a_fresh_start() {
    for case in 0..60 {
        let random = &mut Random::new(12, case);
        let mut game = with_a_line_of_four(random);
        while game.position().turn().is_some() {
            game = game.play(random.pick(&game.position().legal_moves())).unwrap();
        }
        let listed = listed_lines(game.rules());
        follow(&game, random.below(game.moves().len()), |position| load(position, &listed));
    }
}

#[test]
fn what_the_network_search_calls_proven_is_so() {
    let check = |case| {
        let random = &mut Random::new(13, case);
        let game = endgame(with_a_line_of_four(random), 12 + random.below(24), random);
        let listed = listed_lines(game.rules());
        check_proofs(
            load(game.position(), &listed),
            &game,
            &game.position().legal_moves(),
            3 * MILLI,
        )
    };
    let checked: usize = (0..80).map(check).sum();
    assert!(checked > 200, "{checked}");
}
