//! Each job with the network to itself. Equal jobs share one search, and similar ones shorten each other's.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::base::{Bytes, Error, LinkId, Micros, Rank, Result, Status};
use crate::model::{Collective, CollectiveKind, Job, Quotient, Schedule, ScheduleFormat, Topology};
use crate::synth::target::Target;
use crate::synth::{Options, Settings, lower_bound, search, strategies};

const MAX_TRANSFERS: u64 = 1 << 22;

/// A collective's own GPUs, with the ports of the whole network.
pub(super) struct Part {
    pub network: Quotient,
    pub links: Vec<LinkId>,
    /// Its best alone, unless the workload has room only for a coarser one.
    pub schedule: Schedule,
    /// The best finish alone and its bound, in microseconds.
    pub alone: f64,
    pub bound: f64,
    pub cut: Option<Status>,
}

/// The time that a job takes of the links which it shares with the others of its pool.
#[derive(Clone, Copy)]
pub(super) struct Load {
    /// The first job of that pool.
    pub pool: usize,
    pub time: f64,
}

/// Jobs of one shape differ only in size. Each demand matrix is a shape of its own.
type Shape<'a> = (&'a [Rank], CollectiveKind, Rank, Option<Vec<u64>>);

fn shape(job: &Job) -> Shape<'_> {
    let Collective { kind, root, demand, .. } = &job.collective;
    (&job.ranks, *kind, *root, demand.as_ref().map(|demand| demand.iter().copied().collect()))
}

/// By job, the first one that has the same `key`.
fn firsts<'a, K: Ord>(jobs: &'a [Job], key: impl Fn(&'a Job) -> K) -> Vec<usize> {
    let mut known = BTreeMap::new();
    jobs.iter().enumerate().map(|(index, job)| *known.entry(key(job)).or_insert(index)).collect()
}

/// By job, its part and its target.
pub(super) fn of_jobs<T: Target>(
    whole: &Quotient,
    jobs: &[Job],
    target_of: &impl Fn(&Topology, &Collective) -> Result<T>,
    options: &Options,
) -> Result<Vec<(Arc<Part>, Arc<T>)>> {
    let equals = firsts(jobs, |job| (shape(job), job.collective.size));
    let similar = firsts(jobs, |job| (shape(job), job.collective.size.0.checked_ilog2()));
    let distinct = Vec::from_iter((0..jobs.len()).filter(|&index| equals[index] == index));
    let leaders = distinct.iter().filter(|&&index| similar[index] == index).count();
    let most = options.settings.workload.full_searches;
    let mut found = BTreeMap::<usize, (Part, T)>::new();
    // Sums that several GPUs compute hold only with their own times.
    let without = [&options.without[..], &[strategies::EXCHANGE.to_owned()]].concat();
    // Transfers are timed together one by one, so no job may be a pipeline.
    let options = &Options { without, format: Some(ScheduleFormat::V1), in_switch: false, ..options.clone() };
    for (done, &index) in distinct.iter().enumerate() {
        // Half of a time limit is left for scheduling them together.
        let stop = options.stop.part(0.5 / (distinct.len() - done) as f64);
        let leader = found.get(&similar[index]).filter(|_| distinct.len() > most);
        let settings = if leader.is_some() || leaders > most { Settings::brief() } else { options.settings };
        let (job, own) = (&jobs[index], Options { stop, settings, ..options.clone() });
        let part = Part::new(whole, job, target_of, leader.map(|leader| &leader.0.schedule), &own);
        found.insert(index, part.map_err(|error| error.at(format_args!("`{}`", job.name)))?);
    }
    let count = |found: &BTreeMap<usize, (Part, T)>| -> u64 {
        equals.iter().map(|first| found[first].0.schedule.transfer_count()).sum()
    };
    if count(&found) > MAX_TRANSFERS && options.chunks.is_none() {
        let room = MAX_TRANSFERS / jobs.len() as u64;
        found.values_mut().try_for_each(|(part, target)| part.coarsen(room, target, options))?;
    }
    let transfers = count(&found);
    if transfers > MAX_TRANSFERS {
        return Err(Error::unmet(format!(
            "the workload has {transfers} transfers, and the limit is {MAX_TRANSFERS}"
        )));
    }
    let shared = found.into_iter().map(|(index, (part, target))| (index, (Arc::new(part), Arc::new(target))));
    let shared = BTreeMap::from_iter(shared);
    Ok(equals.iter().map(|first| shared[first].clone()).collect())
}

