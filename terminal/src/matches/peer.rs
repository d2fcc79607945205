use anyhow::{Context, bail};
use serde_json::{Value, json};
use winline::rules::{Game, Move};

use super::contestant::Allowance;
use super::process::Process;

/// An engine that answers the `think` requests of `winline engine`.
pub struct Peer(Process);

impl Peer {
    /// Waits for a first answer, so that loading is not counted as thinking.
    pub fn start(command: &[String]) -> anyhow::Result<Self> {
        let (program, arguments) =
            command.split_first().context("give the peer's command at the end, after `--`")?;
        let mut peer = Self(Process::start(program, arguments)?);
        peer.ask(&json!({ "op": "think", "rules": "tic-tac-toe", "level": "easy", "ms": 1 }))?;
        Ok(peer)
    }

    pub fn think(&mut self, game: &Game, seed: u64, allowance: Allowance) -> anyhow::Result<Move> {
        let moves: Vec<String> = game.moves().iter().map(Move::to_string).collect();
        let reply = self.ask(&json!({
            "op": "think", "rules": game.rules(), "moves": moves,
            "deck": game.deck().map(|deck| deck.to_string()),
            "level": "master", "seed": seed, "ms": allowance.ms, "threads": allowance.threads,
        }))?;
        match (reply["move"].as_str(), reply["error"]["message"].as_str()) {
            (Some(name), _) => Ok(name.parse()?),
            (_, Some(message)) => bail!("the peer refused: {message}"),
            _ => bail!("the peer's reply has no move"),
        }
    }

    fn ask(&mut self, request: &Value) -> anyhow::Result<Value> {
        serde_json::from_str(&self.0.ask(&request.to_string())?)
            .context("the peer's reply is not JSON")
    }
}
