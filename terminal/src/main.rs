//! Winline in a terminal: the third shell over the core, and its command-line tools.

mod chance;
mod engine;
mod gomocup;
mod home;
mod lan;
mod matches;
mod named_game;
mod network;
mod odds;
mod play;
mod progress;
mod render;
mod saves;
mod shell;
mod solve;
mod words;

use std::env;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// N-in-a-row games on any board. With no command, it opens the app.
#[derive(Parser)]
#[command(name = "winline", version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Go straight to the board
    Play(play::Options),
    /// List the saved games
    Saves(saves::Options),
    /// Answer JSON requests on standard input, one a line
    Engine,
    /// Play as a Gomocup engine, for Piskvork or c-gomoku-cli
    Gomocup,
    /// Show each seat's chance to win
    Odds(odds::Arguments),
    /// Find the result of a position under perfect play
    Solve(solve::Arguments),
    /// Play levels against each other, or against another engine
    Match(matches::Arguments),
    /// Draw a saved game as a PNG or SVG picture
    Render(render::Options),
    /// Host a game for other devices on this network
    Host(lan::HostArguments),
    /// Join a game that another device hosts
    Join(lan::JoinArguments),
}

fn run(command: Command) -> anyhow::Result<()> {
    match command {
        Command::Play(options) => play::run(&options),
        Command::Saves(options) => saves::run(&options),
        Command::Host(arguments) => lan::host(arguments),
        Command::Join(arguments) => lan::join(arguments),
        Command::Engine => Ok(engine::serve(io::stdin().lock(), io::stdout().lock())?),
        Command::Gomocup => Ok(gomocup::serve(io::stdin().lock(), io::stdout().lock())?),
        Command::Odds(arguments) => odds::run(arguments),
        Command::Solve(arguments) => solve::run(arguments),
        Command::Match(arguments) => matches::run(arguments),
        Command::Render(options) => render::run(&options),
    }
}

/// Piskvork passes no arguments, and knows an engine of this protocol by the start of its name.
fn command_by_name() -> Option<Command> {
    let program = PathBuf::from(env::args_os().next()?);
    program.file_name()?.to_str()?.starts_with("pbrain-").then_some(Command::Gomocup)
}

fn main() -> ExitCode {
    let command = Arguments::parse().command.or_else(command_by_name);
    match command.map_or_else(|| shell::run(|_, _| Vec::new()), run) {
        Ok(()) => ExitCode::SUCCESS,
        // The reader has seen enough, as with `| head`.
        Err(error) if is_broken_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            // The terminal may have gone, and `eprintln!` would then panic.
            let _ = writeln!(io::stderr(), "winline: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn is_broken_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
