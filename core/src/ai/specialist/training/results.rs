//! Finding the result of every position of Drop Four that has nine stones.

use std::collections::HashSet;

use super::descent::on_each_thread;
use super::trainable::unlimited_meter;
use crate::ai::arena::bits;
use crate::ai::specialist::drop_four::bits::Bits;
use crate::ai::specialist::drop_four::book::book_key;
use crate::ai::specialist::drop_four::layout::{LayoutSource, Standard};
use crate::ai::specialist::drop_four::node::Node;
use crate::ai::specialist::drop_four::results::{Results, STONES};
use crate::ai::specialist::drop_four::root_moves::{Bounds, RootMoves};
use crate::ai::specialist::drop_four::solver_table::SolverTable;

/// Neighbours share most of their trees, so a thread takes a run of them. A larger table would cost
/// more in cache misses than it saves.
const RUN: usize = 1000;
const MEGABYTES: usize = 16;

/// The positions with so many stones to which any legal play leads, less their mirror images.
pub(in crate::ai::specialist) fn positions(start: Node<u64>, stones: i32) -> Vec<Node<u64>> {
    let layout = Standard.layout();
    let after = |node: Node<u64>| {
        let cells = bits(layout.playable(node.taken) & !node.threats);
        cells.map(move |place| node.play(layout, 1 << place))
    };
    (start.taken.count()..stones).fold(vec![start], |level, _| {
        let mut seen = HashSet::new();
        let children = level.into_iter().flat_map(after);
        children.filter(|child| seen.insert(book_key(child).map(|(key, _)| key))).collect()
    })
}

/// Adds the positions that follow from `start` and that `bytes` lacks. Calls `keep` now and then.
pub(in crate::ai::specialist) fn extend<E>(
    start: Node<u64>,
    mut bytes: Vec<u8>,
    threads: usize,
    mut keep: impl FnMut(&[u8], String) -> Result<(), E>,
) -> Result<(), E> {
    let mut wanted = positions(start, STONES);
    wanted.retain(|node| Results(&bytes).minimax(node).is_none());
    let (tables, mut left): (Vec<_>, _) =
        ((0..threads).map(|_| SolverTable::new(MEGABYTES)).collect(), wanted.len());
    for runs in wanted.chunks(RUN * threads) {
        let solve_run = |thread: usize| {
            let solve = |&node: &Node<u64>| {
                let (mut root_moves, mut meter) =
                    (RootMoves::new(Standard, node), unlimited_meter());
                root_moves.narrow(None, Bounds::has_result, &tables[thread], 1, &mut meter);
                (node, root_moves.range(None).least, root_moves.best(), meter.nodes)
            };
            runs.iter().skip(RUN * thread).take(RUN).map(solve).collect::<Vec<_>>()
        };
        let mut most_nodes = 0;
        for (node, least, best, nodes) in on_each_thread(threads, solve_run).into_iter().flatten() {
            Results::insert(&mut bytes, &node, least.signum(), best);
            most_nodes = most_nodes.max(nodes);
        }
        left -= runs.len();
        keep(&bytes, format!("{left} left; the hardest took {most_nodes} nodes"))?;
    }
    Ok(())
}
