//! The rules that each set of weights has learned.

use std::sync::Arc;

use once_cell::sync::Lazy;

use super::network::Network;
use super::shapes::ShapeTable;
use crate::ai::specialist::{embedded_network, is_in_opening};
use crate::rules::{Edge, Goal, GridSetup, Lattice, Position, Topology};

/// Each move reads a summary of every cell, so on a larger board the general search is quicker.
const MAX_CELLS: usize = 32 * 32;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::ai) enum Family {
    Connect6,
    CaptureFive,
    Honeycomb,
    Cube,
}

impl Family {
    pub fn of(setup: GridSetup, position: &Position) -> Option<Self> {
        let GridSetup {
            width,
            height,
            line,
            players: 2,
            topology,
            cell_reuse: _,
            gravity: false,
            goal: Goal::FirstTo(1),
            misere: false,
            overlines: true,
            pie,
            stones,
            captures,
            renju: false,
            opening: _,
            lattice,
            layers,
        } = setup
        else {
            return None;
        };
        // Shapes assume that no window meets a cell twice, and that no two directions meet one pair.
        let is_roomy = |edge: Edge, length: u32| edge == Edge::Open || length > line;
        let is_taken = is_roomy(topology.horizontal(), width)
            && is_roomy(topology.vertical(), height)
            && topology != Topology::ProjectivePlane
            && width.max(height) >= line
            && position.rules().surface().cell_count() <= MAX_CELLS
            && !is_in_opening(pie, position);
        match (lattice, layers, line, stones, captures) {
            _ if !is_taken => None,
            (Lattice::Square, 1, 6, 2, 0) => Some(Self::Connect6),
            (Lattice::Square, 1, 5, 1, 1..) => Some(Self::CaptureFive),
            (Lattice::Hex, 1, 5, 1, 1..) => Some(Self::Honeycomb),
            (Lattice::Square, 2..=4, 4, 1, 0) if width.max(height) == 4 => Some(Self::Cube),
            _ => None,
        }
    }

    pub(in crate::ai::specialist) fn shapes(self) -> &'static ShapeTable {
        static FOUR: Lazy<ShapeTable> = Lazy::new(|| ShapeTable::new(4, false));
        static FIVE: Lazy<ShapeTable> = Lazy::new(|| ShapeTable::new(5, true));
        static SIX: Lazy<ShapeTable> = Lazy::new(|| ShapeTable::new(6, false));
        match self {
            Self::Cube => &FOUR,
            Self::CaptureFive | Self::Honeycomb => &FIVE,
            Self::Connect6 => &SIX,
        }
    }

    pub(in crate::ai::specialist) fn network(self) -> Arc<Network> {
        match self {
            Self::Connect6 => embedded_network!("connect6"),
            Self::CaptureFive => embedded_network!("capture-five"),
            Self::Honeycomb => embedded_network!("honeycomb"),
            Self::Cube => embedded_network!("cube"),
        }
    }
}
