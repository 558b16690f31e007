//! A long search as the user sees it: a spinner on a terminal, and Ctrl-C to cut it short.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use crate::base::progress::Progress;
use crate::base::stop::Cancel;
use crate::formats::output;
use crate::synth::Options;

/// Programs such as `timeout` deliver one signal twice in quick succession.
const SAME_INTERRUPT: Duration = Duration::from_secs(1);
const EXIT_INTERRUPTED: i32 = 130;

/// Shows the spinner until it is dropped. indicatif draws nothing unless standard error is a terminal.
pub(crate) struct Watch(ProgressBar);

impl Watch {
    /// Reports the progress of searches that run under `options`, and lets Ctrl-C cancel them.
    pub fn start(options: &mut Options) -> Self {
        cancel_on_interrupt(options.stop.cancel.clone());
        let style = ProgressStyle::with_template("{spinner} {elapsed} {wide_msg}");
        let bar =
            ProgressBar::new_spinner().with_style(style.unwrap_or_else(|_| ProgressStyle::default_spinner()));
        if !bar.is_hidden() {
            bar.enable_steady_tick(Duration::from_millis(100));
            let shown = bar.clone();
            options.progress = Progress::new(move |_, line| shown.set_message(line.to_string()));
        }
        Self(bar)
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.0.finish_and_clear();
    }
}

/// The first interrupt ends the search, and a later one the process.
fn cancel_on_interrupt(cancel: Cancel) {
    let mut first: Option<Instant> = None;
    // Without a handler Ctrl-C just ends the process, which harms no file.
    let _ = ctrlc::set_handler(move || {
        cancel.cancel();
        if first.get_or_insert_with(Instant::now).elapsed() > SAME_INTERRUPT {
            output::abandon_all();
            std::process::exit(EXIT_INTERRUPTED);
        }
    });
}
