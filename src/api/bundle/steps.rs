//! The steps that a bundle takes for each size, whether of a range or of a profile.

use super::sweep::{Bundle, Point};
use crate::api::synthesis::{Synthesis, solve};
use crate::base::{Bytes, Error, Result, Status};
use crate::model::{Collective, CollectiveKind};
use crate::synth::{Baseline, Options};
use crate::targets::msccl::{ExportOptions, Placement, Program, Runtime};
use crate::targets::nccl;

/// One of NCCL's algorithms.
type Rival = (Baseline, Result<Program>);

impl Bundle {
    pub(super) fn check_interrupt(options: &Options) -> Result<()> {
        match options.stop.reason() {
            Some(Status::Interrupted) => Err(Error::unmet("interrupted; nothing was written")),
            _ => Ok(()),
        }
    }

    /// The files that it takes to serve every call of a size.
    pub(super) fn placements(&self, kind: CollectiveKind) -> &'static [Placement] {
        match (self.runtime, kind) {
            (Runtime::Msccl, CollectiveKind::AllToAll) => &[Placement::OutOfPlace],
            (Runtime::Msccl, _) => &[Placement::InPlace, Placement::OutOfPlace],
            _ => &[Placement::Both],
        }
    }

    pub(super) fn rivals(
        &self,
        kind: CollectiveKind,
        largest: Bytes,
        options: &Options,
    ) -> Result<Vec<Rival>> {
        if options.stop.is_due() {
            return Ok(Vec::new());
        }
        Ok(nccl::programs(&self.baselines, &Collective::new(kind, self.topology.gpus(), largest)?, options))
    }

    /// Without flowcoll's own time.
    pub(super) fn point(
        &self,
        kind: CollectiveKind,
        size: Bytes,
        rivals: &[Rival],
        options: &Options,
    ) -> Result<Point> {
        options.stop.check()?;
        let (topology, late) = (&*self.topology, options.stop.with_grace());
        let predict = |(baseline, program): &Rival| {
            let time = nccl::predict(program.as_ref().map_err(Clone::clone)?, topology, size, &late)?;
            Ok((baseline.name(), time.0))
        };
        let rivals = rivals.iter().map(predict).collect::<Result<Vec<_>>>();
        let collective = Collective::new(kind, topology.gpus(), size)?;
        let lower_bound_us = crate::synth::lower_bound(topology, &collective, options)?.time.0;
        let nccl_us = rivals.iter().flatten().map(|rival| rival.1).reduce(f64::min);
        Ok(Point { size_bytes: size.0, count: None, flowcoll_us: None, nccl_us, lower_bound_us, rivals })
    }

    pub(super) fn search(&self, kind: CollectiveKind, size: Bytes, options: &Options) -> Result<Synthesis> {
        options.stop.check()?;
        let placement = self.placements(kind).last().copied();
        let export = ExportOptions { runtime: self.runtime, placement, ..ExportOptions::default() };
        let quiet = Options { gap: Some(0.02), progress: options.progress.quiet(), ..options.brief() };
        solve(
            &self.topology,
            None,
            &Collective::new(kind, self.topology.gpus(), size)?,
            Some(&export),
            &quiet,
        )
    }
}
