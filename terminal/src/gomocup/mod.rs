//! `winline gomocup`: Master as a brain for Piskvork, c-gomoku-cli and their like.

pub mod notation;
mod settings;

use std::io::{self, BufRead, Read, Write};
use std::time::Instant;

use anyhow::{Context, bail, ensure};
use winline::ai::{self, Cancel};
use winline::rules::{Cell, Game, GridSetup, Rules};

use self::settings::Settings;

const MAX_LINE_BYTES: u64 = 4096;
const OWN: usize = 0;
const RIVAL: usize = 1;

/// Our stones and the rival's, each in the order of play.
type Stones = [Vec<Cell>; 2];

#[derive(Default)]
struct Brain {
    settings: Settings,
    board: Option<GridSetup>,
    stones: Stones,
    /// Between `BOARD` and `DONE`: the stones so far, or the first fault among them.
    draft: Option<anyhow::Result<Stones>>,
}

pub fn serve(mut input: impl BufRead, mut output: impl Write) -> io::Result<()> {
    let mut brain = Brain::default();
    loop {
        let mut line = Vec::new();
        let length = input.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line)?;
        let text = String::from_utf8_lossy(&line);
        if length == 0 || text.trim().eq_ignore_ascii_case("END") {
            return Ok(());
        }
        let reply = if length as u64 == MAX_LINE_BYTES && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
            Err(anyhow::anyhow!("a line can be at most {MAX_LINE_BYTES} bytes"))
        } else {
            brain.hear(text.trim())
        };
        if let Some(reply) = reply.unwrap_or_else(|error| Some(format!("ERROR {error:#}"))) {
            writeln!(output, "{reply}")?;
            output.flush()?;
        }
    }
}

impl Brain {
    fn hear(&mut self, line: &str) -> anyhow::Result<Option<String>> {
        let (command, rest) = split_word(line);
        let command = command.to_ascii_uppercase();
        let reply = match (command.as_str(), self.draft.take()) {
            ("DONE", Some(stones)) => self.answer(stones?)?,
            ("", draft) => {
                self.draft = draft;
                return Ok(None);
            }
            (_, Some(stones)) => {
                self.draft = Some(stones.and_then(|stones| self.with_stone(stones, line)));
                return Ok(None);
            }
            ("BOARD", _) => {
                self.draft = Some(Ok(Stones::default()));
                return Ok(None);
            }
            ("INFO", _) => {
                let (key, value) = split_word(rest);
                self.settings.note(key, value);
                return Ok(None);
            }
            (command, None) => self.obey(command, rest)?,
        };
        Ok(Some(reply))
    }

    fn obey(&mut self, command: &str, rest: &str) -> anyhow::Result<String> {
        match command {
            "START" => {
                let size = rest.parse().ok().with_context(|| format!("{rest:?} is not a size"))?;
                self.start((size, size))
            }
            "RECTSTART" => self.start(notation::pair(rest)?),
            "RESTART" => self.board().and_then(|board| self.start((board.width, board.height))),
            "BEGIN" => self.answer(Stones::default()),
            "TURN" => {
                let mut stones = self.stones.clone();
                stones[RIVAL].push(notation::read(rest, &self.board()?)?);
                self.answer(stones)
            }
            "TAKEBACK" => {
                let cell = notation::read(rest, &self.board()?)?;
                ensure!(self.stones.iter().any(|own| own.contains(&cell)), "{rest} has no stone");
                self.stones.iter_mut().for_each(|own| own.retain(|&stone| stone != cell));
                Ok("OK".to_owned())
            }
            "ABOUT" => Ok(format!(r#"name="Winline", version="{}""#, env!("CARGO_PKG_VERSION"))),
            _ => Ok(format!("UNKNOWN {command:?} is not a command that Winline knows")),
        }
    }

    fn board(&self) -> anyhow::Result<GridSetup> {
        self.board.context("send START first")
    }

    fn start(&mut self, (width, height): (u32, u32)) -> anyhow::Result<String> {
        let setup = notation::setup(width, height, true);
        Rules::new(setup)?;
        (self.board, self.stones) = (Some(setup), Stones::default());
        Ok("OK".to_owned())
    }

    fn with_stone(&self, mut stones: Stones, line: &str) -> anyhow::Result<Stones> {
        let (cell, owner) = match line.rsplit_once(',').map(|(cell, owner)| (cell, owner.trim())) {
            Some((cell, "1")) => (cell, OWN),
            Some((cell, "2")) => (cell, RIVAL),
            _ => bail!("{line:?} is not a stone: give X,Y,1 or X,Y,2"),
        };
        let board = self.board()?;
        ensure!(
            stones[owner].len() < (board.width * board.height) as usize,
            "there are more stones than cells"
        );
        stones[owner].push(notation::read(cell, &board)?);
        Ok(stones)
    }

    /// Moves in a position, which replaces the one held only if all goes well.
    fn answer(&mut self, mut stones: Stones) -> anyhow::Result<String> {
        let (received, mut setup) = (Instant::now(), self.board()?);
        setup.overlines = self.settings.overlines()?;
        let (own, rival) = (stones[OWN].len(), stones[RIVAL].len());
        ensure!(
            rival == own || rival == own + 1,
            "it can't be the turn of {own} stones against {rival}"
        );
        let mut game = Game::new(Rules::new(setup)?);
        for ply in 0..own + rival {
            let cell = stones[(ply + rival - own) % 2][ply / 2];
            game = game
                .play(cell.into())
                .with_context(|| format!("{} can't be played", notation::write(cell, &setup)))?;
        }
        let mut search = self.settings.search();
        search.time_limit = search.time_limit.map(|limit| limit.saturating_sub(received.elapsed()));
        let choice = ai::think(game.position(), &search, &Cancel::default())?;
        let cell = choice.best.cell().context("the move has no cell")?;
        stones[OWN].push(cell);
        self.stones = stones;
        Ok(notation::write(cell, &setup))
    }
}

fn split_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim()))
}
