//! The core of Winline: n-in-a-row games on any board, with opponents and saves.
//!
//! ```
//! use winline::rules::{Game, Rules};
//!
//! let rules: Rules = r#"{"game": "grid", "topology": "torus"}"#.parse()?;
//! let game = Game::new(rules).play_all(["a2", "a1", "b3", "b1", "c1"])?;
//! let winners = game.position().winners().expect("a2, b3 and c1 are a line on a torus");
//! assert_eq!(winners.sole().map(|seat| seat.index()), Some(0));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod ai;
pub mod app;
mod file;
pub mod lan;
pub mod model;
pub mod online;
mod packed;
pub mod record;
pub mod rules;
pub mod save;
pub mod scene;
pub mod text;

#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
struct ReadmeExample;
