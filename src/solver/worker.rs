//! Solving in a child process, which can be killed whatever the back end is doing.
//!
//! The parent writes one line of JSON and keeps the pipe open. The child answers with one line, and
//! exits as soon as the pipe closes, so it ends with its parent however the parent ends.

use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Answer, Budget, Model, backend};
use crate::base::{Error, Result, Stop};

/// The hidden subcommand that runs [`serve`].
pub(crate) const SUBCOMMAND: &str = "solver-worker";
const VERSION: &str = env!("CARGO_PKG_VERSION");
const POLL: Duration = Duration::from_millis(20);

#[derive(Serialize, Deserialize)]
struct Request<'a> {
    version: Cow<'a, str>,
    budget: Budget,
    model: Cow<'a, Model>,
}

/// The parent's side: the unchecked answer, or `Undecided` once `stop` is due.
pub(super) fn ask(program: &Path, model: &Model, budget: Budget, stop: &Stop) -> Result<Answer> {
    let failed = |why: String| Error::unmet(format!("the solver process `{}` {why}", program.display()));
    let mut child = spawn(program).map_err(|error| failed(format!("can't start: {error}")))?;
    let request = Request { version: VERSION.into(), budget, model: Cow::Borrowed(model) };
    let mut pipes = child.stdin.take().zip(child.stdout.take());
    let (sender, receiver) = mpsc::channel();
    let (answer, exit) = thread::scope(|scope| {
        let pipes = pipes.as_mut();
        scope.spawn(move || {
            let answer = pipes.and_then(|(input, output)| exchange(&request, input, output));
            answer.map(|answer| sender.send(answer))
        });
        let answer = loop {
            match receiver.recv_timeout(POLL) {
                Ok(answer) => break Some(answer),
                Err(_) if stop.is_due() => break Some(Answer::Undecided),
                Err(RecvTimeoutError::Disconnected) => break None,
                Err(RecvTimeoutError::Timeout) => {}
            }
        };
        // This fails only if it has ended already. It also frees the thread from the pipes.
        let _ = child.kill();
        (answer, child.wait())
    });
    answer.ok_or_else(|| {
        let exit = exit.map_or_else(|error| error.to_string(), |status| status.to_string());
        failed(format!("ended without an answer ({exit}); it must be flowcoll {VERSION}, with enough memory"))
    })
}

fn spawn(program: &Path) -> io::Result<Child> {
    let mut command = Command::new(program);
    command.arg(SUBCOMMAND).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    // In a group of its own it does not hear the terminal's Ctrl-C, after which CBC's answers are wrong.
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    #[cfg(windows)]
    {
        const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
        std::os::windows::process::CommandExt::creation_flags(&mut command, CREATE_NEW_PROCESS_GROUP);
    }
    command.spawn()
}

fn exchange(request: &Request, input: impl Write, output: impl Read) -> Option<Answer> {
    write_line(input, request).ok()?;
    // A few of CBC's messages ignore its log level.
    BufReader::new(output)
        .split(b'\n')
        .map_while(|line| line.ok())
        .find_map(|line| serde_json::from_slice(&line).ok())
}

fn write_line(out: impl Write, value: &impl Serialize) -> io::Result<()> {
    let mut out = BufWriter::new(out);
    serde_json::to_writer(&mut out, value)?;
    writeln!(out)?;
    out.flush()
}

/// The child's side: answers the request on standard input. It ends the process if that input closes.
pub(crate) fn serve(mut output: impl Write) -> Result<()> {
    let refused = |why: String| Error::input(format!("`{SUBCOMMAND}` is for flowcoll's own use: {why}"));
    let mut line = String::new();
    io::stdin().read_line(&mut line).map_err(|error| refused(error.to_string()))?;
    let request: Request = serde_json::from_str(&line).map_err(|error| refused(error.to_string()))?;
    if request.version != VERSION {
        return Err(refused(format!("this is version {VERSION}, and the caller is {}", request.version)));
    }
    request.model.check_numbers()?;
    thread::spawn(|| {
        let _ = io::copy(&mut io::stdin(), &mut io::sink());
        std::process::exit(1);
    });
    let answer = backend::solve(&request.model, request.budget, None);
    writeln!(output).and_then(|()| write_line(output, &answer)).map_err(|error| refused(error.to_string()))
}
