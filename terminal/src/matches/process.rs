use std::ffi::OsStr;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use anyhow::{Context, ensure};

/// Another engine, which is spoken to a line at a time.
pub struct Process {
    child: Child,
    replies: BufReader<ChildStdout>,
}

impl Process {
    pub fn start(program: impl AsRef<OsStr>, arguments: &[String]) -> anyhow::Result<Self> {
        let program = program.as_ref();
        let mut child = Command::new(program)
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .with_context(|| format!("the peer {program:?} can't be started"))?;
        let replies = BufReader::new(child.stdout.take().context("the peer has no output")?);
        Ok(Self { child, replies })
    }

    pub fn ask(&mut self, request: &str) -> anyhow::Result<String> {
        let requests = self.child.stdin.as_mut().context("the peer has no input")?;
        let is_sent = requests.write_all(format!("{request}\n").as_bytes()).is_ok();
        ensure!(is_sent, "the peer ended without a reply");
        self.next_line()
    }

    pub fn next_line(&mut self) -> anyhow::Result<String> {
        let mut line = Vec::new();
        ensure!(self.replies.read_until(b'\n', &mut line)? > 0, "the peer ended without a reply");
        Ok(String::from_utf8_lossy(&line).trim().to_owned())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).ok();
    }
}
