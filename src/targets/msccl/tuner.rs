//! The search among the programs of one schedule, by their predicted time: layout, protocol and blocks.

use std::mem::discriminant;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::lower::{Chained, Chaining, Layout};
use super::{LowerOptions, Program, Protocol};
use crate::base::{Error, Result, Stop};
use crate::model::{CollectiveKind, Op, Schedule};
use crate::synth::settings::Tuning;

/// A runtime skips a file unless whole elements fill each chunk, and most elements are this long.
pub(super) const ELEMENT_BYTES: u64 = 4;

/// A program that has been replayed.
#[derive(Clone, Debug)]
pub(super) struct Trial {
    pub options: LowerOptions,
    pub time: f64,
    pub thread_blocks: usize,
    pub serves_size: bool,
}

impl Trial {
    fn is_like(&self, other: &Self) -> bool {
        let kind = |trial: &Self| (discriminant(&trial.options.layout), trial.options.protocol);
        kind(self) == kind(other)
    }
}

pub(super) struct Tuner<'a> {
    pub schedule: &'a Schedule,
    pub tuning: &'a Tuning,
    pub stop: &'a Stop,
    /// The runtime's limit, or the user's.
    pub most_blocks: usize,
    pub trials: Vec<Trial>,
    /// The steps that it has replayed.
    pub work: usize,
}

