//! Writing a plan's JSON, with one operation on each line.

use std::io::{BufWriter, Result, Write};

use serde::Serialize;

use super::plan::{Block, Gpu, Plan};

impl Plan {
    pub fn write(&self, out: impl Write) -> Result<()> {
        let out = &mut BufWriter::new(out);
        key(out, "{", "name", &self.name)?;
        key(out, ",", "collective", self.collective.name())?;
        key(out, ",", "protocol", self.protocol)?;
        key(out, ",", "inplace", self.inplace)?;
        key(out, ",\n", "num_threads_per_block", self.num_threads_per_block)?;
        key(out, ",", "buffer_alignment", self.buffer_alignment)?;
        key(out, ",", "min_message_size", self.min_message_size)?;
        key(out, ",", "max_message_size", self.max_message_size)?;
        key(out, ",\n", "use_double_scratch_buffer", self.use_double_scratch_buffer)?;
        key(out, ",", "reuse_resources", self.reuse_resources)?;
        last_list(out, "gpus", "", &self.gpus, gpu)?;
        writeln!(out)?;
        out.flush()
    }
}

fn gpu(out: &mut impl Write, gpu: &Gpu) -> Result<()> {
    key(out, "{", "id", gpu.id)?;
    key(out, ",", "input_chunks", gpu.input_chunks)?;
    key(out, ",", "output_chunks", gpu.output_chunks)?;
    key(out, ",", "scratch_chunks", gpu.scratch_chunks)?;
    key(out, ",\n ", "channels", &gpu.channels)?;
    key(out, ",\n ", "remote_buffers", &gpu.remote_buffers)?;
    key(out, ",\n ", "semaphores", &gpu.semaphores)?;
    last_list(out, "threadblocks", " ", &gpu.threadblocks, block)
}

fn block(out: &mut impl Write, block: &Block) -> Result<()> {
    key(out, "{", "id", block.id)?;
    key(out, ",", "channels", &block.channels)?;
    key(out, ",\n  ", "remote_buffer_refs", &block.remote_buffer_refs)?;
    last_list(out, "ops", "  ", &block.ops, |out, op| Ok(serde_json::to_writer(out, op)?))
}

fn key(out: &mut impl Write, before: &str, name: &str, value: impl Serialize) -> Result<()> {
    write!(out, "{before}\"{name}\":")?;
    Ok(serde_json::to_writer(out, &value)?)
}

/// Ends an object with a list whose items each start a line.
fn last_list<W: Write, T>(
    out: &mut W,
    name: &str,
    indent: &str,
    items: &[T],
    write: impl Fn(&mut W, &T) -> Result<()>,
) -> Result<()> {
    write!(out, ",\n{indent}\"{name}\":[")?;
    for (position, item) in items.iter().enumerate() {
        write!(out, "{}\n{indent}", if position == 0 { "" } else { "," })?;
        write(out, item)?;
    }
    out.write_all(b"]}")
}
