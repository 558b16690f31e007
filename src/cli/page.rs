//! The flags for pictures, which `synth` and `compare` share.

use std::path::PathBuf;

use clap::Args;

use crate::base::error::{Error, Result};
use crate::base::units::Bytes;
use crate::formats::output::{Claims, OutputFile, Outputs};
use crate::model::collective::Collective;
use crate::render::html::{Curves, Page};
use crate::render::{Comparison, trace};
use crate::synth::strategies::classic::Baselines;
use crate::synth::{Options, Synthesis, synthesize};

const MOST_GPUS: usize = 1024;

#[derive(Args, Clone, Debug)]
#[command(next_help_heading = "Pictures")]
pub(super) struct PageArgs {
    /// Write a self-contained HTML report here.
    #[arg(long, value_name = "FILE", alias = "report")]
    html: Option<PathBuf>,
    /// Write the links' timeline here, as a trace for Perfetto.
    #[arg(long, value_name = "FILE", alias = "perfetto")]
    trace: Option<PathBuf>,
}

pub(super) struct PageFiles {
    html: Option<OutputFile>,
    trace: Option<OutputFile>,
}

impl PageArgs {
    pub fn claim(&self, claims: &mut Claims, gpus: usize) -> Result<PageFiles> {
        if gpus > MOST_GPUS && self.html.as_ref().or(self.trace.as_ref()).is_some() {
            return Err(Error::unmet(format!(
                "--html and --trace draw every transfer, and take up to {MOST_GPUS} GPUs"
            )));
        }
        Ok(PageFiles {
            html: claims.claim("--html", self.html.as_deref())?,
            trace: claims.claim("--trace", self.trace.as_deref())?,
        })
    }
}

impl PageFiles {
    pub fn wants_html(&self) -> bool {
        self.html.is_some()
    }

    /// `html` is the page, if one was asked for.
    pub fn add_to<'a>(
        &'a self,
        outputs: Outputs<'a>,
        synthesis: &'a Synthesis,
        html: Option<&'a str>,
    ) -> Result<Outputs<'a>> {
        if self.trace.is_some() && synthesis.schedule.transfer_count() > trace::MOST_TRANSFERS {
            return Err(Error::unmet(format!(
                "a trace takes up to {} transfers; use fewer --chunks",
                trace::MOST_TRANSFERS
            )));
        }
        let outputs =
            outputs.add(self.html.as_ref(), move |out| out.write_all(html.unwrap_or_default().as_bytes()));
        Ok(outputs.add(self.trace.as_ref(), |out| trace::write_perfetto(&synthesis.schedule, out)))
    }
}

/// The curves come from brief searches at other sizes, each 16 times the last.
pub(super) fn html(
    synthesis: &Synthesis,
    comparison: &Comparison,
    baselines: &Result<Baselines, String>,
    options: &Options,
) -> Result<String> {
    let (topology, collective) = (&synthesis.schedule.topology, &synthesis.schedule.collective);
    let mut curves = Curves::new("In the link model, with a schedule made for each size.");
    curves.add_comparison(comparison, collective.size.0);
    let brief = Options { is_brief: true, gap: Some(0.01), stop: options.stop.clone(), ..Options::default() };
    let sizes = (10..=30)
        .step_by(4)
        .map(|power| Bytes(1 << power))
        .filter(|&size| size != collective.size && collective.demand.is_none());
    for size in sizes.take_while(|_| !options.stop.is_due()) {
        options.progress.say(format_args!("drawing the report: {size}"));
        let other = synthesize(topology, &Collective { size, ..collective.clone() }, &brief)?;
        curves.add_comparison(&Comparison::new(&other, baselines, None)?, size.0);
    }
    let mut page = Page::new(&format!("{} on {}", collective.kind, topology.name));
    page.section(&curves, comparison, &synthesis.schedule);
    Ok(page.finish())
}
