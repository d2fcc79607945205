//! Making the specialists' weights and book. It serves the `train` example, and is no public API.

pub(super) mod book;
pub(super) mod descent;
mod drop_four;
mod gomoku;
mod lines;
mod pooled;
pub(super) mod results;
mod self_play;
pub(super) mod trainable;
mod tuning;
mod ultimate;

use std::fs;
use std::io;
use std::num::NonZeroUsize;
use std::path::Path;

use self::descent::Adam;
use self::trainable::Trainable;
use super::drop_four::layout::{LayoutSource, Standard};
use super::drop_four::node::Node;
use super::drop_four::results::Results;
use super::drop_four::state::DropFourState;
use super::gomoku::GomokuState;
use super::lines::LineState;
use super::ultimate::UltimateState;
use crate::ai::meter::Work;
use crate::file::replace;

/// A game that has a network.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "training", derive(clap::ValueEnum))]
pub enum TrainedGame {
    /// A line of four with gravity, on plain boards of several sizes.
    DropFour,
    /// The same on glued boards and through layers.
    WrappedDropFour,
    /// Five or more in a row.
    Gomoku,
    /// Exactly five in a row.
    ExactFive,
    /// Five in a row, with Black's forbidden moves.
    Renju,
    /// Ultimate on the plain board.
    Ultimate,
    /// Ultimate on the other topologies.
    WrappedUltimate,
    /// Six in a row, with two stones a turn.
    Connect6,
    /// Five in a row with captures, on squares.
    CaptureFive,
    /// The same on hexagons.
    Honeycomb,
    /// Four in a row through layers.
    Cube,
}

/// Calls a function that is generic over the state on which a game is searched.
macro_rules! with_state_of {
    ($trained_game:expr, $function:ident($($argument:expr),*)) => {{
        use TrainedGame::*;
        match $trained_game {
            DropFour | WrappedDropFour => $function::<DropFourState<'static, u128>>($($argument),*),
            Gomoku | ExactFive | Renju => $function::<GomokuState>($($argument),*),
            Ultimate | WrappedUltimate => $function::<UltimateState>($($argument),*),
            Connect6 | CaptureFive | Honeycomb | Cube => {
                $function::<LineState>($($argument),*)
            }
        }
    }};
}

/// How much self-play to do.
#[derive(Clone, Copy, Debug)]
pub struct TrainingConfig {
    /// Progress is reported and kept after each.
    pub rounds: u64,
    /// In each round.
    pub games: u64,
    /// The work of each move, in about microseconds.
    pub micros: u64,
    /// The first round's learning rate, which falls to nearly nothing by the last.
    pub rate: f32,
    /// Varies the games.
    pub seed: u64,
    /// How many games are played at once.
    pub threads: NonZeroUsize,
}

impl TrainingConfig {
    fn work(&self) -> Work {
        self.micros.saturating_mul(1000)
    }
}

/// Which positions of Drop Four a book is to hold.
#[derive(Clone, Copy, Debug)]
pub struct BookCoverage {
    /// Every position with up to this many stones.
    pub every: u32,
    /// And up to this many, each that a seat can face if it has followed the book.
    pub followed: u32,
    /// The size of the solver's transposition table.
    pub megabytes: usize,
    /// How many positions are solved at once.
    pub threads: NonZeroUsize,
}

/// Adds the missing positions to the book in a file, so a run that was stopped resumes.
pub fn write_book(
    file: &Path,
    coverage: &BookCoverage,
    mut report: impl FnMut(String) + Send,
) -> io::Result<()> {
    let bytes = if file.try_exists()? { fs::read(file)? } else { Vec::new() };
    let (entries, rest) = bytes.as_chunks();
    if !rest.is_empty() || !entries.is_sorted() {
        return Err(io::Error::new(io::ErrorKind::InvalidData, "it is not a book"));
    }
    let start = Node::new(Standard.layout(), 0, 0);
    book::extend(start, entries.to_vec(), coverage, |bytes, news| {
        replace(file, bytes).map(|()| report(news))
    })
}

/// Adds the missing positions to the file of Drop Four's results, so a run that was stopped resumes.
pub fn write_results(
    file: &Path,
    threads: NonZeroUsize,
    mut report: impl FnMut(String),
) -> io::Result<()> {
    let bytes = if file.try_exists()? { fs::read(file)? } else { vec![0; Results::byte_count()] };
    if bytes.len() != Results::byte_count() {
        return Err(io::Error::new(io::ErrorKind::InvalidData, "it is not a file of results"));
    }
    results::extend(Node::new(Standard.layout(), 0, 0), bytes, threads.get(), |bytes, news| {
        replace(file, bytes).map(|()| report(news))
    })
}

/// Improves the weights in a file by self-play. If there is no such file, it starts from a similar
/// game's weights, or from nothing.
pub fn learn(
    trained_game: TrainedGame,
    file: &Path,
    config: &TrainingConfig,
    mut report: impl FnMut(String),
) -> io::Result<()> {
    with_state_of!(trained_game, learn_as(trained_game, file, config, &mut report))
}

/// Tunes the search parameters for the weights in a file, and reports them after each round.
pub fn tune(
    trained_game: TrainedGame,
    file: &Path,
    config: &TrainingConfig,
    mut report: impl FnMut(String),
) -> io::Result<()> {
    with_state_of!(trained_game, tune_as(trained_game, file, config, &mut report))
}

fn learn_as<P: Trainable>(
    trained_game: TrainedGame,
    file: &Path,
    config: &TrainingConfig,
    report: &mut dyn FnMut(String),
) -> io::Result<()> {
    let descent = match file.try_exists()? {
        true => Adam::from_bytes(&read_weights::<P>(trained_game, file)?),
        false => self_play::first_weights::<P>(trained_game, config.seed),
    };
    self_play::learn::<P, _>(trained_game, descent, config, |bytes, news| {
        replace(file, bytes).map(|()| report(news))
    })
}

fn tune_as<P: Trainable>(
    trained_game: TrainedGame,
    file: &Path,
    config: &TrainingConfig,
    report: &mut dyn FnMut(String),
) -> io::Result<()> {
    let network = P::network(&read_weights::<P>(trained_game, file)?);
    tuning::tune::<P>(trained_game, &network, config, report);
    Ok(())
}

fn read_weights<P: Trainable>(trained_game: TrainedGame, file: &Path) -> io::Result<Vec<u8>> {
    let (bytes, expected) = (fs::read(file)?, 2 * P::weight_count(trained_game));
    if bytes.len() != expected {
        let cause =
            format!("it has {} bytes, but this game's weights have {expected}", bytes.len());
        return Err(io::Error::new(io::ErrorKind::InvalidData, cause));
    }
    Ok(bytes)
}
