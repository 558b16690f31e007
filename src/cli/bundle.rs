//! `flowcoll bundle`.

use std::fs;
use std::path::PathBuf;

use clap::Args;

use super::output;
use super::problem::NetworkArgs;
use super::watch::Watch;
use crate::api::bundle::Bundle;
use crate::base::error::{Error, Result};
use crate::base::units::Bytes;
use crate::formats::bundle::{self as folder, Destination};
use crate::model::collective::CollectiveKind;
use crate::render::Comparison;
use crate::render::bundle::{BundleReport, environment};
use crate::render::html::{Curves, Page};
use crate::synth::Options;
use crate::targets::msccl::Runtime;

#[derive(Args)]
pub(super) struct BundleArgs {
    /// Any of allgather, reducescatter, allreduce and alltoall, separated by commas.
    #[arg(long, value_name = "NAMES", value_delimiter = ',', required = true)]
    collective: Vec<CollectiveKind>,
    /// The range of sizes to cover.
    #[arg(long, value_name = "FROM..TO", default_value = "1KiB..1GiB", value_parser = size_range)]
    sizes: [Bytes; 2],
    /// msccl, azure or rccl.
    #[arg(long, value_name = "NAME", default_value_t)]
    runtime: Runtime,
    /// The folder to write. An earlier bundle there is replaced.
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    #[command(flatten)]
    network: NetworkArgs,
}

fn size_range(text: &str) -> Result<[Bytes; 2]> {
    let (least, most) = text.split_once("..").unwrap_or((text, text));
    let sizes: [Bytes; 2] = [least.parse()?, most.trim_start_matches(['=', '.']).parse()?];
    if sizes[0] <= sizes[1] && sizes[0].0 > 0 {
        Ok(sizes)
    } else {
        Err(Error::input("give the smaller size first, as in 1KiB..1GiB"))
    }
}

pub(super) fn run(args: &BundleArgs, json: bool) -> Result<()> {
    let network = args.network.narrow(args.network.load()?)?;
    let destination = Destination::claim(&args.out)?;
    let kinds: Vec<CollectiveKind> =
        args.collective.iter().copied().collect::<std::collections::BTreeSet<_>>().into_iter().collect();
    let mut options = Options::default();
    let watch = Watch::start(&mut options);
    args.network.warn_of_lookalikes(network.topology.gpus());
    let bundle = Bundle::new(network.topology, &kinds, args.sizes, args.runtime, &options)?;
    let report = BundleReport::new(&bundle, &args.out);
    options.progress.say("drawing the report");
    let script = environment(&bundle, destination.path());
    let (html, bundle) = page(bundle, &report)?;
    destination.write(|folder| {
        for (name, program) in &bundle {
            program.write_xml(fs::File::create(folder.join(folder::ALGORITHMS).join(name))?)?;
        }
        fs::write(folder.join(folder::ENVIRONMENT), script)?;
        fs::write(folder.join(folder::REPORT), html)?;
        fs::write(folder.join(folder::MANIFEST), serde_json::to_string_pretty(&report)? + "\n")
    })?;
    drop(watch);
    output::report(&report, json, false)
}

/// The report's page, and the bundle's programs by file name.
fn page(
    bundle: Bundle,
    report: &BundleReport,
) -> Result<(String, Vec<(String, crate::targets::msccl::Program)>)> {
    let mut page = Page::new(&format!(
        "Bundle for {} on {} ({} GPUs)",
        bundle.runtime,
        bundle.topology.name,
        bundle.topology.gpus()
    ));
    page.table(&BundleReport::COLUMNS, report.cells());
    page.element("p", &report.gaps().collect::<Vec<_>>().join(" "));
    let baselines = Ok(bundle.baselines);
    for sweep in &bundle.sweeps {
        let Some((_, synthesis)) = sweep.candidates.last() else { continue };
        let mut curves = Curves::new("With the runtime's own costs, which the bound leaves out.");
        for point in &sweep.points {
            curves.add("flowcoll", point.size_bytes, point.flowcoll_us.unwrap_or(0.0));
            point.rivals.iter().for_each(|(rival, time)| {
                curves.add(&format!("NCCL {}", rival.name()), point.size_bytes, *time)
            });
            curves.add_bound(point.size_bytes, point.lower_bound_us);
        }
        page.section(
            &curves,
            &Comparison::new(synthesis, &baselines, Some(bundle.runtime))?,
            &synthesis.schedule,
        );
    }
    page.element("h2", "Validating it on the cluster");
    page.element("pre", &format!(". ./{}\n{}", folder::ENVIRONMENT, report.validate.join("\n")));
    Ok((page.finish(), bundle.files.into_iter().map(|file| (file.name, file.program)).collect()))
}
