//! The steps that a bundle takes for each size, whether of a range or of a profile.

use super::point::Point;
use super::sweep::Bundle;
use crate::api::synthesis::{Export, Synthesis, solve_for};
use crate::api::verdict::Timing;
use crate::base::{Bytes, Error, Result, Status};
use crate::model::{Collective, CollectiveKind};
use crate::synth::{Options, Settings};
use crate::targets::msccl::{ExportOptions, Placement, Runtime};
use crate::targets::{Loadable, Loader};

/// Past this many GPUs a search takes seconds, so a bundle spends its work with more care.
const MAX_SMALL_GPUS: usize = 32;

impl Bundle {
    pub(super) fn is_large(&self) -> bool {
        self.topology.gpus() > MAX_SMALL_GPUS
    }

    pub(super) fn brief(&self, options: &Options) -> Options {
        let mut brief = options.brief();
        if self.is_large() {
            brief.settings = Settings::as_run_only();
            // A file to try need not beat the library, so a ring may be the best of them.
            brief.settings.tuning.times_stock_algorithms = self.trial.is_some();
        }
        brief
    }

    pub(super) fn check_interrupt(options: &Options) -> Result<()> {
        match options.stop.reason() {
            Some(Status::Interrupted) => Err(Error::unmet("interrupted; nothing was written")),
            _ => Ok(()),
        }
    }

    /// The files that it takes to serve every call of a size.
    pub(super) fn placements(&self, kind: CollectiveKind) -> &'static [Placement] {
        match (self.loader, kind) {
            (Loader::Xml(Runtime::Azure | Runtime::Rccl) | Loader::Torch, _) => &[Placement::Both],
            (_, CollectiveKind::AllToAll) => &[Placement::OutOfPlace],
            _ => &[Placement::InPlace, Placement::OutOfPlace],
        }
    }

    /// Whether the runtime loads only four.
    pub(super) fn has_few_files(&self) -> bool {
        self.loader == Loader::Xml(Runtime::Msccl)
    }

    /// Why a size that has been judged gets no file.
    pub(super) fn no_gain(&self) -> String {
        let library = self.rival.library();
        match self.trial {
            None => format!("no file is predicted to beat {library} by more than the errors"),
            Some(_) => format!("{library} is predicted to be faster"),
        }
    }

    pub(super) fn point(&self, kind: CollectiveKind, size: Bytes, options: &Options) -> Result<Point> {
        options.stop.check()?;
        let collective = Collective::new(kind, self.topology.gpus(), size)?;
        let bound = crate::synth::lower_bound(&self.topology, &collective, options)?;
        let adds_in_switches = options.in_switch && !self.topology.inventory.reducing_switches.is_empty();
        let bound = if adds_in_switches { bound.with_nvls() } else { bound };
        Ok(Point::new(size, bound.time.0, self.rival.call(&collective)))
    }

    pub(super) fn time(&self, file: &dyn Loadable, size: Bytes, options: &Options) -> Result<Timing> {
        let collective = Collective::new(file.collective(), self.topology.gpus(), size)?;
        Timing::of(file, &self.topology, &collective, &options.stop.with_grace())
    }

    pub(super) fn search(&self, kind: CollectiveKind, size: Bytes, options: &Options) -> Result<Synthesis> {
        options.stop.check()?;
        let placement = self.placements(kind).last().copied();
        let export = Export::new(self.loader, ExportOptions { placement, ..self.export.clone() });
        let quiet = Options { gap: Some(0.02), progress: options.progress.quiet(), ..self.brief(options) };
        solve_for(
            &self.topology,
            None,
            &Collective::new(kind, self.topology.gpus(), size)?,
            Some(&export),
            &quiet,
        )
    }
}
