//! Each reason is checked by playing out what it says, with real moves only.

use std::collections::BTreeSet;
use std::time::Duration;

use winline::ai::{Outcome, Reason, ReasonKind, Value, Variation};
use winline::rules::{Cell, Game, IllegalMove, Move, Position, Preset, Rules, Seat, Setup};

use super::{Dice, game, notes};

/// The position after one seat's moves on these cells, if it may make them all.
fn after(position: &Position, cells: &[Cell]) -> Option<Position> {
    cells.iter().try_fold(position.clone(), |now, &cell| {
        now.play(cell.into()).ok().filter(|_| now.turn() == position.turn())
    })
}

/// A capture can win before the last of the cells.
fn wins(position: &Position, cells: &[Cell]) -> bool {
    (1..=cells.len())
        .filter_map(|count| after(position, &cells[..count]))
        .any(|after| after.winners().and_then(|it| it.sole()) == position.turn())
}

fn gain(position: &Position, play: impl Into<Move>) -> u32 {
    let seat = position.turn().unwrap().index();
    position.play(play.into()).map_or(0, |after| after.scores()[seat] - position.scores()[seat])
}

fn marks(position: &Position) -> Vec<Cell> {
    position.rules().cells().into_iter().filter(|&cell| position.owner(cell).is_some()).collect()
}

struct Check<'a> {
    reason: &'a Reason,
    before: &'a Position,
    after: Position,
    mover: Seat,
}

