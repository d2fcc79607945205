//! A board's cells as the bits of one number: column by column from the bottom, with a spare bit
//! above each column so that no line runs on into the next.

use super::bits::Bits;
use crate::ai::meter::Work;
use crate::rules::lines::LineId;
use crate::rules::{Cell, Move, Rules, Surface};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::ai::specialist) struct Layout<'a, B> {
    pub width: u32,
    pub height: u32,
    pub line: u32,
    pub bottom: B,
    pub cells: B,
    /// The top row, and every second row under it.
    pub uppers: B,
    /// The steps along a row and the two diagonals. With layers they are too long to make a line.
    pub sideways: [u32; 3],
    /// The lines that no shift finds, because they cross a glued edge or the board has layers.
    pub listed: &'a [B],
}

/// Gives a layout that is either a compile-time constant or known only at run time.
pub(in crate::ai::specialist) trait LayoutSource:
    Copy + Send + Sync
{
    type Bits: Bits;

    fn layout(&self) -> Layout<'_, Self::Bits>;
}

/// Seven wide and six high, with a line of four. Its constants make it much the quickest.
#[derive(Clone, Copy)]
pub(in crate::ai::specialist) struct Standard;

impl LayoutSource for Standard {
    type Bits = u64;

    #[inline(always)]
    fn layout(&self) -> Layout<'_, u64> {
        const BOTTOM: u64 = ((1 << 49) - 1) / 0x7F;
        Layout {
            width: 7,
            height: 6,
            line: 4,
            bottom: BOTTOM,
            cells: BOTTOM * 0b111111,
            uppers: BOTTOM * 0b101010,
            sideways: [7, 6, 8],
            listed: &[],
        }
    }
}

impl<B: Bits> LayoutSource for Layout<'_, B> {
    type Bits = B;

    #[inline(always)]
    fn layout(&self) -> Layout<'_, B> {
        *self
    }
}

/// The lines for [`Layout::listed`].
pub(in crate::ai::specialist) fn listed_lines<B: Bits>(rules: &Rules) -> Vec<B> {
    let (surface, table) = (rules.surface(), rules.lines());
    let layout = Layout::<B>::new(surface, 0, &[]);
    let is_listed = |&line: &LineId| {
        let window = table.window(line);
        let (x, y) = window.end();
        !surface.covers(x, y) || (surface.layers > 1 && (window.step.x, window.step.y) != (0, 0))
    };
    let cells = |line| {
        let cells = table.cells(line).iter().map(|&cell| layout.bit(surface, surface.cell(cell)));
        cells.fold(B::NONE, |all, cell| all | cell)
    };
    (0..table.count() as LineId).filter(is_listed).map(cells).collect()
}

/// How many columns a board has, and how high they are. With layers, a column is a stack of cells.
pub(super) fn columns_and_height(surface: Surface) -> (u32, u32) {
    let height = u32::from(if surface.layers > 1 { surface.layers } else { surface.height });
    (surface.cell_count() as u32 / height, height)
}

pub(super) fn column_of_move(surface: Surface, play: Move) -> u32 {
    play.cell().map_or(0, |cell| u32::from(surface.index(cell)) % columns_and_height(surface).0)
}

impl<'a, B: Bits> Layout<'a, B> {
    /// The board must fit.
    pub fn new(surface: Surface, line: u32, listed: &'a [B]) -> Self {
        let (width, height) = columns_and_height(surface);
        let bottom =
            (0..width).fold(B::NONE, |row, column| row | B::from(true).up(column * (height + 1)));
        let rows =
            |step| (0..height).rev().step_by(step).fold(B::NONE, |rows, row| rows | bottom.up(row));
        let sideways =
            if surface.layers > 1 { [u128::BITS; 3] } else { [height + 1, height, height + 2] };
        Self { width, height, line, bottom, cells: rows(1), uppers: rows(2), sideways, listed }
    }

    pub fn bit(self, surface: Surface, cell: Cell) -> B {
        let index = u32::from(surface.index(cell));
        self.cell(index % self.width, index / self.width)
    }

    /// The move that drops a piece into a column.
    pub fn drop(self, surface: Surface, taken: B, column: u32) -> Move {
        let stones = (taken & self.column(column)).count() as u32;
        surface.cell((stones * self.width + column) as u16).into()
    }

    /// The work of reading the listed lines once.
    #[inline(always)]
    pub fn listing_work(self) -> Work {
        (self.listed.len() * size_of::<B>().pow(2) / 128) as Work
    }

    #[inline(always)]
    pub fn cell_count(self) -> i32 {
        (self.width * self.height) as i32
    }

    #[inline(always)]
    pub fn cell(self, column: u32, row: u32) -> B {
        B::from(true).up(column * (self.height + 1) + row)
    }

    #[inline(always)]
    pub fn column_of(self, cell: B) -> u32 {
        cell.place() / (self.height + 1)
    }

    #[inline(always)]
    pub fn column(self, column: u32) -> B {
        self.cell(column, self.height) - self.cell(column, 0)
    }

    #[inline(always)]
    pub fn playable(self, taken: B) -> B {
        (taken + self.bottom) & self.cells
    }

    /// In each column, the cells up to and including the lowest of `marks`, or all if it has none.
    #[inline(always)]
    pub fn up_to(self, marks: B) -> B {
        let marks = marks | self.bottom.up(self.height);
        (marks ^ (marks - self.bottom)) & self.cells
    }

    /// The first cell of each line of `stones` that runs by `step`.
    #[inline(always)]
    pub fn lines(self, stones: B, step: u32) -> B {
        if self.line == 4 {
            let pairs = stones & stones.down(step);
            return pairs & pairs.down(2 * step);
        }
        (1..self.line).fold(stones, |lines, _| stones & lines.down(step))
    }

    #[inline(always)]
    pub fn has_listed_line(self, stones: B) -> bool {
        self.listed
            .iter()
            .fold(B::NONE, |all, &line| all | line.only_if(line & stones == line))
            .any()
    }

    /// The cells that would give `stones` a line, whether or not they are empty.
    #[inline(always)]
    pub fn completing(self, stones: B) -> B {
        let mut cells = B::NONE;
        for &line in self.listed {
            let gaps = line & !stones;
            cells = cells | gaps.only_if(!gaps.but_lowest().any());
        }
        if self.line == 4 {
            cells = cells | stones.up(1) & stones.up(2) & stones.up(3);
            for step in self.sideways {
                let (before, after) = (stones.up(step), stones.down(step));
                cells = cells
                    | before & stones.up(2 * step) & (stones.up(3 * step) | after)
                    | after & stones.down(2 * step) & (stones.down(3 * step) | before);
            }
            return cells & self.cells;
        }
        for step in self.sideways.into_iter().chain([1]) {
            // Cells with `length` stones before them, and the rest of a line after.
            let mut before = self.cells;
            for length in 0..self.line {
                cells = cells
                    | (1..self.line - length)
                        .fold(before, |cells, at| cells & stones.down(at * step));
                before = before & stones.up((length + 1) * step);
                if !before.any() {
                    break;
                }
            }
        }
        cells
    }

    #[inline(always)]
    pub fn mirror(self, bits: B) -> B {
        let (stride, first) = (self.height + 1, self.column(0) | self.cell(0, self.height));
        (0..self.width).fold(B::NONE, |mirrored, column| {
            mirrored.up(stride) | bits.down(column * stride) & first
        })
    }
}
