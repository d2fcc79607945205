//! What a mark of either seat would make along one direction through a cell.

use crate::ai::specialist::patterns::{self, MAX_REACH, Pattern, Strip};

pub(super) type ShapeId = u16;
/// No table has more.
pub(super) const MAX_SHAPES: usize = 1 << 10;

/// Small counts for each seat, packed so that they add up over a cell's directions.
pub(super) type Tally = u64;
/// Above the counts, a tally has the sum of its shapes' interest.
pub(super) const INTEREST_SHIFT: u32 = 50;

/// What a [`Tally`] counts of a mark on an empty cell.
#[derive(Clone, Copy)]
pub(super) enum Count {
    /// The lines that it completes.
    Lines,
    /// The cells on which one more mark would then complete a line.
    LackingOne,
    /// The directions in which a line would then lack two marks.
    LackingTwo,
    /// The pairs that it takes.
    Captures,
    /// The pairs that one more mark would then take.
    CaptureThreats,
}

impl Count {
    #[inline(always)]
    fn shift(self, seat: usize) -> usize {
        25 * seat + 5 * self as usize
    }

    #[inline(always)]
    pub fn mask(self, seat: usize) -> Tally {
        0x1F << self.shift(seat)
    }

    #[inline(always)]
    pub fn of(self, tally: Tally, seat: usize) -> u32 {
        (tally >> self.shift(seat)) as u32 & 0x1F
    }
}

/// What a mark on a cell would make along one direction.
#[derive(Clone, Copy, Default)]
pub(in crate::ai::specialist) struct Shape {
    /// For each seat: 0 with no room for a line, and then rising with the marks in its best window
    /// and with the number of such windows.
    pub lines: [u8; 2],
    /// For each seat: the pairs that it would take, threaten or form.
    pub pairs: [u8; 2],
    /// How much a move there could matter: 0 far from every mark, and 8 or more in line with two.
    pub interest: u8,
}

pub(in crate::ai::specialist) struct ShapeTable {
    pub line: usize,
    ids: Box<[ShapeId]>,
    /// By id. The first is that of a direction with no cells.
    pub shapes: Vec<Shape>,
    tallies: Vec<Tally>,
}

impl ShapeTable {
    pub fn new(line: usize, has_captures: bool) -> Self {
        let (mut ids, mut shapes, mut tallies) = (Vec::new(), Vec::new(), Vec::new());
        let mut known = vec![None; 1 << 16];
        for strips in patterns::all(line - 1) {
            let (shape, tally) = describe(strips, line, has_captures);
            let nibbles = shape.lines.into_iter().chain(shape.pairs);
            let key = nibbles.fold(0, |key, nibble| key << 4 | usize::from(nibble));
            ids.push(*known[key].get_or_insert_with(|| {
                shapes.push(shape);
                tallies.push(tally);
                shapes.len() as ShapeId - 1
            }));
        }
        assert!(shapes.len() <= MAX_SHAPES, "{}", shapes.len());
        Self { line, ids: ids.into(), shapes, tallies }
    }

    #[inline(always)]
    pub(super) fn id(&self, pattern: Pattern) -> ShapeId {
        self.ids[pattern as usize]
    }

    #[inline(always)]
    pub(super) fn tally(&self, id: ShapeId) -> Tally {
        self.tallies[usize::from(id)]
    }
}

/// The tally follows from the shape's nibbles.
fn describe(strips: [Strip; 2], line: usize, has_captures: bool) -> (Shape, Tally) {
    let (mut shape, mut tally) = (Shape::default(), 0);
    for (seat, strip) in strips.into_iter().enumerate() {
        let mut count =
            |count: Count, number: usize| tally += (number as Tally) << count.shift(seat);
        if let Some((lacking, ways)) = strip.best_windows(line) {
            // Six in a row has too many cases for a nibble, so it tells fewer ways apart.
            let grades: &[usize] = if line == 6 { &[1, 1, 3, 4, 4, 2] } else { &[1, 2, 3, 4, 5] };
            let grade = (ways * grades[lacking]).div_ceil(lacking + 1);
            shape.lines[seat] = (grades[lacking + 1..line].iter().sum::<usize>() + grade) as u8;
            shape.interest += match line - 1 - lacking {
                // In a line of four, even an empty one matters.
                0 => u8::from(line == 4),
                1 => grade as u8,
                _ => 8,
            };
            match lacking {
                0 => count(Count::Lines, 1),
                1 => count(Count::LackingOne, grade),
                2 => count(Count::LackingTwo, 1),
                _ => {}
            }
        }
        if has_captures {
            let (taken, threatened) =
                (strip.pairs_before(strip.own), strip.pairs_before(strip.empty));
            count(Count::Captures, taken);
            count(Count::CaptureThreats, threatened);
            shape.pairs[seat] =
                (5 * taken
                    + strip.own_pair().map_or(threatened, |is_exposed| {
                        if is_exposed { 3 + threatened } else { 11 }
                    })) as u8;
            shape.interest += if taken + threatened > 0 { 8 } else { shape.pairs[seat].min(1) };
        }
    }
    (shape, tally | Tally::from(shape.interest) << INTEREST_SHIFT)
}

impl Strip {
    /// The empty cells of each window through the centre that could become a line, the centre aside.
    #[inline(always)]
    pub fn gaps(self, line: usize) -> impl Iterator<Item = u32> {
        let windows =
            (MAX_REACH + 1 - line..=MAX_REACH).map(move |start| ((1 << line) - 1) << start);
        let open = self.own | self.empty | 1 << MAX_REACH;
        windows.filter(move |window| window & !open == 0).map(move |window| window & self.empty)
    }

    /// The fewest marks that a line would lack, and in how many different ways.
    fn best_windows(self, line: usize) -> Option<(usize, usize)> {
        let lacking = self.gaps(line).map(u32::count_ones).min()?;
        let (mut ways, mut previous) = (0, None);
        for gaps in self.gaps(line).filter(|gaps| gaps.count_ones() == lacking) {
            ways += usize::from(previous.replace(gaps) != Some(gaps));
        }
        Some((lacking as usize, ways.min(lacking as usize + 1)))
    }

    /// On how many sides there are two marks of the other seat and then one of `flanks`.
    fn pairs_before(self, flanks: u32) -> usize {
        let is_pair = |&sign: &isize| {
            has(self.rival, sign) && has(self.rival, 2 * sign) && has(flanks, 3 * sign)
        };
        [-1, 1].iter().filter(|sign| is_pair(sign)).count()
    }

    /// If the mark would be one of a pair that is in danger: whether it could be taken at once.
    fn own_pair(self) -> Option<bool> {
        let sign = [-1, 1].into_iter().find(|&sign| has(self.own, sign))?;
        let among = |cells| u8::from(has(cells, -sign)) + u8::from(has(cells, 2 * sign));
        match (among(self.empty), among(self.rival)) {
            (2, _) => Some(false),
            (1, 1) => Some(true),
            _ => None,
        }
    }
}

fn has(cells: u32, offset: isize) -> bool {
    cells >> (MAX_REACH as isize + offset) & 1 == 1
}
