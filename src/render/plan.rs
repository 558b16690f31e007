//! How to use a plan that has been written.

use std::fmt;

use super::counted;
use super::table::{fields, listed};
use crate::api::{PlanDeployment, TorchDeployment};
use crate::base::Bytes;

impl fmt::Display for PlanDeployment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { path, protocol, .. } = self;
        let blocks = counted(self.thread_blocks as u64, "thread block");
        let channels = match self.channel_types.split_last() {
            None => "no".to_owned(),
            Some((only, [])) => only.to_string(),
            Some((last, rest)) => format!("{} and {last}", rest.join(", ")),
        };
        writeln!(
            f,
            "Wrote {path} for MSCCL++ (experimental): checked, {protocol} protocol, {channels} channels, up to {blocks}."
        )?;
        let [least, most, step, scratch] =
            [self.min_size_bytes, self.max_size_bytes, self.size_step_bytes, self.scratch_bytes].map(Bytes);
        let placement = if self.placement == "in" { "in-place" } else { "out-of-place" };
        let most = if most.0 % 1024 == 0 { most.to_string() } else { most.exact() };
        let lead = [
            ("needs", self.needs.to_owned()),
            ("takes", format!("{placement} calls of {least} to {most}, in multiples of {}", step.exact())),
            ("rank order", self.rank_order.clone()),
            ("scratch", format!("up to {scratch} on each GPU, for each pair of buffers")),
        ];
        let lines = lead.into_iter().chain(listed("to use it", self.setup.clone()));
        let lines = lines.chain(listed("to time it", [self.validate.clone(), self.proof.to_owned()]));
        f.write_str(&fields(lines.chain(listed("caution", self.cautions.clone()))))
    }
}

impl fmt::Display for TorchDeployment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "Wrote {} for the PyTorch runner: checked.", self.path)?;
        let takes = match self.is_uneven {
            true => "any split sizes, though its routes suit those of the matrix".to_owned(),
            false => format!("calls of {} to {}", Bytes(self.min_size_bytes), Bytes(self.max_size_bytes)),
        };
        let lead = [
            ("needs", self.needs.to_owned()),
            ("takes", takes),
            ("rank order", self.rank_order.clone()),
            ("scratch", format!("about {} on each GPU", Bytes(self.scratch_bytes))),
        ];
        let lines = lead.into_iter().chain(listed("to use it", self.setup.clone()));
        f.write_str(&fields(lines.chain(listed("to try it", [self.validate.clone(), self.proof.to_owned()]))))
    }
}
