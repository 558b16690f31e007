//! A command as the user sees it run: notes and warnings, a spinner on a terminal, and Ctrl-C.

use std::sync::OnceLock;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use super::output;
use crate::api::Context;
use crate::base::{Cancel, Level, Progress};
use crate::formats::output::abandon_all_and_exit;

/// Programs such as `timeout` deliver one signal twice in quick succession.
const SAME_INTERRUPT: Duration = Duration::from_secs(1);
const EXIT_INTERRUPTED: i32 = 130;

/// Set once the command searches, and so has a result to give when it is cut short.
static SEARCH: OnceLock<Cancel> = OnceLock::new();

/// For a command that does not search. Notes and warnings go to standard error.
pub(super) fn context() -> Context {
    context_beside(ProgressBar::hidden())
}

fn context_beside(spinner: ProgressBar) -> Context {
    let progress = Progress::new(move |level, line| match level {
        Level::Step if spinner.is_hidden() => {}
        Level::Step => spinner.set_message(line.to_string()),
        Level::Note => spinner.suspend(|| output::note(format_args!("note: {line}"))),
        Level::Warning => spinner.suspend(|| output::warn(line)),
    });
    Context { progress, worker: std::env::current_exe().ok(), ..Context::default() }
}

/// For a command that searches: Ctrl-C cancels `context`, and a spinner turns until this is dropped.
pub(super) struct Watch {
    pub context: Context,
    spinner: ProgressBar,
}

impl Watch {
    pub fn start() -> Self {
        let mut watch = Self::without_search();
        watch.context.cancel = SEARCH.get_or_init(Cancel::default).clone();
        watch
    }

    /// Only the spinner. Ctrl-C ends the process, even while it waits for its input.
    pub fn without_search() -> Self {
        let style = ProgressStyle::with_template("{spinner} {elapsed} {wide_msg}");
        // indicatif draws nothing unless standard error is a terminal.
        let spinner =
            ProgressBar::new_spinner().with_style(style.unwrap_or_else(|_| ProgressStyle::default_spinner()));
        if !spinner.is_hidden() {
            spinner.enable_steady_tick(Duration::from_millis(100));
        }
        Self { context: context_beside(spinner.clone()), spinner }
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.spinner.finish_and_clear();
    }
}

/// The first interrupt ends a search. Any other ends the process, and leaves no temporary file.
pub(super) fn handle_signals() {
    let mut first: Option<Instant> = None;
    // If this fails, Ctrl-C just ends the process, which harms no file that was there before.
    let _ = ctrlc::set_handler(move || match SEARCH.get() {
        Some(search) if first.get_or_insert_with(Instant::now).elapsed() <= SAME_INTERRUPT => search.cancel(),
        _ => abandon_all_and_exit(EXIT_INTERRUPTED),
    });
}
