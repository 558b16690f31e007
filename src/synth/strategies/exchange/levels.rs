//! Which groups merge at each level, and who sends to whom.

use ndarray::Array2;

use crate::base::{Rank, ranks};
use crate::model::{Op, RoutesFrom};

/// The most latencies tried as the reach of a level.
const MAX_REACHES: usize = 6;

#[derive(Clone, Copy, Debug)]
pub(super) struct Send {
    pub chunk: usize,
    pub op: Op,
    pub from: Rank,
    pub to: Rank,
}

pub(super) type Level = Vec<Send>;

/// GPUs that hold the same sum.
type Group = Vec<Rank>;

/// Of the route between each two GPUs; infinite where there is none.
pub(super) struct Latencies {
    table: Array2<f64>,
    /// Ascending, and ending with the longest.
    reaches: Vec<f64>,
}

impl Latencies {
    pub fn new(routes: &[RoutesFrom]) -> Self {
        let latency = |(from, to): (usize, usize)| {
            routes[from].figures(Rank::new(to)).map_or(f64::INFINITY, |route| route.2.0)
        };
        let table = Array2::from_shape_fn((routes.len(), routes.len()), latency);
        let distinct: std::collections::BTreeSet<u64> =
            table.iter().filter(|l| l.is_finite()).map(|l| l.to_bits()).collect();
        let step = distinct.len().div_ceil(MAX_REACHES).max(1);
        let mut reaches: Vec<f64> = distinct.into_iter().rev().step_by(step).map(f64::from_bits).collect();
        reaches.reverse();
        Self { table, reaches }
    }

    fn of(&self, from: Rank, to: Rank) -> f64 {
        self.table[[from.index(), to.index()]]
    }

