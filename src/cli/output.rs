//! Standard output and standard error, without a panic when a pipe closes.

use std::fmt::Display;
use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use crate::base::Result;
pub(crate) use crate::formats::output::stream;

/// `--with-text`, which holds for the whole process.
pub(super) static WITH_TEXT: AtomicBool = AtomicBool::new(false);

pub(crate) fn print(text: impl Display) -> Result<()> {
    stream(|out| writeln!(out, "{text}"))
}

pub(crate) fn print_json(value: &impl serde::Serialize) -> Result<()> {
    stream(|out| {
        serde_json::to_writer_pretty(&mut *out, value)?;
        writeln!(out)
    })
}

/// Writes a line to standard error. If that fails, there is nowhere left to say so.
pub(crate) fn note(text: impl Display) {
    let _ = writeln!(io::stderr(), "{text}");
}

pub(crate) fn warn(text: impl Display) {
    note(format_args!("warning: {text}"));
}

/// Prints a result as JSON or for people. If a file has taken standard output, it goes to standard error.
pub(crate) fn report(
    report: &(impl serde::Serialize + Display),
    json: bool,
    is_stdout_taken: bool,
) -> Result<()> {
    match (json, is_stdout_taken) {
        (true, _) if WITH_TEXT.load(Ordering::Relaxed) => {
            print_json(&serde_json::json!({ "report": report, "text": report.to_string() }))
        }
        (true, _) => print_json(report),
        (false, false) => print(report),
        (false, true) => {
            note(report);
            Ok(())
        }
    }
}
