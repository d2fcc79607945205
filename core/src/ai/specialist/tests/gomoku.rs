use super::{check_proofs, check_prover, follow, meter, prove, unlimited_meter, wander};
use crate::ai::Outcome;
use crate::ai::meter::MILLI;
use crate::ai::random::Random;
use crate::ai::score;
use crate::ai::solve::{SolveGoal, solve_with};
use crate::ai::specialist::gomoku::board::Board;
use crate::ai::specialist::gomoku::shapes::{FiveRule, Threat};
use crate::ai::specialist::gomoku::{GomokuState, network};
use crate::ai::specialist::state::NeuralState;
use crate::rules::{Game, GridSetup, Move, Position, Preset, Rules, Seat, Setup, Topology};

fn random_setup(random: &mut Random) -> GridSetup {
    loop {
        let setup = GridSetup {
            topology: random.pick(&Topology::ALL),
            cell_reuse: random.chance(500),
            overlines: random.chance(500),
            pie: random.chance(200),
            ..GridSetup::new(3 + random.below(8) as u32, 3 + random.below(8) as u32, 5)
        };
        let after_the_pie = GridSetup { pie: false, ..setup };
        let empty = Game::new(Rules::new(after_the_pie).unwrap());
        if GomokuState::takes(after_the_pie, empty.position()).is_some() {
            return setup;
        }
    }
}

/// A game after its first two moves, of which the second is a take-over if it can be.
fn opened(setup: GridSetup, random: &mut Random) -> Game {
    let game = wander(Game::new(Rules::new(setup).unwrap()), random, |position| {
        position.moves_played() == 1
    });
    game.play(game.moves()[0])
        .unwrap_or_else(|_| wander(game, random, |position| position.moves_played() == 2))
}

fn load(position: &Position) -> GomokuState {
    let rule = rule_of(position);
    GomokuState::new(position, rule, network::trained(rule), &mut unlimited_meter()).unwrap()
}

fn rule_of(position: &Position) -> FiveRule {
    match position.rules().setup() {
        Setup::Grid(setup) if setup.renju => FiveRule::Renju,
        Setup::Grid(setup) if setup.overlines => FiveRule::Freestyle,
        _ => FiveRule::Exact,
    }
}

fn board(position: &Position) -> Board {
    Board::new(position, rule_of(position), &mut unlimited_meter()).unwrap()
}

/// By the table of lines: the empty cells that make five for a seat that also has `extra`.
fn five_ends(position: &Position, overlines: bool, seat: Seat, extra: u16) -> (bool, Vec<u16>) {
    let (surface, lines) = (position.rules().surface(), position.rules().lines());
    let makes_five = |cell: u16| {
        let is_own = |other| {
            other == cell || other == extra || position.owner(surface.cell(other)) == Some(seat)
        };
        let owned = lines.owned_through(cell, is_own);
        owned
            .filter(|&line| lines.cells(line).contains(&extra))
            .any(|line| overlines || lines.is_exact(line, is_own))
    };
    let mut ends: Vec<u16> =
        lines.through(extra).iter().flat_map(|&line| lines.cells(line)).copied().collect();
    ends.sort_unstable();
    ends.dedup();
    ends.retain(|&cell| {
        cell != extra && position.owner(surface.cell(cell)).is_none() && makes_five(cell)
    });
    (makes_five(extra), ends)
}

#[test]
fn fives_fours_and_forks_are_those_of_the_plain_rules() {
    let mut seen = [0; Threat::ALL.len()];
    for case in 0..400 {
        let random = &mut Random::new(3, case);
        let setup = random_setup(random);
        let stones = 2 + random.below((setup.width * setup.height) as usize - 2);
        let game =
            wander(opened(setup, random), random, |position| position.moves_played() >= stones);
        let board = board(game.position());
        for (cell, seat) in board.empty_cells().flat_map(|cell| [(cell, 0), (cell, 1)]) {
            let (is_five, ends) =
                five_ends(game.position(), setup.overlines, Seat::new(seat).unwrap(), cell);
            let threat = board.threat(seat, cell);
            seen[threat as usize] += 1;
            assert_eq!(threat == Threat::Five, is_five, "{cell} {game:?}");
            assert!(is_five || (threat >= Threat::Four) != ends.is_empty(), "{cell} {game:?}");
            if !board.has(seat, Threat::Five) {
                let fork = board.fork_ends(seat, cell).filter(|_| threat == Threat::Fork);
                assert_eq!(fork.is_some(), ends.len() > 1, "{cell} {game:?}");
                assert!(fork.iter().flatten().all(|end| ends.contains(end)), "{cell} {game:?}");
            }
        }
    }
    assert!(seen.iter().filter(|&&count| count > 30).count() == Threat::ALL.len() - 1, "{seen:?}");
}

#[test]
fn playing_and_undoing_equal_a_fresh_start() {
    for case in 0..80 {
        let random = &mut Random::new(4, case);
        let mut game = opened(random_setup(random), random);
        while game.position().turn().is_some() {
            game = game.play(random.pick(&game.position().legal_moves())).unwrap();
        }
        let start = 2 + random.below(game.moves().len() - 2);
        follow(&game, start, load);
    }
}

/// A position in which neither seat has a five or a fork to play.
fn quiet_game(random: &mut Random) -> Game {
    loop {
        let setup = random_setup(random);
        let stones = (setup.width * setup.height) as usize / (2 + random.below(3));
        let game =
            wander(opened(setup, random), random, |position| position.moves_played() >= stones);
        let board = board(game.position());
        if board.plain_win().is_none() && board.five(1 - board.mover()).is_none() {
            return game;
        }
    }
}