/// By job. Jobs of one shape can't beat the bound of one collective of all their bytes, and share that by size.
pub(super) fn loads(parts: &[Arc<Part>], jobs: &[Job], options: &Options) -> Vec<Load> {
    let (pools, mut sizes) = (firsts(jobs, shape), vec![0u64; jobs.len()]);
    for (job, &pool) in jobs.iter().zip(&pools) {
        sizes[pool] = sizes[pool].saturating_add(job.collective.size.0).min(Bytes::MAX.0);
    }
    let per_byte = |(first, &size): (usize, &u64)| {
        let Schedule { topology, collective, .. } = &parts[first].schedule;
        if size <= collective.size.0 || collective.demand.is_some() {
            return parts[first].bound / collective.size.0.max(1) as f64;
        }
        let all = Collective { size: Bytes(size), ..collective.clone() };
        lower_bound(topology, &all, options).map_or(0.0, |bound| bound.time.0 / size as f64)
    };
    let per_byte = Vec::from_iter(sizes.iter().enumerate().map(per_byte));
    let load =
        |(job, pool): (&Job, usize)| Load { pool, time: per_byte[pool] * job.collective.size.0 as f64 };
    jobs.iter().zip(pools).map(load).collect()
}

impl Part {
    /// With the schedule of a `similar` job, only its chunk count is tried, if that suits the target.
    fn new<T: Target>(
        whole: &Quotient,
        job: &Job,
        target_of: &impl Fn(&Topology, &Collective) -> Result<T>,
        similar: Option<&Schedule>,
        options: &Options,
    ) -> Result<(Self, T)> {
        let (topology, links) = whole.topology.among(&job.ranks)?;
        let target = target_of(&topology, &job.collective)?;
        let with = |chunks| {
            search(&topology, None, &job.collective, &target, &Options { chunks, ..options.clone() })
        };
        let chunks = similar.map(|similar| similar.chunks / job.ranks.len()).filter(|&chunks| chunks > 0);
        let guess = chunks.filter(|_| options.chunks.is_none()).and_then(|chunks| with(Some(chunks)).ok());
        let guess = guess.filter(|guess| target.fit(&guess.schedule).is_ok_and(|fit| fit.serves_size));
        let found = guess.map_or_else(|| with(options.chunks), Ok)?;
        let (schedule, bound, cut) = (found.schedule, found.bound.time.0, found.status.cut_short());
        let network = whole.part(&schedule.topology, &links);
        Ok((Self { network, links, alone: schedule.finish().0, schedule, bound, cut }, target))
    }

    /// Cuts it into fewer chunks, to have at most `room` transfers if one chunk for each rank allows that.
    fn coarsen<T: Target>(&mut self, room: u64, target: &T, options: &Options) -> Result<()> {
        let Schedule { topology, collective, chunks, .. } = &self.schedule;
        let (per_rank, transfers) = ((chunks / collective.gpus) as u64, self.schedule.transfer_count());
        if per_rank > 1 && transfers > room {
            let chunks = Some(1 << (per_rank * room / transfers).max(1).ilog2());
            let found = search(topology, None, collective, target, &Options { chunks, ..options.brief() })?;
            (self.cut, self.schedule) = (self.cut.or(found.status.cut_short()), found.schedule);
        }
        Ok(())
    }

    pub fn starting_at(&self, start: Micros) -> Schedule {
        let mut schedule = self.schedule.expanded().into_owned();
        schedule.transfers.iter_mut().for_each(|transfer| transfer.start = transfer.start + start);
        schedule
    }
}
