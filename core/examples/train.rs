//! Makes the specialists' weights, search parameters and book. `docs/specialists.md` has the
//! recipes.
//!
//! `cargo run --release --features training --example train -- --help`

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;
use std::thread;
use std::time::Instant;

use clap::{Args, Parser, Subcommand};
use winline::ai::training::{self, BookCoverage, TrainedGame, TrainingConfig};

#[derive(Parser)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// How many threads to use [default: one for each core]
    #[arg(long, global = true)]
    threads: Option<NonZeroUsize>,
}

#[derive(Subcommand)]
enum Command {
    /// Improve a file of weights by self-play, or start one from nothing
    Learn(SelfPlay),
    /// Print better search parameters, found by self-play
    Tune(SelfPlay),
    /// Solve Drop Four's openings into a book, or go on with one
    Book {
        file: PathBuf,
        /// Every position with up to this many stones
        #[arg(long, default_value_t = 4)]
        every: u32,
        /// And up to this many, each that a seat can face if it has followed the book
        #[arg(long, default_value_t = 13)]
        followed: u32,
        /// The size of the solver's transposition table
        #[arg(long, default_value_t = 2048)]
        megabytes: usize,
    },
    /// Find the result of every position of Drop Four with nine stones, or go on with that
    Results { file: PathBuf },
}

#[derive(Args)]
struct SelfPlay {
    game: TrainedGame,
    /// The file of weights
    file: PathBuf,
    /// Progress is kept after each round
    #[arg(long, default_value_t = 20)]
    rounds: u64,
    /// Games in a round
    #[arg(long, default_value_t = 1000)]
    games: u64,
    /// The work of a move, in about microseconds
    #[arg(long, default_value_t = 500)]
    micros: u64,
    /// The learning rate of the first round
    #[arg(long, default_value_t = 0.003)]
    rate: f32,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

impl SelfPlay {
    fn config(&self, threads: NonZeroUsize) -> TrainingConfig {
        let Self { rounds, games, micros, rate, seed, .. } = *self;
        TrainingConfig { rounds, games, micros, rate, seed, threads }
    }
}

fn main() -> ExitCode {
    let (Arguments { command, threads }, started) = (Arguments::parse(), Instant::now());
    let threads = threads.or(thread::available_parallelism().ok()).unwrap_or(NonZeroUsize::MIN);
    let report = |news| println!("{:5} s  {news}", started.elapsed().as_secs());
    let (file, result) = match &command {
        Command::Learn(how) => {
            (&how.file, training::learn(how.game, &how.file, &how.config(threads), report))
        }
        Command::Tune(how) => {
            (&how.file, training::tune(how.game, &how.file, &how.config(threads), report))
        }
        Command::Results { file } => (file, training::write_results(file, threads, report)),
        &Command::Book { ref file, every, followed, megabytes } => (
            file,
            training::write_book(
                file,
                &BookCoverage { every, followed, megabytes, threads },
                report,
            ),
        ),
    };
    result.map_or_else(
        |cause| {
            eprintln!("train: {}: {cause}", file.display());
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