/// Holds the search to the truth in so many positions, and counts its proofs.
fn proofs_checked_in(cases: u64) -> usize {
    let check = |case| {
        let random = &mut Random::new(5, case);
        let game = quiet_game(random);
        check_prover(&load(game.position()), &game)
            + check_proofs(
                load(game.position()),
                &game,
                &[random.pick(&game.position().legal_moves())],
                6 * MILLI,
            )
    };
    (0..cases).map(check).sum()
}

#[test]
fn what_the_search_calls_proven_is_so() {
    let checked = proofs_checked_in(30);
    assert!(checked > 4, "{checked}");
}

#[test]
#[ignore = "slow: tools/test --full core"]
fn slow_what_the_search_calls_proven_is_so() {
    let checked = proofs_checked_in(150);
    assert!(checked > 40, "{checked}");
}

#[test]
fn a_win_by_threes_beats_every_defence() {
    let win = |game: &Game| {
        let (play, score) = prove(&load(game.position()), 5 * MILLI)?;
        Some((play, score::plies_to_end(score, game.moves().len() as u32)))
    };
    // Two open twos cross at h8, and no four can be made.
    let crossed = Game::new(Preset::Gomoku).play_all("f8 a1 g8 a4 h6 o1 h7 o4".split(' ')).unwrap();
    let (first, plies) = win(&crossed).unwrap();
    assert_eq!((first.to_string().as_str(), plies), ("h8", 5));
    let after = crossed.play(first).unwrap();
    for defence in after.position().legal_moves() {
        let (least, _) = load(after.play(defence).unwrap().position()).bounds();
        assert_eq!(least, score::win_at(8 + 5), "{defence}");
    }
    assert_eq!(win(&crossed.at(4)), None);
}

#[test]
fn a_cluster_is_judged_alike_on_any_board_with_room_for_it() {
    let value = |size, topology, cells: &str| {
        let rules = Rules::new(GridSetup { topology, ..GridSetup::new(size, size, 5) }).unwrap();
        load(Game::new(rules).play_all(cells.split(' ')).unwrap().position()).evaluate()
    };
    let plain = value(25, Topology::Bounded, "l12 m12 m13 l14");
    assert_eq!(value(100, Topology::Bounded, "l12 m12 m13 l14"), plain);
    assert_eq!(value(20, Topology::Torus, "t20 a20 a1 t2"), plain);
    assert_eq!(value(25, Topology::HorizontalKlein, "y12 a14 a13 y14"), plain);
    assert_ne!(value(25, Topology::Bounded, "a1 b1 b2 a3"), plain);
}

/// Black plays in the middle, where fouls are common, and White anywhere.
fn crowded_renju(size: u32, moves: usize, random: &mut Random) -> Game {
    let mut game =
        Game::new(Rules::new(GridSetup { renju: true, ..GridSetup::new(size, size, 5) }).unwrap());
    for _ in 0..20 * moves {
        let (played, legal) = (game.moves().len(), game.position().legal_moves());
        let play = random.pick(&legal);
        let is_inner = |at: u16| (1..7).contains(&at);
        let is_wanted = play
            .cell()
            .is_some_and(|it| played % 2 == 1 || is_inner(it.column()) && is_inner(it.row()));
        let next = game.play(play).unwrap();
        if played < moves && is_wanted && next.position().turn().is_some() {
            game = next;
        }
    }
    game
}

#[test]
fn in_renju_the_allowed_cells_are_those_of_the_plain_rules() {
    let (mut fouls, mut false_fouls) = (0, 0);
    for case in 0..300 {
        let random = &mut Random::new(8, case);
        let game = crowded_renju(11, 2 * (6 + random.below(14)), random);
        let board = board(game.position());
        let mut allowed: Vec<Move> =
            board.legal_cells().map(|cell| board.surface().cell(cell).into()).collect();
        let mut legal = game.position().legal_moves();
        allowed.sort();
        legal.sort();
        assert_eq!(allowed, legal, "{game:?}");
        fouls += game.position().forbidden().len();
        false_fouls += board.false_fouls().count();
        if case % 10 == 0 {
            follow(&game, 3, load);
        }
    }
    assert!(fouls > 200 && false_fouls > 10, "{fouls} {false_fouls}");
}

#[test]
fn in_renju_what_the_search_calls_proven_is_so() {
    let check = |case| {
        let random = &mut Random::new(9, case);
        let game = crowded_renju(8, 16 + random.below(16), random);
        let wanted = [random.pick(&game.position().legal_moves())];
        let state = load(game.position());
        check_prover(&state, &game) + check_proofs(state, &game, &wanted, 3 * MILLI)
    };
    let checked: usize = (0..40).map(check).sum();
    assert!(checked > 20, "{checked}");
}

#[test]
fn white_wins_renju_with_a_four_that_black_may_not_block() {
    // h8 would make two threes, and White's d8, e8 and f8 lie on its row.
    let moves = "h7 d8 h9 e8 i9 f8 g7 a1 c8";
    let game = Game::new(Preset::Renju).play_all(moves.split(' ')).unwrap();
    let mut state = load(game.position());
    assert_eq!(state.quick_win(&mut meter(MILLI)).unwrap(), Some(score::win_at(9 + 3)));
}

#[test]
fn a_win_that_begins_with_a_quiet_move_is_proven() {
    let moves = "g10 f11 h9 g11 f8 g9 h8 i9 e7 i8 h7 f7 i7 g7 f6 h6";
    let game = Game::new(Preset::GomokuExact).play_all(moves.split(' ')).unwrap();
    let goal = SolveGoal { wants_plies: false, uses_book: false };
    let solution = solve_with(game.position(), goal, &mut meter(200 * MILLI)).unwrap();
    assert_eq!((solution.outcome, solution.best.to_string()), (Some(Outcome::Win), "e8".into()));
}
