//! What `NCCL_GRAPH_DUMP_FILE` writes and `NCCL_GRAPH_FILE` reads: the graphs of one node.

use std::collections::BTreeSet;

use quick_xml::events::{BytesStart, Event};
use strum::VariantArray;

use super::stock::{Address, Channel, Class, CrossNic, Graph, MAX_CHANNELS, Pattern};
use crate::base::{Bandwidth, Error, Micros, Result, quoted, variant};

const MAX_BYTES: usize = 16 << 20;
/// A `dev` has its host above this many bits.
const HOST_SHIFT: u32 = 56;

/// Each is `None` where the file has no channels for it. CollNet's graphs are skipped.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct GraphFile {
    pub ring: Option<Graph<Address>>,
    pub tree: Option<Graph<Address>>,
    pub nvls: Option<Graph<Address>>,
    /// Whether it lists NVLS without channels, as a dump does where NVLS is off.
    pub rules_out_nvls: bool,
}

impl GraphFile {
    pub fn parse(text: &str) -> Result<Self> {
        if text.len() > MAX_BYTES {
            return Err(Error::input(format!(
                "it is over the limit of {} MiB for a graph file",
                MAX_BYTES >> 20
            )));
        }
        let start = text.find("<graphs").ok_or_else(|| {
            let hint =
                if text.contains("<system") { "; this is a topology dump, for --topology" } else { "" };
            Error::input(format!("expected `<graphs>`, as NCCL_GRAPH_DUMP_FILE=graph.xml writes{hint}"))
        })?;
        let (mut xml, mut reader) = (quick_xml::Reader::from_str(&text[start..]), Reader::default());
        xml.config_mut().expand_empty_elements = true;
        loop {
            let outcome = match xml.read_event() {
                Ok(Event::Start(tag)) => reader.open(&tag),
                Ok(Event::End(tag)) if tag.name().as_ref() == "graphs" => break,
                Ok(Event::End(tag)) => reader.close(tag.name().as_ref()),
                Ok(Event::Eof) => Err(Error::input("expected `</graphs>`; the file may be cut short")),
                Ok(_) => Ok(()),
                Err(error) => {
                    Err(Error::input(format!("not valid XML ({error}); the file may be cut short")))
                }
            };
            outcome.map_err(|error| {
                let read = text.bytes().take(start + xml.buffer_position() as usize);
                error.at(format_args!("line {}", 1 + read.filter(|&byte| byte == b'\n').count()))
            })?;
        }
        match reader.file {
            Self { ring: None, tree: None, nvls: None, .. } => Err(Error::input(
                "it has no channels; give the file that NCCL_GRAPH_DUMP_FILE=graph.xml writes",
            )),
            file => Ok(file),
        }
    }

    /// Whether its rings do.
    pub fn passes_a_cpu(&self) -> bool {
        self.ring.as_ref().is_some_and(|ring| ring.class_intra.max(ring.class_inter) >= Class::Phb)
    }

    /// Its rings and chains, for one host. NCCL's parser takes no declaration, tab or line break in a tag.
    pub fn to_xml(&self) -> String {
        let mut xml = "<graphs version=\"1\">\n".to_owned();
        for (id, graph) in [&self.ring, &self.tree].into_iter().enumerate() {
            let Some(graph) = graph else { continue };
            let attributes = [
                ("pattern", (graph.pattern as u8).to_string()),
                ("crossnic", (graph.cross_nic as u8).to_string()),
                ("nchannels", graph.channels.len().to_string()),
                ("speedintra", graph.speed_intra.gb_per_s().to_string()),
                ("speedinter", graph.speed_inter.gb_per_s().to_string()),
                ("latencyinter", graph.nic_latency.0.to_string()),
                ("typeintra", graph.class_intra.to_string()),
                ("typeinter", graph.class_inter.to_string()),
                ("samechannels", u8::from(graph.same_channels).to_string()),
            ];
            let attributes = attributes.map(|(key, value)| format!(" {key}=\"{value}\"")).concat();
            xml += &format!("  <graph id=\"{id}\"{attributes}>\n");
            for Channel { gpus, nics } in &graph.channels {
                let element = |name: &str, own: &Address| format!("<{name} dev=\"{:x}\"/>", own.number);
                let [entry, exit] = nics.map(|ends| ends.map(|nic| element("net", &nic))).unwrap_or_default();
                let gpus: String = gpus.iter().map(|gpu| element("gpu", gpu)).collect();
                xml += &format!("    <channel>{entry}{gpus}{exit}</channel>\n");
            }
            xml += "  </graph>\n";
        }
        xml + "</graphs>\n"
    }
}

#[derive(Default)]
struct Reader {
    file: GraphFile,
    /// The open graph, with the number of channels that it states.
    graph: Option<(Graph<Address>, usize)>,
    gpus: Vec<Address>,
    nics: Vec<Address>,
}

