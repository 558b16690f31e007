//! Writing a program as XML.
//!
//! The runtimes' tokenizer reads a narrow subset of XML, and a file can hold millions of steps, so
//! the bytes are assembled by hand.

use std::io::{self, Write};

use super::spelling::{self, ROOT_COMMENT};
use super::{Block, Gpu, Program, Runtime, Step};
use crate::base::Rank;

/// What msccl keeps of a name.
const MAX_NAME_BYTES: usize = 63;
const FLUSH_AT: usize = 1 << 16;

impl Program {
    /// Writes the XML that the program's runtime loads. `out` needs no buffer of its own.
    pub fn write_xml(&self, mut out: impl Write) -> io::Result<()> {
        let mut text = Text(Vec::with_capacity(2 * FLUSH_AT));
        text.header(self)?;
        for (rank, gpu) in self.gpus.iter().enumerate() {
            text.open_gpu(rank, gpu);
            for (id, block) in gpu.blocks.iter().enumerate() {
                text.block(id, block);
                if text.0.len() >= FLUSH_AT {
                    out.write_all(&text.0)?;
                    text.0.clear();
                }
            }
            text.push(" </gpu>\n");
        }
        text.push("</algo>\n");
        out.write_all(&text.0)?;
        out.flush()
    }
}

struct Text(Vec<u8>);

impl Text {
    #[inline]
    fn push(&mut self, text: &str) {
        self.0.extend_from_slice(text.as_bytes());
    }

    #[inline]
    fn number(&mut self, before: &str, number: impl itoa::Integer) {
        self.push(before);
        self.push(itoa::Buffer::new().format(number));
    }

    fn header(&mut self, program: &Program) -> io::Result<()> {
        // The runtimes read sizes as signed numbers.
        const LARGEST: u64 = i64::MAX as u64;
        let max_bytes = match program.runtime {
            Runtime::Msccl => program.max_bytes.0.saturating_add(1).min(LARGEST),
            _ if program.max_bytes.0 > LARGEST => 0,
            _ => program.max_bytes.0,
        };
        writeln!(
            self.0,
            r#"<algo name="{}" proto="{}" nchannels="{}" nchunksperloop="{}" ngpus="{}" coll="{}" inplace="{}" outofplace="{}" minBytes="{}" maxBytes="{max_bytes}">"#,
            safe_name(&program.name),
            program.protocol,
            program.channels,
            program.chunks,
            program.gpus.len(),
            spelling::collective(program.collective, program.runtime),
            u8::from(program.placement.serves_in_place()),
            u8::from(program.placement.serves_out_of_place()),
            program.min_bytes.0.min(LARGEST),
        )?;
        if program.collective.is_rooted() {
            writeln!(self.0, " <!-- {ROOT_COMMENT}{} -->", program.root.0)?;
        }
        Ok(())
    }

    fn open_gpu(&mut self, rank: usize, gpu: &Gpu) {
        self.number(" <gpu id=\"", rank);
        self.number("\" i_chunks=\"", gpu.input_chunks);
        self.number("\" o_chunks=\"", gpu.output_chunks);
        self.number("\" s_chunks=\"", gpu.scratch_chunks);
        self.push("\">\n");
    }

    fn block(&mut self, id: usize, block: &Block) {
        let peer = |peer: Option<Rank>| peer.map_or(-1, |rank| i64::from(rank.0));
        self.number("  <tb id=\"", id);
        self.number("\" send=\"", peer(block.send));
        self.number("\" recv=\"", peer(block.receive));
        self.number("\" chan=\"", block.channel);
        self.push("\">\n");
        for (position, step) in block.steps.iter().enumerate() {
            self.step(position, step);
        }
        self.push("  </tb>\n");
    }

    fn step(&mut self, position: usize, step: &Step) {
        self.number("   <step s=\"", position);
        self.push("\" type=\"");
        self.push(<&str>::from(step.kind));
        self.push("\" srcbuf=\"");
        self.0.push(<&str>::from(step.source.buffer).as_bytes()[0]);
        self.number("\" srcoff=\"", step.source.offset);
        self.push("\" dstbuf=\"");
        self.0.push(<&str>::from(step.target.buffer).as_bytes()[0]);
        self.number("\" dstoff=\"", step.target.offset);
        self.number("\" cnt=\"", step.count);
        match step.waits_for {
            Some(dependency) => {
                self.number("\" depid=\"", dependency.block);
                self.number("\" deps=\"", dependency.step);
            }
            None => self.push("\" depid=\"-1\" deps=\"-1"),
        }
        self.push(if step.publishes { "\" hasdep=\"1\"/>\n" } else { "\" hasdep=\"0\"/>\n" });
    }
}

/// The runtimes decode no entities, so anything that would need one is replaced.
fn safe_name(name: &str) -> String {
    // msccl runs built-in code in place of an alltoall named `2D`.
    if name.is_empty() || name == "2D" {
        return format!("flowcoll{name}");
    }
    let plain = |c: char| if c.is_ascii_alphanumeric() || "-_.".contains(c) { c } else { '_' };
    name.chars().take(MAX_NAME_BYTES).map(plain).collect()
}
