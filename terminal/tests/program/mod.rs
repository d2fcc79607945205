//! Runs the real binary to its end.

use std::io::Write;
use std::process::{Command, Stdio};

pub const WINLINE: &str = env!("CARGO_BIN_EXE_winline");

/// What it printed, or its error.
pub fn run(arguments: &[&str], input: &str) -> Result<String, String> {
    let home = tempfile::tempdir().unwrap();
    let mut command = Command::new(WINLINE);
    command.args(arguments).env("WINLINE_HOME", home.path());
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}
