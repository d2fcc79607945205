//! Making the specialists' weights and book. It serves the `train` example, and is no public API.

pub(super) mod book;
pub(super) mod descent;
mod drop_four;
mod gomoku;
mod pooled;
pub(super) mod pupil;
mod self_play;
mod tuning;
mod ultimate;

use std::fs;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::Path;

use self::descent::Descent;
use self::pupil::Pupil;
use super::drop_four::expert::DropFourExpert;
use super::drop_four::frame::{Framed, Standard};
use super::drop_four::node::Node;
use super::gomoku::GomokuExpert;
use super::ultimate::UltimateExpert;
use crate::ai::meter::Work;

/// A game that has a network.
#[derive(Clone, Copy, Debug)]
pub enum Subject {
    /// A line of four with gravity, on boards of several sizes.
    DropFour,
    /// Five in a row.
    Gomoku,
    /// Ultimate on the plain board.
    Ultimate,
}

/// How much self-play to do.
#[derive(Clone, Copy, Debug)]
pub struct Course {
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

impl Course {
    fn work(&self) -> Work {
        self.micros.saturating_mul(1000)
    }
}

/// Which positions of Drop Four a book is to hold.
#[derive(Clone, Copy, Debug)]
pub struct Syllabus {
    /// Every position with up to this many stones.
    pub every: u32,
    /// And up to this many, each that a seat can face if it has followed the book.
    pub followed: u32,
    /// The size of the solver's memory.
    pub megabytes: usize,
    /// How many positions are solved at once.
    pub threads: NonZeroUsize,
}

/// Adds to the book in a file what it lacks, so a run that was stopped goes on where it was.
pub fn write_book(
    file: &Path,
    syllabus: &Syllabus,
    mut report: impl FnMut(String) + Send,
) -> io::Result<()> {
    let bytes = if file.try_exists()? { fs::read(file)? } else { Vec::new() };
    let (entries, rest) = bytes.as_chunks();
    if !rest.is_empty() || !entries.is_sorted() {
        return Err(io::Error::new(io::ErrorKind::InvalidData, "it is not a book"));
    }
    let start = Node::new(Standard.frame(), 0, 0);
    book::extend(start, entries.to_vec(), syllabus, |bytes, news| {
        replace(file, bytes).map(|()| report(news))
    })
}

/// Improves the weights in a file by self-play. If there is no such file, it starts from nothing.
pub fn learn(
    subject: Subject,
    file: &Path,
    course: &Course,
    report: impl FnMut(String),
) -> io::Result<()> {
    fn learn_as<P: Pupil>(
        file: &Path,
        course: &Course,
        mut report: impl FnMut(String),
    ) -> io::Result<()> {
        let descent = match file.try_exists()? {
            true => Descent::from_bytes(&read_weights::<P>(file)?),
            false => self_play::first_weights::<P>(course.seed),
        };
        self_play::learn::<P, _>(descent, course, |bytes, news| {
            replace(file, bytes).map(|()| report(news))
        })
    }
    match subject {
        Subject::DropFour => learn_as::<DropFourExpert>(file, course, report),
        Subject::Gomoku => learn_as::<GomokuExpert>(file, course, report),
        Subject::Ultimate => learn_as::<UltimateExpert>(file, course, report),
    }
}

/// Reports ever better styles of search for the weights in a file.
pub fn tune(
    subject: Subject,
    file: &Path,
    course: &Course,
    report: impl FnMut(String),
) -> io::Result<()> {
    fn tune_as<P: Pupil>(
        file: &Path,
        course: &Course,
        report: impl FnMut(String),
    ) -> io::Result<()> {
        read_weights::<P>(file).map(|bytes| tuning::tune::<P>(&P::network(&bytes), course, report))
    }
    match subject {
        Subject::DropFour => tune_as::<DropFourExpert>(file, course, report),
        Subject::Gomoku => tune_as::<GomokuExpert>(file, course, report),
        Subject::Ultimate => tune_as::<UltimateExpert>(file, course, report),
    }
}

fn read_weights<P: Pupil>(file: &Path) -> io::Result<Vec<u8>> {
    let (bytes, expected) = (fs::read(file)?, 2 * P::WEIGHT_COUNT);
    if bytes.len() != expected {
        let cause =
            format!("it has {} bytes, but this game's weights have {expected}", bytes.len());
        return Err(io::Error::new(io::ErrorKind::InvalidData, cause));
    }
    Ok(bytes)
}

/// A run that is killed leaves the file whole.
fn replace(file: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut draft = tempfile::NamedTempFile::new_in(file.parent().unwrap_or(Path::new("")))?;
    draft.write_all(bytes)?;
    Ok(draft.persist(file).map(drop)?)
}
