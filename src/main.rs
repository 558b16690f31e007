//! The `flowcoll` command.

fn main() -> std::process::ExitCode {
    flowcoll::run_cli()
}