    fn hears(&self, listener: Rank, group: &[Rank], reach: f64) -> bool {
        group.iter().any(|&speaker| self.of(speaker, listener) <= reach)
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Form {
    /// The most groups that merge into one.
    pub radix: usize,
    /// Whether a level keeps to the shortest routes that merge anything.
    pub is_near_first: bool,
    /// Whether the first level sums each chunk on one GPU only, and a last level copies it back.
    pub scatters: bool,
}

impl Form {
    /// The chunks and the levels, unless the network's wiring doesn't allow this form.
    pub fn levels(&self, latencies: &Latencies) -> Option<(usize, Vec<Level>)> {
        let singles: Vec<Group> = ranks(latencies.table.nrows()).map(|gpu| vec![gpu]).collect();
        if !self.scatters {
            return Some((1, self.merge_all(latencies, singles, 0)?));
        }
        let (teams, _) = self.next_merges(latencies, &singles)?;
        let chunks = teams.iter().map(Vec::len).max()?.next_power_of_two();
        let (mut gather, mut middle, mut spread) = (Level::new(), Vec::<Level>::new(), Level::new());
        for chunk in 0..chunks {
            let mut leaders = Vec::new();
            for team in &teams {
                let leader = Rank::new(team[chunk % team.len()]);
                for member in team.iter().map(|&member| Rank::new(member)).filter(|&member| member != leader)
                {
                    gather.push(Send { chunk, op: Op::Reduce, from: member, to: leader });
                    spread.push(Send { chunk, op: Op::Copy, from: leader, to: member });
                }
                leaders.push(vec![leader]);
            }
            for (index, level) in self.merge_all(latencies, leaders, chunk)?.into_iter().enumerate() {
                middle.resize(middle.len().max(index + 1), Level::new());
                middle[index].extend(level);
            }
        }
        let has_routes =
            gather.iter().chain(&spread).all(|send| latencies.of(send.from, send.to).is_finite());
        has_routes.then(|| (chunks, [vec![gather], middle, vec![spread]].concat()))
    }

    fn merge_all(&self, latencies: &Latencies, mut groups: Vec<Group>, chunk: usize) -> Option<Vec<Level>> {
        let mut levels = Vec::new();
        while groups.len() > 1 {
            let (teams, reach) = self.next_merges(latencies, &groups)?;
            let mut sender = Sender { latencies, chunk, loads: vec![0; latencies.table.nrows()] };
            let mut sums = Level::new();
            let mut copies = Vec::<Level>::new();
            for team in &teams {
                let team: Vec<&Group> = team.iter().map(|&group| &groups[group]).collect();
                let (informed, left_out) = sender.sum(&team, reach, &mut sums);
                sender.copy(informed, left_out, &mut copies)?;
            }
            levels.push(sums);
            levels.append(&mut copies);
            groups = teams
                .iter()
                .map(|team| team.iter().flat_map(|&group| groups[group].clone()).collect())
                .collect();
        }
        Some(levels)
    }

    /// Teams of groups, and the longest route that they use. Best of all is that every GPU hears every
    /// other group of its team; failing that, one GPU of each group does.
    fn next_merges(&self, latencies: &Latencies, groups: &[Group]) -> Option<(Vec<Vec<usize>>, f64)> {
        let reaches = &latencies.reaches
            [if self.is_near_first { 0 } else { latencies.reaches.len().checked_sub(1)? }..];
        [true, false].into_iter().flat_map(|all| reaches.iter().map(move |&reach| (all, reach))).find_map(
            |(all, reach)| {
                let hears = Array2::from_shape_fn((groups.len(), groups.len()), |(a, b)| {
                    let hears = |&listener: &Rank| latencies.hears(listener, &groups[b], reach);
                    a != b && if all { groups[a].iter().all(hears) } else { groups[a].iter().any(hears) }
                });
                let teams = cliques(&hears, self.radix);
                (teams.len() < groups.len()).then_some((teams, reach))
            },
        )
    }
}

/// Covers a graph with cliques of at most `most`, each grown by the vertex that leaves it the most room.
fn cliques(hears: &Array2<bool>, most: usize) -> Vec<Vec<usize>> {
    const MAX_WEIGHED: usize = 16;
    let joined = |a: usize, b: usize| hears[[a, b]] && hears[[b, a]];
    let mut is_taken = vec![false; hears.nrows()];
    let mut cliques = Vec::new();
    for first in 0..is_taken.len() {
        if is_taken[first] {
            continue;
        }
        let mut clique = vec![first];
        let mut open: Vec<usize> =
            (0..is_taken.len()).filter(|&other| !is_taken[other] && joined(first, other)).collect();
        while clique.len() < most {
            let room = |&&next: &&usize| {
                std::cmp::Reverse(open.iter().filter(|&&other| joined(next, other)).count())
            };
            let Some(&next) = open.iter().take(MAX_WEIGHED).min_by_key(room) else { break };
            clique.push(next);
            open.retain(|&other| joined(next, other));
        }
        clique.iter().for_each(|&member| is_taken[member] = true);
        cliques.push(clique);
    }
    cliques
}

/// Spreads one level's sends evenly over the GPUs that could make them.
struct Sender<'a> {
    latencies: &'a Latencies,
    chunk: usize,
    loads: Vec<usize>,
}

impl Sender<'_> {
    fn send(&mut self, op: Op, group: &[Rank], to: Rank, reach: f64) -> Option<Send> {
        let near = group.iter().copied().filter(|&from| self.latencies.of(from, to) <= reach);
        let from =
            near.min_by_key(|&from| (self.latencies.of(from, to).to_bits(), self.loads[from.index()]))?;
        self.loads[from.index()] += 1;
        Some(Send { chunk: self.chunk, op, from, to })
    }

    /// Returns the GPUs that hear all other groups and so get the team's sum, and the rest.
    fn sum(&mut self, team: &[&Group], reach: f64, level: &mut Level) -> (Vec<Rank>, Vec<Rank>) {
        let (mut informed, mut left_out) = (Vec::new(), Vec::new());
        for (index, group) in team.iter().enumerate() {
            let others =
                || team.iter().enumerate().filter(move |other| other.0 != index).map(|other| *other.1);
            for &gpu in *group {
                if others().all(|other| self.latencies.hears(gpu, other, reach)) {
                    level.extend(others().filter_map(|other| self.send(Op::Reduce, other, gpu, reach)));
                    informed.push(gpu);
                } else {
                    left_out.push(gpu);
                }
            }
        }
        (informed, left_out)
    }

    fn copy(
        &mut self,
        mut informed: Vec<Rank>,
        mut left_out: Vec<Rank>,
        levels: &mut Vec<Level>,
    ) -> Option<()> {
        let mut depth = 0;
        while !left_out.is_empty() {
            let hears =
                |reach: &&f64| left_out.iter().any(|&gpu| self.latencies.hears(gpu, &informed, **reach));
            let reach = *self.latencies.reaches.iter().find(hears)?;
            let sends: Level =
                left_out.iter().filter_map(|&gpu| self.send(Op::Copy, &informed, gpu, reach)).collect();
            left_out.retain(|gpu| sends.iter().all(|send| send.to != *gpu));
            informed.extend(sends.iter().map(|send| send.to));
            levels.resize(levels.len().max(depth + 1), Level::new());
            levels[depth].extend(sends);
            depth += 1;
        }
        Some(())
    }
}