impl Reader {
    fn open(&mut self, tag: &BytesStart) -> Result<()> {
        match tag.name().as_ref() {
            "graph" => self.graph = self.heading(tag)?,
            "channel" => (self.gpus, self.nics) = Default::default(),
            "gpu" if self.graph.is_some() => self.gpus.push(address(tag)?),
            "net" if self.graph.is_some() => self.nics.push(address(tag)?),
            _ => {}
        }
        Ok(())
    }

    /// `None` for a graph that is skipped.
    fn heading(&mut self, tag: &BytesStart) -> Result<Option<(Graph<Address>, usize)>> {
        let whole = |key| attribute(tag, key, "a whole number", |text| text.parse::<usize>().ok());
        let (id, count) = (whole("id")?, whole("nchannels")?);
        let (patterns, expected) = match id {
            0 => (4..=4, "4 for rings"),
            1 => (1..=3, "1, 2 or 3 for chains"),
            3 => (5..=5, "5 for NVLS"),
            _ => return Ok(None),
        };
        self.file.rules_out_nvls |= id == 3 && count == 0;
        if count == 0 {
            return Ok(None);
        }
        if count > 2 * MAX_CHANNELS {
            return Err(Error::input(format!("{count} channels are over the limit of {}", 2 * MAX_CHANNELS)));
        }
        let number = |text: &str| text.parse::<f64>().ok().filter(|number| (0.0..1e6).contains(number));
        let speed = |key| {
            let read =
                |text: &str| number(text).map(Bandwidth::from_gb_per_s).filter(|speed| speed.is_in_range());
            attribute(tag, key, "a speed above zero in GB/s", read)
        };
        let class = |key| {
            attribute(tag, key, "a class such as NVL or PIX", |text| {
                variant("", text, Class::VARIANTS, &[]).ok()
            })
        };
        let has_latency = tag.try_get_attribute("latencyinter").is_ok_and(|found| found.is_some());
        let latency = if has_latency { attribute(tag, "latencyinter", "microseconds", number)? } else { 0.0 };
        let pattern =
            |text: &str| Pattern::from_repr(text.parse().ok().filter(|own| patterns.contains(own))?);
        let graph = Graph {
            pattern: attribute(tag, "pattern", expected, pattern)?,
            cross_nic: attribute(tag, "crossnic", "0, 1 or 2", |text| {
                CrossNic::from_repr(text.parse().ok()?)
            })?,
            speed_intra: speed("speedintra")?,
            speed_inter: speed("speedinter")?,
            class_intra: class("typeintra")?,
            class_inter: class("typeinter")?,
            nic_latency: Micros(latency),
            same_channels: whole("samechannels")? != 0,
            channels: Vec::new(),
        };
        Ok(Some((graph, count)))
    }

    fn close(&mut self, name: &str) -> Result<()> {
        let Some((graph, count)) = &mut self.graph else { return Ok(()) };
        if name == "channel" {
            let mut gpus = std::mem::take(&mut self.gpus);
            // Older dumps pad a head with other GPUs.
            gpus.truncate(if graph.pattern == Pattern::Nvls { 1 } else { usize::MAX });
            if gpus.is_empty() || BTreeSet::from_iter(&gpus).len() < gpus.len() {
                return Err(Error::input("a channel must list each of the node's GPUs once"));
            }
            let nics = match self.nics[..] {
                [] => None,
                [entry, exit] => Some([entry, exit]),
                _ => return Err(Error::input("a channel must have two `net` elements, or none on one node")),
            };
            graph.channels.push(Channel { gpus, nics });
        } else if name == "graph" {
            if graph.channels.len() != *count {
                let found = graph.channels.len();
                return Err(Error::input(format!("`nchannels` is {count}, but the graph lists {found}")));
            }
            let slot = match graph.pattern {
                Pattern::Ring => &mut self.file.ring,
                Pattern::Nvls => &mut self.file.nvls,
                _ => &mut self.file.tree,
            };
            if slot.is_some() {
                return Err(Error::input("two graphs have the same `id`; keep one"));
            }
            *slot = self.graph.take().map(|open| open.0);
        }
        Ok(())
    }
}

fn attribute<T>(tag: &BytesStart, key: &str, expected: &str, read: impl Fn(&str) -> Option<T>) -> Result<T> {
    let found =
        tag.try_get_attribute(key).map_err(|error| Error::input(format!("not valid XML ({error})")))?;
    let text = found.ok_or_else(|| Error::input(format!("`{key}` is missing; expected {expected}")))?.value;
    read(text.trim())
        .ok_or_else(|| Error::input(format!("`{key}` is {}; expected {expected}", quoted(&text))))
}

fn address(tag: &BytesStart) -> Result<Address> {
    attribute(tag, "dev", "a device's number in hexadecimal", |text| {
        let id = u64::from_str_radix(text.trim_start_matches("0x"), 16).ok()?;
        Some(Address { host: (id >> HOST_SHIFT) as usize, number: (id & ((1 << HOST_SHIFT) - 1)) as usize })
    })
}