impl Check<'_> {
    /// The position when a seat's next turn begins, after moves that have nothing to do with the
    /// reason. There is none if too few such moves are left.
    fn next_turn(&self, position: &Position, seat: Seat) -> Option<Position> {
        let Setup::Grid(setup) = position.rules().setup() else { return None };
        let Reason { cells, points, play, .. } = self.reason;
        let named: Vec<Cell> = cells.iter().chain(points).copied().chain(play.cell()).collect();
        let is_far = |cell: Cell, other: Cell| {
            let distance =
                cell.column().abs_diff(other.column()).max(cell.row().abs_diff(other.row()));
            let shares_stack =
                cell.column() == other.column() && (setup.layers == 1 || cell.row() == other.row());
            cell != other && !(setup.gravity && shares_stack) && !(setup.renju && distance < 4)
        };
        let mut now = position.clone();
        loop {
            let idle = now.legal_moves().into_iter().filter_map(Move::cell).find_map(|cell| {
                let next = now.play(cell.into()).ok()?;
                let is_idle = named.iter().all(|&other| is_far(cell, other))
                    && now.owner(cell).is_none()
                    && next.turn().is_some()
                    && (setup.overlines || now.turn() != Some(seat))
                    && (next.captured(), next.scores()) == (now.captured(), now.scores());
                is_idle.then_some(next)
            })?;
            if idle.turn() == Some(seat) && now.turn() != Some(seat) {
                return Some(idle);
            }
            now = idle;
        }
    }

    /// Whether the seat can play on all the cells in one turn and win, or on some of the lit ones.
    fn wins_in_lit_cells(&self, position: &Position, first: Cell) -> bool {
        let empty = self.reason.cells.iter().copied().filter(|&it| position.owner(it).is_none());
        let mut cells: Vec<Cell> = empty.collect();
        cells.sort_by_key(|cell| (cell.layer(), cell.row()));
        wins(position, &[first]) || (cells.contains(&first) && wins(position, &cells))
    }

    fn is_fork(&self, position: &Position, cell: Cell) -> Option<bool> {
        let seat = position.turn()?;
        let then = self.next_turn(&after(position, &[cell])?, seat)?;
        Some(self.reason.cells.iter().filter(|&&cell| wins(&then, &[cell])).count() >= 2)
    }

    /// Whether a lit cell is a fork. One that can't be played out might be, so it rules out a no.
    fn has_fork(&self, position: &Position) -> Option<bool> {
        let playable = self.reason.cells.iter().filter(|&&it| position.check(it.into()).is_ok());
        let verdicts: Vec<_> = playable.map(|&cell| self.is_fork(position, cell)).collect();
        let is_found = verdicts.contains(&Some(true));
        (is_found || !verdicts.contains(&None)).then_some(is_found)
    }

    /// Whether it holds for some rival on its next turn.
    fn for_a_rival(&self, holds: impl Fn(&Position) -> bool) -> Option<bool> {
        let rivals = self.before.rules().seats().iter().filter(|&seat| seat != self.mover);
        let turns: Option<Vec<_>> = rivals.map(|seat| self.next_turn(self.before, seat)).collect();
        Some(turns?.iter().any(holds))
    }

    /// Whether the reason is true, or `None` if real moves can't show it.
    fn verdict(&self, variation: &Variation) -> Option<bool> {
        let Self { reason, before, after: next, mover } = self;
        let (points, play, cell) = (&reason.points[..], reason.play, reason.play.cell());
        let own_turn = || self.next_turn(next, *mover);
        let is_rivals = next.turn().is_some_and(|seat| seat != *mover);
        let is_proven =
            |due| matches!(variation.value, Value::Proven { outcome, .. } if outcome == due);
        let is_on_top = || matches!(before.check(points[0].into()), Err(IllegalMove::Floating { lands_on, .. }) if Some(lands_on) == cell);
        let captured = || {
            marks(before)
                .into_iter()
                .filter(|&it| next.owner(it).is_none())
                .collect::<BTreeSet<_>>()
        };
        let gives_a_leaf =
            |it: &Position| it.legal_moves().into_iter().any(|play| gain(it, play) > 0);
        let lit_owners = || reason.cells.iter().filter_map(|&cell| before.owner(cell));
        Some(match reason.kind {
            ReasonKind::Wins => next.winners().and_then(|it| it.sole()) == Some(*mover),
            ReasonKind::WinsThisTurn => !is_rivals && wins(next, points),
            ReasonKind::Blocks => {
                self.for_a_rival(|it| self.wins_in_lit_cells(it, cell.unwrap()))?
            }
            ReasonKind::BreaksThreat | ReasonKind::Captures => {
                captured() == points.iter().copied().collect()
            }
            ReasonKind::DoubleThreat => {
                let then = own_turn()?;
                (1..points.len()).any(|at| wins(&then, &points[..at]) && wins(&then, &points[at..]))
            }
            ReasonKind::StackedThreats => wins(&after(next, &points[..1])?, &points[1..]),
            ReasonKind::ForbiddenBlock => {
                matches!(next.check(points[0].into()), Err(IllegalMove::Forbidden { .. }))
            }
            ReasonKind::Threat => wins(&own_turn()?, points),
            ReasonKind::StopsDoubleThreat => {
                let then = self.next_turn(before, next.turn()?)?;
                self.has_fork(&then)? && self.has_fork(next) != Some(true)
            }
            ReasonKind::PreparesDoubleThreat => self.is_fork(&own_turn()?, points[0])?,
            ReasonKind::WaitingThreat => {
                let is_own = |&cell: &Cell| next.owner(cell) == Some(*mover) || cell == points[0];
                reason.cells.iter().all(is_own) && next.check(points[0].into()).is_err()
            }
            ReasonKind::Scores | ReasonKind::CompletesLine | ReasonKind::WinsLeaf => {
                gain(before, play) > 0
            }
            ReasonKind::DeniesPoint => self.for_a_rival(|it| gain(it, play) > 0)?,
            ReasonKind::PreparesPoint => gain(&own_turn()?, points[0]) > 0,
            ReasonKind::AvoidsLine => gain(before, play) == 0 && gain(before, points[0]) > 0,
            ReasonKind::Builds => lit_owners().count() > 0 && lit_owners().all(|it| it == *mover),
            ReasonKind::Obstructs => {
                lit_owners().count() > 0 && lit_owners().all(|it| it != *mover)
            }
            ReasonKind::TakesOver => before.owner(cell?).is_some_and(|it| it != *mover),
            ReasonKind::Balances => next.swap2_step().is_some(),
            ReasonKind::DefendsLeaf => {
                lit_owners().all(|it| it != *mover)
                    && lit_owners().count() + 1 == reason.cells.len()
            }
            ReasonKind::SendsToSafeBoard => {
                next.playable_leaves().len() == 1 && !gives_a_leaf(next)
            }
            ReasonKind::TakesScoringCard => {
                matches!(play, Move::Take(suit) if gain(next, Move::Lay(suit, points[0])) > 0)
            }
            ReasonKind::TakesWantedCard => matches!(play, Move::Take(_)),
            ReasonKind::OnlyMove => before.legal_moves() == [play],
            ReasonKind::ForcedWin => is_proven(Outcome::Win),
            ReasonKind::HoldsDraw => is_proven(Outcome::Draw),
            ReasonKind::MostStubborn | ReasonKind::AllowsForcedWin => is_proven(Outcome::Loss),
            ReasonKind::MissesWin => wins(before, points),
            ReasonKind::IgnoresThreat => {
                is_rivals
                    && wins(next, points)
                    && wins(&self.next_turn(before, next.turn()?)?, points)
            }
            ReasonKind::AllowsWin => is_rivals && wins(next, points),
            ReasonKind::AllowsWinOnTop => is_rivals && is_on_top() && wins(next, points),
            ReasonKind::AllowsBlockOnTop => is_rivals && is_on_top() && wins(&own_turn()?, points),
            ReasonKind::AllowsDoubleThreat => is_rivals && self.is_fork(next, points[0])?,
            ReasonKind::AllowsCapture => {
                is_rivals && after(next, points)?.captured() != next.captured()
            }
            ReasonKind::AllowsPoint | ReasonKind::SendsToWinnableBoard => {
                is_rivals && gain(next, points[0]) > 0
            }
            ReasonKind::MissesPoint => {
                let mut there =
                    before.legal_moves().into_iter().filter(|it| it.cell() == Some(points[0]));
                there.any(|other| gain(before, other) > gain(before, play))
            }
            ReasonKind::GivesFreeChoice => next.playable_leaves() == next.open_leaves(),
            ReasonKind::AllowsReply => is_rivals && variation.moves[1].cell() == Some(points[0]),
            ReasonKind::Positional | ReasonKind::Weaker => true,
            kind => panic!("{kind:?} has no check"),
        })
    }
}