impl Tuner<'_> {
    pub fn fastest(&self) -> Option<&Trial> {
        let key = |trial: &Trial| (!trial.serves_size, trial.time, trial.thread_blocks);
        self.trials.iter().reduce(|best, trial| if key(trial) < key(best) { trial } else { best })
    }

    /// The one with the fewest blocks among those that end within `time`.
    pub fn leanest(&self, time: f64) -> Option<&Trial> {
        self.within(time).min_by(|a, b| a.thread_blocks.cmp(&b.thread_blocks).then(a.time.total_cmp(&b.time)))
    }

    fn within(&self, time: f64) -> impl Iterator<Item = &Trial> {
        let serves_size = self.trials.iter().any(|trial| trial.serves_size);
        self.trials.iter().filter(move |trial| trial.time <= time && trial.serves_size == serves_size)
    }

    /// One guess at each layout, under each of `protocols`.
    pub fn start(&mut self, options: &LowerOptions, protocols: &[Protocol]) -> Result<()> {
        // Without fused steps, a tree of additions takes no more of them than a row.
        let options = &LowerOptions { adds_in_pairs: !options.runtime.runs_fused_steps(), ..options.clone() };
        let paired = self.try_out(options, protocols);
        let chained = self.start_chained(options, protocols);
        match (paired, chained) {
            (Err(error), _) | (_, Err(error)) if !error.is_refusal() => Err(error),
            (Err(refusal), Err(_)) => Err(refusal),
            _ => Ok(()),
        }
    }

    fn start_chained(&mut self, options: &LowerOptions, protocols: &[Protocol]) -> Result<()> {
        let schedule = self.schedule;
        if schedule.transfer_count() > self.tuning.max_chained_transfers {
            return Err(Error::unmet("the schedule is too long to fuse"));
        }
        let expanded = schedule.expanded();
        let chained = Chained::new(&expanded, false, options)?;
        let (width, leeway) = (chained.width(), usize::from(chained.has_waits()));
        let for_rate = self.blocks_for(schedule.finish().0).next_power_of_two();
        let blocks = for_rate.max(width.min(self.tuning.first_blocks)).min(self.most_blocks);
        let doublings = (0..=(blocks / width).max(1).next_power_of_two().ilog2()).rev();
        let counts = doublings.map(|power| 1 << power).filter(|&instances| self.can_cut(instances));
        // Long chains may need all the blocks there are for their steps.
        let guesses = counts.map(|instances| (instances, blocks)).chain([(1, self.most_blocks)]);
        let mut outcome = Ok(());
        for (instances, blocks) in Vec::from_iter(guesses) {
            let layout = Layout::Chained(Chaining { instances, is_staged: false, leeway });
            outcome = self.try_out(&LowerOptions { layout, blocks, ..options.clone() }, protocols).map(drop);
            if !outcome.as_ref().is_err_and(Error::is_refusal) {
                break;
            }
        }
        outcome
    }

    /// The blocks that an average GPU needs to send its bytes in `time`.
    fn blocks_for(&self, time: f64) -> usize {
        let Schedule { topology, collective, chunks, .. } = self.schedule;
        let sent = self.schedule.transfer_count() as f64 * collective.size.0 as f64 / *chunks as f64;
        let blocks = sent / collective.gpus as f64 / time / topology.block_bandwidth.0;
        (blocks as usize).min(self.most_blocks)
    }

    /// Whether cutting each chunk into `instances` keeps a call of the schedule's size on the file.
    fn can_cut(&self, instances: usize) -> bool {
        let (size, step) = (self.schedule.collective.size.0, ELEMENT_BYTES * self.schedule.chunks as u64);
        let finer = step * instances as u64;
        instances == 1 || (size >= finer && (size.is_multiple_of(finer) || !size.is_multiple_of(step)))
    }

    /// Changes one setting at a time for as long as that gains, from each guess that is not far behind.
    pub fn climb(&mut self) -> Result<()> {
        let mut guesses = self.trials.clone();
        guesses.sort_by(|a, b| a.time.total_cmp(&b.time));
        for mut leader in guesses {
            if self.fastest().is_some_and(|best| leader.time > best.time * self.tuning.lag) {
                break;
            }
            while let Some(faster) = self.faster_than(&leader)? {
                leader = faster;
            }
        }
        Ok(())
    }

    fn faster_than(&mut self, leader: &Trial) -> Result<Option<Trial>> {
        for options in self.neighbours(leader) {
            let gains = |trial: &Trial| {
                trial.serves_size >= leader.serves_size
                    && trial.time < leader.time * (1.0 - self.tuning.min_step)
            };
            if let Some(trial) = self.try_if_new(&options)?.filter(gains) {
                return Ok(Some(trial));
            }
        }
        Ok(None)
    }

    fn neighbours(&self, Trial { options, thread_blocks, .. }: &Trial) -> Vec<LowerOptions> {
        let (same, more) = (options.blocks, (2 * thread_blocks).max(options.blocks).min(self.most_blocks));
        let moves = match options.layout {
            Layout::Paired { spread } if spread >= self.tuning.max_spread => Vec::new(),
            Layout::Paired { spread } => vec![(Layout::Paired { spread: 2.0 * spread }, same)],
            Layout::Chained(own) => {
                let has_stages = self.schedule.collective.kind == CollectiveKind::AllReduce;
                let finer = Chaining { instances: 2 * own.instances, ..own };
                let moves = [
                    (finer, more),
                    (Chaining { leeway: 2 * own.leeway, ..own }, same),
                    (Chaining { leeway: own.leeway / 2, ..own }, same),
                    (Chaining { is_staged: own.is_staged != has_stages, ..own }, same),
                    (finer, same),
                    (own, more),
                    (Chaining { instances: own.instances / 2, ..own }, same),
                ];
                let moves =
                    moves.into_iter().filter(|(own, _)| own.instances > 0 && self.can_cut(own.instances));
                moves.map(|(chaining, blocks)| (Layout::Chained(chaining), blocks)).collect()
            }
        };
        let moves =
            moves.into_iter().map(|(layout, blocks)| LowerOptions { layout, blocks, ..options.clone() });
        let other_sums = LowerOptions { adds_in_pairs: !options.adds_in_pairs, ..options.clone() };
        moves.chain(has_wide_sums(self.schedule).then_some(other_sums)).collect()
    }

    /// Bisects the blocks of each kind of program that ends within `time`.
    pub fn economize(&mut self, time: f64) -> Result<()> {
        let mut starts = Vec::from_iter(self.within(time).cloned());
        starts.sort_by_key(|trial| trial.thread_blocks);
        let is_first = |at: usize| !starts[..at].iter().any(|earlier| earlier.is_like(&starts[at]));
        for start in (0..starts.len()).filter(|&at| is_first(at)).map(|at| &starts[at]) {
            let mut too_few = self.blocks_for(time) / 2;
            let mut enough = self.leanest(time).map_or(start.thread_blocks, |best| best.thread_blocks);
            while enough > too_few + 1 + enough / self.tuning.block_resolution {
                let blocks = (too_few + enough) / 2;
                match self.fit_into(start, blocks, time)? {
                    Some(taken) => enough = taken,
                    None => too_few = blocks,
                }
            }
        }
        Ok(())
    }

    /// The blocks that it takes, if a program like `start` ends within `time` on at most `blocks`.
    fn fit_into(&mut self, start: &Trial, blocks: usize, time: f64) -> Result<Option<usize>> {
        let mut layouts = vec![start.options.layout];
        if let Layout::Chained(own @ Chaining { instances, .. }) = start.options.layout {
            // Fewer lanes want fewer chunks where latency counts, and more where they would be loaded unevenly.
            let coarser = (instances * blocks / start.thread_blocks).max(1).next_power_of_two();
            let other = if coarser < instances { coarser } else { 2 * instances };
            layouts
                .extend(self.can_cut(other).then_some(Layout::Chained(Chaining { instances: other, ..own })));
        }
        for layout in layouts {
            let trial = self.try_if_new(&LowerOptions { layout, blocks, ..start.options.clone() })?;
            if let Some(trial) = trial.filter(|own| own.time <= time && own.serves_size >= start.serves_size)
            {
                return Ok(Some(trial.thread_blocks));
            }
        }
        Ok(None)
    }

    /// `None` if it is refused, or if the work is spent.
    fn try_if_new(&mut self, options: &LowerOptions) -> Result<Option<Trial>> {
        let setting = |own: &LowerOptions| (own.layout, own.blocks, own.protocol, own.adds_in_pairs);
        let known = self.trials.iter().find(|trial| setting(&trial.options) == setting(options));
        if known.is_some() || self.work > self.tuning.refining_work {
            return Ok(known.cloned());
        }
        match self.try_out(options, &[options.protocol]) {
            Ok(()) => Ok(self.trials.last().cloned()),
            Err(error) if error.is_refusal() => Ok(None),
            Err(error) => Err(error),
        }
    }

    fn try_out(&mut self, options: &LowerOptions, protocols: &[Protocol]) -> Result<()> {
        let (schedule, stop) = (self.schedule, self.stop);
        let all =
            Vec::from_iter(protocols.iter().map(|&protocol| LowerOptions { protocol, ..options.clone() }));
        let (before, mut refusal) = (self.trials.len(), None);
        for alike in all.chunk_by(|a, b| a.signals_early() == b.signals_early()) {
            stop.check()?;
            let program = match Program::lower_unchecked(schedule, &alike[0]) {
                Err(error) if error.is_refusal() => {
                    refusal = Some(error);
                    continue;
                }
                program => program?,
            };
            let (topology, size) = (&schedule.topology, schedule.collective.size);
            let serves_size = program.passed_over_by(&program.usual_call(size)).is_none();
            let replay = |options: &LowerOptions| {
                let time = program.predict_as(options.protocol, topology, size, stop)?.0;
                Ok(Trial {
                    options: options.clone(),
                    time,
                    thread_blocks: program.thread_blocks(),
                    serves_size,
                })
            };
            self.trials.extend(alike.par_iter().map(replay).collect::<Result<Vec<_>>>()?);
            self.work += program.step_count() * alike.len();
        }
        refusal.filter(|_| self.trials.len() == before).map_or(Ok(()), Err)
    }
}

/// Whether some GPU adds up so many terms of a piece that a tree of additions is shorter than a row.
fn has_wide_sums(schedule: &Schedule) -> bool {
    let mut terms = FxHashMap::<_, usize>::default();
    schedule.transfers.iter().filter(|transfer| transfer.op == Op::Reduce).any(|transfer| {
        let count = terms.entry((transfer.piece, schedule.route(transfer).to)).or_default();
        *count += 1;
        *count > 2
    })
}
