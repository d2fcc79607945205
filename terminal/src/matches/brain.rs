use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, bail, ensure};
use winline::rules::{Game, GridSetup, Move, Rules, Setup};

use super::contestant::Allowance;
use super::process::Process;
use crate::gomocup::notation;

/// The protocol has no way to leave the time to the engine.
const DEFAULT_MS: u64 = 1000;

/// Some engines drop a command that comes on the heels of their own move.
const BREATH: Duration = Duration::from_millis(8);

/// An engine that speaks the Gomocup protocol.
pub struct Brain {
    process: Process,
    setup: GridSetup,
    /// Sent before its first move of each game.
    settings: Vec<String>,
    has_board: bool,
    last_reply: Instant,
}

impl Brain {
    pub fn start(
        path: &Path,
        rules: &Rules,
        allowance: Allowance,
        info: &[String],
    ) -> anyhow::Result<Self> {
        let setup = match rules.setup() {
            Setup::Grid(setup)
                if setup == notation::setup(setup.width, setup.height, setup.overlines) =>
            {
                setup
            }
            _ => bail!("a Gomocup engine plays only five in a row for two, on a plain board"),
        };
        let standard = [
            format!("rule {}", u8::from(!setup.overlines)),
            format!("timeout_turn {}", allowance.ms.unwrap_or(DEFAULT_MS)),
            "timeout_match 0".to_owned(),
            format!("time_left {}", i32::MAX),
            format!("thread_num {}", allowance.threads),
        ];
        let settings =
            standard.iter().chain(info).map(|setting| format!("INFO {setting}")).collect();
        let mut brain = Self {
            process: Process::start(path, &[])?,
            setup,
            settings,
            has_board: false,
            last_reply: Instant::now(),
        };
        let reply = match (setup.width, setup.height) {
            (width, height) if width == height => brain.ask(&format!("START {width}"))?,
            (width, height) => brain.ask(&format!("RECTSTART {width},{height}"))?,
        };
        ensure!(reply.eq_ignore_ascii_case("OK"), "the peer refused the board: {reply:?}");
        Ok(brain)
    }

    /// Whether it is ready for another game. Not every engine can do that.
    pub fn restart(&mut self) -> bool {
        self.has_board = false;
        self.ask("RESTART").is_ok_and(|reply| reply.eq_ignore_ascii_case("OK"))
    }

    pub fn think(&mut self, game: &Game) -> anyhow::Result<Move> {
        let write = |play: &Move| play.cell().map(|cell| notation::write(cell, &self.setup));
        let cells: Vec<String> = game.moves().iter().filter_map(write).collect();
        let mut lines = if self.has_board { Vec::new() } else { self.settings.clone() };
        match cells.last() {
            None => lines.push("BEGIN".to_owned()),
            Some(last) if self.has_board => lines.push(format!("TURN {last}")),
            Some(_) => {
                let stone = |(index, cell)| format!("{cell},{}", 1 + (cells.len() - index) % 2);
                lines.push("BOARD".to_owned());
                lines.extend(cells.iter().enumerate().map(stone));
                lines.push("DONE".to_owned());
            }
        }
        self.has_board = true;
        let reply = self.ask(&lines.join("\n"))?;
        let cell = notation::read(&reply, &self.setup);
        Ok(cell.with_context(|| format!("the peer's reply {reply:?} is no move"))?.into())
    }

    fn ask(&mut self, request: &str) -> anyhow::Result<String> {
        let is_remark = |line: &str| {
            let word = line.split_whitespace().next().unwrap_or_default();
            ["", "MESSAGE", "DEBUG", "INFO"].iter().any(|remark| word.eq_ignore_ascii_case(remark))
        };
        thread::sleep(BREATH.saturating_sub(self.last_reply.elapsed()));
        let mut reply = self.process.ask(request)?;
        while is_remark(&reply) {
            reply = self.process.next_line()?;
        }
        self.last_reply = Instant::now();
        Ok(reply)
    }
}
