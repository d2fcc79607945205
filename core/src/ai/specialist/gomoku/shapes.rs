//! What a stone would make along one line, and what its four lines threaten together.

use std::ops::RangeInclusive;

use once_cell::sync::{Lazy, OnceCell};

use crate::ai::specialist::patterns::{self, MAX_REACH, Strip};

/// What wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::ai) enum FiveRule {
    Freestyle,
    Exact,
    /// Black, who is the first seat here, needs exactly five and has forbidden moves.
    Renju,
}

impl FiveRule {
    /// How many cells to each side a line is read. The fifth tells five from six.
    pub(super) fn reach(self) -> usize {
        MAX_REACH - usize::from(self == Self::Freestyle)
    }
}

/// What a stone on the centre would make. From `ONE`, `TWO` and `THREE` on, each further number
/// is one more way to make an open four of it.
pub(in crate::ai::specialist) type Shape = u8;
const DEAD: Shape = 0;
const ONE: Shape = 1;
/// For Black in Renju: an overline, or two fours on one line. A lone stone with room on every side
/// gives up this number, and shares the one before.
const FOUL: Shape = 5;
pub(in crate::ai::specialist) const TWO: Shape = 6;
const THREE: Shape = 10;
const FOUR: Shape = 13;
const OPEN_FOUR: Shape = 14;
pub(super) const FIVE: Shape = 15;

/// What a stone on a cell would threaten, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::ai::specialist) enum Threat {
    Idle,
    /// It looks forbidden to Black in Renju. Only the rules can tell whether its threes are real.
    Barred,
    ClosedTwo,
    Building,
    OpenThree,
    DoubleThree,
    /// A four that leads to no other.
    Four,
    FourAndClosedThree,
    FourAndOpenThree,
    /// An open four or two fours.
    Fork,
    Five,
}

/// A bit for each threat of the first seat, and from bit 16 for each of the second's.
pub(in crate::ai::specialist) type Threats = u32;

impl Threat {
    pub const ALL: [Self; 11] = [
        Self::Idle,
        Self::Barred,
        Self::ClosedTwo,
        Self::Building,
        Self::OpenThree,
        Self::DoubleThree,
        Self::Four,
        Self::FourAndClosedThree,
        Self::FourAndOpenThree,
        Self::Fork,
        Self::Five,
    ];

    #[inline(always)]
    pub fn only(self, seat: usize) -> Threats {
        1 << (16 * seat + self as usize)
    }

    #[inline(always)]
    pub fn or_more(self, seat: usize) -> Threats {
        Threats::from(u16::MAX << self as usize) << (16 * seat)
    }

    /// A seat's threat, among those of one cell.
    #[inline(always)]
    pub fn of(threats: Threats, seat: usize) -> Self {
        let place = (threats >> (16 * seat)).trailing_zeros() as usize;
        Self::ALL.get(place).copied().unwrap_or(Self::Idle)
    }
}

/// By pattern: the first seat's shape in the low nibble, and the second's above. The last entry is 0,
/// and serves the cells that are taken.
pub(super) type ShapeTable = [u8];

/// By a cell's four shapes, a nibble each in any order.
pub(super) type ThreatTable = [Threat; 1 << 16];

pub(super) fn shape_table(rule: FiveRule) -> &'static ShapeTable {
    static TABLES: [OnceCell<Box<ShapeTable>>; 3] = [const { OnceCell::new() }; 3];
    let of_seat = move |seat: usize, strip: Strip| {
        let own = strip.own | 1 << MAX_REACH;
        let blocked = !(own | strip.empty);
        match (rule, seat) {
            (FiveRule::Renju, 0) => blacks_shape(own, blocked),
            _ => shape(own, blocked, rule != FiveRule::Exact),
        }
    };
    TABLES[rule as usize].get_or_init(|| {
        let pair = |[first, second]: [Strip; 2]| of_seat(0, first) | of_seat(1, second) << 4;
        patterns::all(rule.reach()).map(pair).chain([0]).collect()
    })
}

