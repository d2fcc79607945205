//! `winline match`: many games between levels and other engines, with the seats passed round.

mod brain;
mod contestant;
mod openings;
mod peer;
mod process;
mod standings;

use std::io;
use std::num::{NonZeroU64, NonZeroUsize};
use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use winline::rules::{Game, Move, Rules};

use self::contestant::{Contestant, Player};
use self::standings::{Finished, Standings};
use crate::progress;

const USUAL_GAMES: usize = 100;

#[derive(clap::Args)]
pub struct Arguments {
    /// A preset's name, or rules as JSON
    rules: Rules,
    /// One for each seat: random, easy, normal, hard, master, peer or the path of a Gomocup
    /// engine, with `:30` for 30 ms a move, or `:30:2` for that on two threads
    #[arg(required = true)]
    contestants: Vec<Contestant>,
    /// How many games to play, rounded up so that everyone has each seat equally often
    /// [default: each opening from each seat, or else 100]
    #[arg(long)]
    games: Option<NonZeroU64>,
    /// A file with the moves of an opening on each line. Each is played from each seat in turn
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// Begin with this many moves at random, the same from each seat
    #[arg(long, default_value_t = 0, value_name = "COUNT")]
    random_moves: usize,
    /// A setting for Gomocup engines, such as "max_node 10000". It can be given again
    #[arg(long, value_name = "KEY VALUE")]
    info: Vec<String>,
    /// Without time limits, the same seed gives the same games
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// How many games to play at once
    #[arg(long, default_value = "1")]
    jobs: NonZeroUsize,
    /// The command that plays as `peer`. It is sent the `think` requests of `winline engine`
    #[arg(last = true, value_name = "PEER")]
    peer: Vec<String>,
}

pub fn run(arguments: Arguments) -> anyhow::Result<()> {
    let (seats, named) = (arguments.rules.seats().len(), arguments.contestants.len());
    ensure!(
        seats == named,
        "the rules have {seats} seats, so name {seats} contestants, not {named}"
    );
    let openings = arguments.openings.as_ref().map(|file| openings::read(file, &arguments.rules));
    let openings = openings.transpose()?.unwrap_or_default();
    let usual_games = if openings.is_empty() { USUAL_GAMES } else { openings.len() * seats };
    let games = arguments.games.map_or(usual_games as u64, NonZeroU64::get);
    let games = games.div_ceil(seats as u64).saturating_mul(seats as u64);

    let next_game = AtomicU64::new(0);
    let mut standings = Standings::new(&arguments.contestants);
    let bar = progress::bar(games);
    thread::scope(|scope| {
        let (sender, results) = mpsc::channel();
        for _ in 0..games.min(arguments.jobs.get() as u64) {
            let (arguments, openings, next_game, sender) =
                (&arguments, &openings, &next_game, sender.clone());
            let work = move || {
                let mut players = Vec::new();
                let numbers = std::iter::repeat_with(|| next_game.fetch_add(1, Ordering::Relaxed));
                let mut numbers = numbers.take_while(|&number| number < games);
                numbers.try_for_each(|number| {
                    sender.send(play(arguments, openings, number, &mut players)).ok()
                })
            };
            thread::Builder::new().spawn_scoped(scope, work).context("there are too many jobs")?;
        }
        drop(sender);
        for finished in results {
            standings.add(&finished?);
            bar.set_message(standings.headline());
            bar.inc(1);
        }
        anyhow::Ok(())
    })?;
    drop(bar);
    Ok(standings.print(&mut io::stdout().lock())?)
}

/// `players` are those of this job's last game, if it has had one.
fn play(
    arguments: &Arguments,
    openings: &[Vec<Move>],
    number: u64,
    players: &mut Vec<Player>,
) -> anyhow::Result<Finished> {
    let count = arguments.contestants.len();
    let (round, first) = (number / count as u64, (number % count as u64) as usize);
    let seed_of = |number| arguments.seed.wrapping_mul(1 << 32).wrapping_add(number);
    let seed = seed_of(number);
    let mut last = std::mem::take(players).into_iter();
    for contestant in &arguments.contestants {
        players.push(contestant.prepare(last.next(), arguments)?);
    }

    let mut game = Game::shuffled(arguments.rules.clone(), seed);
    for &play in openings.iter().cycle().nth(round as usize).into_iter().flatten() {
        game = game.play(play).context("an opening does not suit the deal")?;
    }
    for _ in 0..arguments.random_moves {
        if game.position().turn().is_none() {
            break;
        }
        game = game.play(Player::Random.choose(&game, !seed_of(round))?)?;
    }
    let mut thinking = vec![(0, Duration::ZERO); count];
    while let Some(seat) = game.position().turn() {
        let index = (first + seat.index()) % count;
        let (contestant, started) = (&arguments.contestants[index], Instant::now());
        let chosen = players[index].choose(&game, seed)?;
        thinking[index] = (thinking[index].0 + 1, thinking[index].1 + started.elapsed());
        game = game.play(chosen).with_context(|| format!("{contestant} made an illegal move"))?;
    }
    Ok(Finished { first, winners: game.position().winners().unwrap_or_default(), thinking })
}
