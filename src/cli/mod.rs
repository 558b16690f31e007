//! The command line: the one place that prints.

pub(crate) mod output;
mod output_file;
mod synth;
mod topology;
mod watch;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::error::{ErrorKind, Result};

/// Synthesizes GPU collective schedules and exports them as MSCCL XML.
#[derive(Parser)]
#[command(name = "flowcoll", version)]
struct Cli {
    /// Print the result as JSON.
    #[arg(long, global = true)]
    json: bool,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Synth(synth::SynthArgs),
    /// Solves one model for a parent process.
    #[command(name = crate::solver::worker::SUBCOMMAND, hide = true)]
    SolverWorker,
}

/// Runs the `flowcoll` command on this process's arguments.
pub fn run() -> ExitCode {
    match dispatch(Cli::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            output::note(format_args!("error: {error}"));
            ExitCode::from(if error.kind() == ErrorKind::Input { 2 } else { 1 })
        }
    }
}

fn dispatch(cli: Cli) -> Result<()> {
    match cli.command {
        Command::Synth(args) => synth::run(args, cli.json),
        Command::SolverWorker => crate::solver::worker::serve(std::io::stdout()),
    }
}
