//! Which cells lie along each cell's directions, on any lattice and topology, and what a mark adds
//! to their patterns.

use std::ops::Range;

use super::patterns::{self, Pattern};
use crate::ai::meter::{Meter, Stopped};
use crate::rules::{Cell, Step, Surface};

/// No cell of a 4×4×4 cube is on more lines.
pub(super) const MAX_DIRECTIONS: usize = 7;
/// A shorter row holds no line and no capture.
const LEAST_ROW: usize = 4;

/// A neighbour, and the cell's place value in one of that neighbour's patterns.
#[derive(Clone, Copy)]
pub(super) struct Link {
    pub cell: u16,
    pub direction: u16,
    pub digit: Pattern,
}

/// A cell's directions are numbered without those that are too short to matter.
pub(super) struct Geometry {
    pub surface: Surface,
    /// The most directions that a cell has.
    pub direction_count: usize,
    reach: usize,
    links: Vec<Link>,
    /// For each cell, where the links behind it and ahead of it start in each direction, and end.
    starts: Vec<[u32; 2 * MAX_DIRECTIONS + 1]>,
}

impl Geometry {
    pub fn new(surface: Surface, reach: usize, meter: &mut Meter) -> Result<Self, Stopped> {
        let all = surface.directions();
        let (mut neighbours, mut starts) = (Vec::<Neighbour>::new(), Vec::new());
        let mut numbers = vec![0; surface.cell_count() * all.len()];
        let mut direction_count = 0;
        for (cell, numbers) in surface.cells().zip(numbers.chunks_mut(all.len())) {
            meter.charge(500)?;
            let (mut own_starts, mut count) =
                ([neighbours.len() as u32; 2 * MAX_DIRECTIONS + 1], 0);
            for (&step, number) in all.iter().zip(numbers) {
                let start = neighbours.len();
                neighbours.extend(ray(surface, cell, -step, reach as i32));
                let middle = neighbours.len();
                neighbours.extend(ray(surface, cell, step, reach as i32));
                if neighbours.len() - start + 1 < LEAST_ROW {
                    neighbours.truncate(start);
                    continue;
                }
                own_starts[2 * count + 1] = middle as u32;
                own_starts[2 * count + 2..].fill(neighbours.len() as u32);
                (*number, count) = (count as u16, count + 1);
            }
            starts.push(own_starts);
            direction_count = direction_count.max(count);
        }
        let link = |Neighbour { cell, direction, offset }| Link {
            cell,
            direction: numbers[usize::from(cell) * all.len() + direction],
            digit: patterns::digit(reach, offset),
        };
        Ok(Self {
            surface,
            direction_count,
            reach,
            links: neighbours.into_iter().map(link).collect(),
            starts,
        })
    }

    /// A cell's pattern on the empty board.
    pub fn empty_pattern(&self, cell: u16, direction: usize) -> Pattern {
        patterns::empty(self.reach, self.sides(cell, direction).map(<[_]>::len))
    }

    #[inline(always)]
    pub fn links(&self, cell: u16) -> &[Link] {
        self.between(cell, 0..2 * MAX_DIRECTIONS)
    }

    /// The links behind a cell and ahead of it in one direction, nearest first.
    #[inline(always)]
    pub fn sides(&self, cell: u16, direction: usize) -> [&[Link]; 2] {
        let behind = 2 * direction;
        [self.between(cell, behind..behind + 1), self.between(cell, behind + 1..behind + 2)]
    }

    #[inline(always)]
    fn between(&self, cell: u16, sides: Range<usize>) -> &[Link] {
        let starts = &self.starts[usize::from(cell)];
        &self.links[starts[sides.start] as usize..starts[sides.end] as usize]
    }
}

/// A cell along a ray, and where the ray's origin is as that cell sees it.
#[derive(Clone, Copy)]
struct Neighbour {
    cell: u16,
    /// Its place in [`Surface::directions`]. A twist can make it differ from the ray's own.
    direction: usize,
    /// How many steps along that direction the origin is, or against it if negative.
    offset: i32,
}

/// Up to `reach` cells, nearest first.
fn ray(surface: Surface, origin: Cell, step: Step, reach: i32) -> impl Iterator<Item = Neighbour> {
    (1..=reach).scan(origin, move |previous, distance| {
        let cell = surface.cell_from(origin, step, distance)?;
        // A diagonal turns back on itself at a corner of the projective plane, as at an edge.
        if std::mem::replace(previous, cell) == cell {
            return None;
        }
        let x = i32::from(origin.column()) + distance * step.x;
        let y = i32::from(origin.row()) + distance * step.y;
        let (mirror_x, mirror_y) =
            if surface.covers(x, y) { (false, false) } else { surface.mirroring_at(x, y)? };
        let back = Step {
            x: if mirror_x { step.x } else { -step.x },
            y: if mirror_y { step.y } else { -step.y },
            z: -step.z,
        };
        let directions = surface.directions();
        let direction = directions.iter().position(|&it| it == back || it == -back)?;
        let offset = if directions[direction] == back { distance } else { -distance };
        Some(Neighbour { cell: surface.index(cell), direction, offset })
    })
}
