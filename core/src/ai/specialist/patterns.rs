//! The marks along one direction through a cell, as an index into a table.

/// Each side of the cell is a number in base three, with a digit for each cell before the edge: 0
/// if it is empty, or else one more than its seat. The numbers of shorter sides come first, so a
/// pattern also tells where the edges are.
pub(super) type Pattern = u32;

/// The most cells to each side that any game reads.
pub(super) const MAX_REACH: usize = 5;

/// The same as one seat sees it. The cell itself is at bit [`MAX_REACH`], and in none of the masks.
#[derive(Clone, Copy)]
pub(super) struct Strip {
    pub own: u32,
    pub rival: u32,
    pub empty: u32,
}

/// How many sides are shorter than this.
fn sides_under(length: usize) -> Pattern {
    (Pattern::pow(3, length as u32) - 1) / 2
}

/// The pattern of a cell that has so many empty cells behind it and ahead.
pub(super) fn empty(reach: usize, [behind, ahead]: [usize; 2]) -> Pattern {
    sides_under(behind) + sides_under(ahead) * sides_under(reach + 1)
}

/// The place value of the neighbour at an offset.
pub(super) fn digit(reach: usize, offset: i32) -> Pattern {
    let side = if offset > 0 { sides_under(reach + 1) } else { 1 };
    side * Pattern::pow(3, offset.unsigned_abs() - 1)
}

/// Every pattern in order, as each seat sees it.
pub(super) fn all(reach: usize) -> impl Iterator<Item = [Strip; 2]> {
    let sides = |sign: isize| -> Vec<[u32; 3]> {
        let side = move |length: usize, mut digits: usize| {
            let mut cells = [0; 3];
            for distance in 1..=length as isize {
                cells[digits % 3] |= 1 << (MAX_REACH as isize + sign * distance);
                digits /= 3;
            }
            cells
        };
        let all_of = |length| (0..3_usize.pow(length as u32)).map(move |it| side(length, it));
        (0..=reach).flat_map(all_of).collect()
    };
    let (behind, ahead) = (sides(-1), sides(1));
    (0..behind.len() * ahead.len()).map(move |pattern| {
        let (behind, ahead) = (behind[pattern % behind.len()], ahead[pattern / behind.len()]);
        let [empty, first, second] = [0, 1, 2].map(|digit| behind[digit] | ahead[digit]);
        [(first, second), (second, first)].map(|(own, rival)| Strip { own, rival, empty })
    })
}
