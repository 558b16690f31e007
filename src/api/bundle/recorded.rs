//! The calls of a profile that a bundle can serve, and why it can't serve the others.

use std::collections::BTreeMap;

use crate::base::{Bytes, Error, Rank, Result, rank_list};
use crate::model::profile::{Detail, Entry, Profile};
use crate::model::{CollectiveKind, Operator};
use crate::targets::Loader;

/// The calls of one collective and size.
pub(super) struct Recorded {
    pub size: Bytes,
    /// Of the widest type among them.
    pub element_bytes: u64,
    pub count: u64,
    /// How many are in place. One that may be counts half.
    pub in_place: f64,
}

/// Recorded calls that no file was sought for.
#[derive(serde::Serialize)]
pub(crate) struct Uncovered {
    pub collective: &'static str,
    pub size_bytes: u64,
    pub ranks: usize,
    pub count: u64,
    pub reason: String,
}

pub(super) struct Scope<'a> {
    /// Of the group that is bundled.
    pub ranks: usize,
    /// Of the whole network.
    pub gpus: usize,
    /// `--collective`, which is empty for all.
    pub kinds: &'a [CollectiveKind],
    pub sizes: Option<[Bytes; 2]>,
    pub loader: Loader,
}

/// By collective, in the order of size.
pub(super) type Wanted = BTreeMap<CollectiveKind, Vec<Recorded>>;

impl Scope<'_> {
    pub fn select(&self, profile: &Profile) -> Result<(Wanted, Vec<Uncovered>)> {
        let (mut wanted, mut uncovered) = (Wanted::new(), Vec::new());
        for entry in &profile.collectives {
            let (size, ranks) = (entry.shape.size, entry.shape.ranks);
            let Some(kind) = entry.shape.operation.kind() else { continue };
            let mut recorded = Recorded { size, element_bytes: 1, count: 0, in_place: 0.0 };
            let mut reasons = BTreeMap::<String, u64>::new();
            for (detail, calls) in &entry.variants {
                if let Some(reason) = self.obstacle(kind, entry, detail, profile) {
                    let count = reasons.entry(reason).or_default();
                    *count = count.saturating_add(calls.count);
                    continue;
                }
                let usual = 1 << size.0.trailing_zeros().min(2);
                recorded.element_bytes =
                    recorded.element_bytes.max(detail.dtype.map_or(usual, |own| own.bytes()));
                recorded.count = recorded.count.saturating_add(calls.count);
                recorded.in_place += calls.count as f64 * detail.is_in_place.map_or(0.5, f64::from);
            }
            uncovered.extend(reasons.into_iter().map(|(reason, count)| Uncovered {
                collective: kind.name(),
                size_bytes: size.0,
                ranks,
                count,
                reason,
            }));
            if recorded.count > 0 {
                wanted.entry(kind).or_default().push(recorded);
            }
        }
        if wanted.is_empty() {
            return Err(self.nothing_to_cover(&uncovered).at("--profile"));
        }
        wanted.values_mut().for_each(|calls| calls.sort_by_key(|call| call.size));
        Ok((wanted, uncovered))
    }

    fn obstacle(
        &self,
        kind: CollectiveKind,
        entry: &Entry,
        detail: &Detail,
        profile: &Profile,
    ) -> Option<String> {
        let adds_in_a_plan = self.loader == Loader::Mscclpp
            && matches!(kind, CollectiveKind::AllReduce | CollectiveKind::ReduceScatter);
        Some(if !kind.is_symmetric() {
            "a bundle holds only allgather, reducescatter, allreduce and alltoall".to_owned()
        } else if !self.kinds.is_empty() && !self.kinds.contains(&kind) {
            "--collective leaves it out".to_owned()
        } else if self.sizes.is_some_and(|[least, most]| !(least..=most).contains(&entry.shape.size)) {
            "--sizes leaves it out".to_owned()
        } else if detail.is_gloo {
            "it runs on Gloo, which loads no files".to_owned()
        } else if detail.is_uneven {
            "its parts are uneven, and a file serves only equal ones".to_owned()
        } else if let Some(operator @ (Operator::Average | Operator::UserDefined)) = detail.operator
            && self.loader != Loader::Torch
        {
            format!(
                "no runtime uses a file for the operator {operator}; reduce with sum, and scale afterwards"
            )
        } else if adds_in_a_plan && detail.operator.is_some_and(|operator| operator != Operator::Sum) {
            "a plan only sums".to_owned()
        } else if adds_in_a_plan && detail.dtype.is_some_and(|dtype| dtype.bytes() == 8) {
            "a plan adds no 64-bit types".to_owned()
        } else if entry.shape.ranks != self.ranks {
            let group = detail.group.as_ref().and_then(|name| profile.groups.get(name));
            let flags = self.flags_for(entry.shape.ranks, group.map_or(&[], |group| &group.members));
            format!("this bundle is for {} ranks; make another {flags}", self.ranks)
        } else {
            return None;
        })
    }

    /// What selects a group of `ranks` ranks. Its `members` may be unknown.
    fn flags_for(&self, ranks: usize, members: &[u32]) -> String {
        let gpus = self.gpus;
        if ranks > gpus || members.iter().any(|&member| member as usize >= gpus) {
            return format!("on a topology of the whole job (see --nodes), since this one has {gpus} GPUs");
        }
        if ranks == gpus {
            return "without --ranks and --parallel".to_owned();
        }
        let mut strides = members.windows(2).map(|pair| pair[1].saturating_sub(pair[0]) as usize);
        let stride = strides.next().unwrap_or(1);
        let span = stride.saturating_mul(ranks);
        let is_regular = stride > 0
            && strides.all(|other| other == stride)
            && gpus.is_multiple_of(span)
            && members.first().is_none_or(|&first| first as usize % span < stride);
        let listed = match members {
            [] => format!("0-{}", ranks - 1),
            _ => rank_list(&Vec::from_iter(members.iter().copied().map(Rank))),
        };
        let layout = match (is_regular, stride) {
            (false, _) => return format!("with --ranks {listed}"),
            (true, 1) => format!("tp={ranks},dp={} --group tp", gpus / span),
            (true, _) if span == gpus => format!("tp={stride},dp={ranks} --group dp"),
            (true, _) => format!("tp={stride},dp={ranks},pp={} --group dp", gpus / span),
        };
        format!("with --parallel {layout}, or for one group --ranks {listed}")
    }

    fn nothing_to_cover(&self, uncovered: &[Uncovered]) -> Error {
        const MAX_LISTED: usize = 6;
        let mut lines = Vec::new();
        for Uncovered { collective, ranks, reason, .. } in uncovered {
            let line = format!("\n  {collective} among {ranks} ranks: {reason}");
            if lines.len() < MAX_LISTED && !lines.contains(&line) {
                lines.push(line);
            }
        }
        Error::input(format!(
            "it has no call that a bundle for {} ranks can cover{}",
            self.ranks,
            lines.concat()
        ))
    }
}