/// Returns the kinds that were shown to be true.
fn check_game(game: &Game) -> BTreeSet<&'static str> {
    let mut confirmed = BTreeSet::new();
    for (index, note) in notes(game, Duration::from_micros(300)).iter().enumerate() {
        let so_far = game.at(index);
        let fault = note.fault.iter().map(|fault| (fault, &note.played));
        for (reason, variation) in
            fault.chain([&note.best, &note.played].map(|it| (&it.reason, it)))
        {
            let before = so_far.position();
            let check = Check {
                reason,
                before,
                after: before.play(reason.play).unwrap(),
                mover: note.seat,
            };
            let verdict = check.verdict(variation);
            assert_ne!(verdict, Some(false), "{so_far:?} {reason:?}");
            confirmed.extend(verdict.map(|_| reason.kind.name()));

            let (idea, sentence) = (reason.idea(), reason.sentence());
            assert!(
                idea.ends_with('.') && !idea.contains(|c: char| c.is_ascii_digit() || c == '{')
            );
            assert!(sentence.ends_with('.') && !sentence.contains('{'), "{sentence}");
            assert!(
                reason.points.iter().all(|point| sentence.contains(&point.to_string())),
                "{sentence}"
            );
        }
    }
    confirmed
}

fn check_games(seeds: std::ops::Range<u64>) -> BTreeSet<&'static str> {
    let check = |seed| {
        let mut dice = Dice::new(seed);
        let rules: Rules =
            match seed % 24 {
                0 => Preset::Ultimate.into(),
                1 => r#"{"game": "market", "side": 3}"#.parse().unwrap(),
                2 => r#"{"game": "grid", "width": 7, "height": 7, "line": 5, "renju": true}"#
                    .parse()
                    .unwrap(),
                _ => dice.grid(&[3, 4, 5, 5]),
            };
        check_game(&dice.game(rules).at(60))
    };
    seeds.flat_map(check).collect()
}

#[test]
fn no_reason_is_false_under_any_rules() {
    let confirmed = check_games(0..48);
    assert!(confirmed.len() >= 30, "{confirmed:?}");
}

#[test]
#[ignore = "slow: tools/test --full core"]
fn slow_no_reason_is_false_under_any_rules() {
    let confirmed = check_games(48..3000);
    assert!(confirmed.len() >= 44, "{confirmed:?}");
}

#[test]
fn reasons_read_as_a_player_would_put_them() {
    let last =
        |options, moves| notes(&game(options, moves), Duration::from_millis(3)).pop().unwrap();
    let for_it = |options, moves| last(options, moves).played.reason.sentence();
    let against = |options, moves| last(options, moves).fault.unwrap().sentence();
    assert_eq!(
        for_it("gomoku", "h8 a1 i8 a3 j8 a5 k8"),
        "k8 makes two threats at once, at g8 and l8."
    );
    assert_eq!(
        for_it("gomoku", "h8 h9 i8 i9 j8 g8"),
        "g8 stops the opponent from making two threats at once."
    );
    assert_eq!(
        for_it(r#""width": 5, "height": 5, "line": 4, "topology": "torus""#, "a1 c3 e1 c4 d1"),
        "d1 makes two threats at once, at b1 and c1."
    );
    assert_eq!(for_it("capture-five", "j10 k10 a1 l10 m10"), "m10 captures k10 and l10.");
    assert_eq!(
        against("drop-four", "a1 b1 c1 b2 g1 c2 g2 a2 d1"),
        "d1 lets the opponent play on top, at d2, and win."
    );
}

/// Seat 2 could fork on c2, but captures use up the idle moves that would show it.
#[test]
fn a_stopped_fork_on_a_crowded_board_is_not_false() {
    let options = r#""width": 3, "height": 5, "line": 4, "players": 4,
        "topology": "horizontal_klein", "overlines": false, "captures": 2"#;
    check_game(&game(options, "c3 c4 b3 b1 b2 a3 a5 b5 b4 a4"));
}

/// d5 prepares d4, which threatens a line on a1 and a second pair on c4.
#[test]
fn a_fork_with_a_capture_lights_the_cells_that_win() {
    let options = r#""width": 4, "height": 5, "line": 5,
        "topology": "vertical_klein", "overlines": false, "captures": 2"#;
    let game = game(options, "a5 a4 b3 c1 c3 c2 d2 a2 b5 b4 d3 b1 d5");
    assert!(check_game(&game).contains(ReasonKind::PreparesDoubleThreat.name()));
}
