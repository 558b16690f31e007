//! temp
use super::output_file::{Claims, Content, write_all};
use super::topology::TopologyArgs;
use crate::*;
use clap::Args;
use std::path::PathBuf;

#[derive(Args)]
pub(super) struct SynthArgs {
    #[command(flatten)]
    topology: TopologyArgs,
    #[arg(long)]
    collective: CollectiveKind,
    #[arg(long)]
    size: Bytes,
    #[arg(long, default_value = "msccl")]
    runtime: Runtime,
    #[arg(long)]
    xml: Option<PathBuf>,
    #[arg(long)]
    schedule: Option<PathBuf>,
}

pub(super) fn run(args: SynthArgs, json: bool) -> Result<()> {
    let topology = args.topology.load()?;
    let collective = Collective::new(args.collective, topology.gpus(), args.size)?;
    let mut claims = Claims::new([], json);
    let (xml, file) =
        (claims.claim("--xml", args.xml.as_deref())?, claims.claim("--schedule", args.schedule.as_deref())?);
    let options = SynthOptions {
        export: xml.as_ref().map(|_| ExportOptions { runtime: args.runtime, ..Default::default() }),
        ..Default::default()
    };
    let s = synthesize(&topology, &collective, &options)?;
    let a: Content = &|out| s.program.as_ref().unwrap().write_xml(out);
    let b: Content = &|out| s.schedule.write_json(out);
    write_all(&xml.iter().map(|f| (f, a)).chain(file.iter().map(|f| (f, b))).collect::<Vec<_>>())?;
    let report = crate::report::SynthesisReport::new(&s)?;
    if json { super::output::print_json(&report) } else { super::output::print(report) }
}