/// For each seat.
pub(super) fn threat_tables(rule: FiveRule) -> [&'static ThreatTable; 2] {
    fn tabulate(threat: fn([Shape; 4]) -> Threat) -> Box<ThreatTable> {
        let unpack = |shapes: usize| [0, 4, 8, 12].map(|at| (shapes >> at & 15) as Shape);
        // It is built on the heap, since a worker's stack may be small.
        let threats: Vec<_> = (0..1 << 16).map(|shapes| threat(unpack(shapes))).collect();
        threats.try_into().unwrap_or_else(|_| unreachable!())
    }
    static FREE: Lazy<Box<ThreatTable>> = Lazy::new(|| tabulate(threat));
    static BLACK: Lazy<Box<ThreatTable>> = Lazy::new(|| tabulate(blacks_threat));
    [if rule == FiveRule::Renju { &BLACK } else { &FREE }, &FREE]
}

/// The masks are of eleven cells, with the centre among the seat's own.
fn shape(own: u32, blocked: u32, overlines: bool) -> Shape {
    let window = |start: usize| 0b11111 << start;
    let stones: [u32; 5] = std::array::from_fn(|index| {
        let flanks = 0b1000001 << index;
        let is_live = window(index + 1) & blocked == 0 && (overlines || flanks & own == 0);
        if is_live { (window(index + 1) & own).count_ones() } else { 0 }
    });
    let most = stones.into_iter().max().unwrap_or(0);
    let is_best = |&index: &usize| stones[index] == most;
    let is_open = |index: &usize| is_best(index) && is_best(&(index + 1)) && own & 2 << index == 0;
    let openings = (0..4).filter(is_open).count() as Shape;
    let gaps = (0..5).filter(is_best).fold(0, |gaps, index| gaps | window(index + 1) & !own);
    match most {
        0 => DEAD,
        1 => ONE + openings,
        2 => TWO + openings,
        3 => THREE + openings,
        4 if gaps.is_power_of_two() => FOUR,
        4 => OPEN_FOUR,
        _ => FIVE,
    }
}

fn blacks_shape(own: u32, blocked: u32) -> Shape {
    let run =
        (own >> MAX_REACH).trailing_ones() + (own << (u32::BITS - MAX_REACH as u32)).leading_ones();
    match shape(own, blocked, false) {
        _ if run > 5 => FOUL,
        OPEN_FOUR if run < 4 => FOUL,
        FOUL => FOUL - 1,
        other => other,
    }
}

fn blacks_threat(shapes: [Shape; 4]) -> Threat {
    let count = |kind: RangeInclusive<Shape>| shapes.iter().filter(|it| kind.contains(it)).count();
    let looks_forbidden =
        shapes.contains(&FOUL) || count(FOUR..=OPEN_FOUR) > 1 || count(THREE + 1..=FOUR - 1) > 1;
    if looks_forbidden && !shapes.contains(&FIVE) { Threat::Barred } else { threat(shapes) }
}

fn threat(shapes: [Shape; 4]) -> Threat {
    let at_least = |least: Shape| shapes.iter().filter(|&&shape| shape >= least).count();
    match (at_least(FOUR), at_least(THREE + 1)) {
        _ if at_least(FIVE) > 0 => Threat::Five,
        _ if at_least(OPEN_FOUR) > 0 => Threat::Fork,
        (2.., _) => Threat::Fork,
        (1, 2..) => Threat::FourAndOpenThree,
        (1, _) if at_least(THREE) > 1 => Threat::FourAndClosedThree,
        (1, _) => Threat::Four,
        (_, 2..) => Threat::DoubleThree,
        (_, 1) => Threat::OpenThree,
        _ if at_least(TWO + 1) > 0 => Threat::Building,
        _ if at_least(TWO) > 0 => Threat::ClosedTwo,
        _ => Threat::Idle,
    }
}
