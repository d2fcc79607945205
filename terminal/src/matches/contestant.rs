use std::fmt;
use std::num::NonZeroUsize;
use std::path::{self, PathBuf};
use std::str::FromStr;
use std::time::Duration;

use anyhow::Context;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use winline::ai::{self, Cancel, Search};
use winline::model::Level;
use winline::rules::{Game, Move};

use super::Arguments;
use super::brain::Brain;
use super::peer::Peer;

#[derive(Clone)]
enum Kind {
    Random,
    Level(Level),
    Peer,
    Brain(PathBuf),
}

/// What a contestant may use for each move.
#[derive(Clone, Copy)]
pub struct Allowance {
    pub ms: Option<u64>,
    pub threads: usize,
}

#[derive(Clone)]
pub struct Contestant {
    name: String,
    kind: Kind,
    allowance: Allowance,
}

/// A contestant that is ready to play, with its process if it needs one.
pub enum Player {
    Random,
    Level(Level, Allowance),
    Peer(Peer, Allowance),
    Brain(Brain),
}

impl Contestant {
    /// Readies it for a game, given what played its last one.
    pub fn prepare(
        &self,
        mut last: Option<Player>,
        arguments: &Arguments,
    ) -> anyhow::Result<Player> {
        if let Some(Player::Brain(brain)) = &mut last
            && !brain.restart()
        {
            last = None;
        }
        Ok(match (last, &self.kind) {
            (Some(player), _) => player,
            (None, Kind::Random) => Player::Random,
            (None, &Kind::Level(level)) => Player::Level(level, self.allowance),
            (None, Kind::Peer) => Player::Peer(Peer::start(&arguments.peer)?, self.allowance),
            (None, Kind::Brain(path)) => Player::Brain(Brain::start(
                path,
                &arguments.rules,
                self.allowance,
                &arguments.info,
            )?),
        })
    }
}

impl Player {
    pub fn choose(&mut self, game: &Game, seed: u64) -> anyhow::Result<Move> {
        match self {
            Self::Random => {
                let ply = game.position().moves_played() as u64;
                let mut random = Xoshiro256PlusPlus::seed_from_u64(seed.rotate_left(16) ^ ply);
                game.position().legal_moves().choose(&mut random).copied().context("no legal move")
            }
            &mut Self::Level(level, Allowance { ms, threads }) => {
                let mut search = Search::new(level);
                (search.seed, search.time_limit, search.threads) =
                    (seed, ms.map(Duration::from_millis), threads);
                Ok(ai::think(game.position(), &search, &Cancel::default())?.best)
            }
            Self::Peer(peer, allowance) => peer.think(game, seed, *allowance),
            Self::Brain(brain) => brain.think(game),
        }
    }
}

impl FromStr for Contestant {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        // The folders of a path may have colons of their own.
        let (folder, name) = text.split_at(text.rfind(path::is_separator).map_or(0, |at| at + 1));
        let mut parts = name.splitn(3, ':');
        let kind = match parts.next().unwrap_or_default() {
            file if !folder.is_empty() => Kind::Brain(PathBuf::from(folder).join(file)),
            "random" => Kind::Random,
            "peer" => Kind::Peer,
            level => Kind::Level(level.parse().map_err(|_| {
                "choose random, easy, normal, hard, master or peer, or give a path such as ./pbrain"
            })?),
        };
        let ms = parts
            .next()
            .map(str::parse)
            .transpose()
            .map_err(|_| "give whole milliseconds after `:`")?;
        let threads = parts
            .next()
            .map(str::parse)
            .transpose()
            .map_err(|_| "give a number of threads after the second `:`")?;
        let allowance = Allowance { ms, threads: threads.map_or(1, NonZeroUsize::get) };
        Ok(Self { name: name.to_owned(), kind, allowance })
    }
}

impl fmt::Display for Contestant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name.fmt(f)
    }
}
