//! The command line: the one place that prints.

mod advise;
mod cluster;
mod deploy;
mod design;
mod diagnose;
mod output;
mod predict;
mod profile;
mod synth;
mod topology;
mod watch;

use std::process::ExitCode;
use std::sync::atomic::Ordering;

use clap::{CommandFactory, Parser, Subcommand};

use crate::api;
use crate::base::{ErrorKind, Result};

/// Synthesizes GPU collective schedules and exports them as MSCCL XML.
#[derive(Parser)]
#[command(name = "flowcoll", version, arg_required_else_help = true)]
struct Cli {
    /// Print the result as JSON.
    #[arg(long, global = true)]
    json: bool,
    /// Add the report for people to the JSON, for the Python package.
    #[arg(long, global = true, hide = true, requires = "json")]
    with_text: bool,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Say what to change about stock NCCL or RCCL: variables, a graph file, or placement.
    Advise(Box<api::advise::Request>),
    /// Say what nccl-tests should show on a healthy cluster.
    Predict(Box<api::predict::Request>),
    /// Find a schedule for a collective, and write it as XML or a plan.
    Synth(Box<api::synth::Request>),
    /// Set flowcoll's schedule beside the usual algorithms and other files.
    Compare(Box<api::compare::Request>),
    /// Say whether a run of nccl-tests is normal, and if it is slow, why.
    Diagnose(Box<api::diagnose::Request>),
    /// Check an XML file, a plan, an NCCL graph file or a schedule, from any tool.
    Verify(api::verify::Request),
    /// Turn a saved schedule, flowcoll's or TE-CCL's, into XML or a plan.
    Export(api::export::Request),
    /// List the collectives that a job makes, from its traces or logs.
    Profile(api::profile::Request),
    /// Cover a range of sizes with a folder of files, ready to deploy.
    Bundle(api::bundle::Request),
    /// Say which file a call selects, or why it falls back to NCCL.
    Explain(api::explain::Request),
    /// List, show, import and calibrate topologies.
    #[command(subcommand)]
    Topology(topology::TopologyCommand),
    /// Wire a patch panel for a job, and write the result as a topology.
    Design(Box<api::design::DesignRequest>),
    /// Keep track of a panel that several jobs share.
    #[command(subcommand)]
    Cluster(api::cluster::ClusterRequest),
    /// Print a completion script for a shell.
    Completions { shell: clap_complete::Shell },
    /// Solves one model for a parent process.
    #[command(name = crate::solver::worker::SUBCOMMAND, hide = true)]
    SolverWorker,
    /// Predicts under trial figures, for the script that fits them.
    #[command(hide = true)]
    FitWorker,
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

fn dispatch(Cli { json, with_text, command }: Cli) -> Result<()> {
    output::WITH_TEXT.store(with_text, Ordering::Relaxed);
    if !matches!(command, Command::SolverWorker) {
        watch::handle_signals();
    }
    match command {
        Command::Advise(args) => advise::run(&args, json),
        Command::Predict(args) => predict::run(&args, json),
        Command::Synth(args) => synth::synth(&args, json),
        Command::Compare(args) => synth::compare(&args, json),
        Command::Diagnose(args) => diagnose::run(&args, json),
        Command::Verify(args) => deploy::verify(&args, json),
        Command::Export(args) => deploy::export(&args, json),
        Command::Profile(args) => profile::run(&args, json),
        Command::Bundle(args) => deploy::bundle(&args, json),
        Command::Explain(args) => output::report(&api::explain(&args, &watch::context())?, json, false),
        Command::Topology(command) => topology::run(&command, json),
        Command::Design(args) => design::run(&args, json),
        Command::Cluster(command) => cluster::run(&command, json),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "flowcoll", &mut script);
            let script = String::from_utf8_lossy(&script);
            if json {
                output::print_json(&serde_json::json!({ "script": script }))
            } else {
                output::print(script.trim_end())
            }
        }
        Command::SolverWorker => crate::solver::worker::serve(std::io::stdout()),
        Command::FitWorker => api::fitting::serve(std::io::stdin().lock(), std::io::stdout()),
    }
}
