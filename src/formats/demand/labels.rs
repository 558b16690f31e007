//! The ranks that the labels of rows and columns stand for.

use rustc_hash::FxHashMap;

use super::units::without_unit;
use crate::base::{Error, Rank, Result, quoted, ranks};

pub(super) const SENDER: [&str; 8] = ["from", "src", "source", "sender", "senders", "send", "tx", "origin"];
pub(super) const RECEIVER: [&str; 10] =
    ["to", "dst", "dest", "destination", "receiver", "receivers", "recv", "rx", "target", "peer"];
/// The words before a number that is a GPU's and not a host's.
const GPU: [&str; 8] = ["gpu", "cuda", "rank", "device", "dev", "gcd", "hip", "local"];
const AXES: [&str; 2] = ["row", "column"];

/// A label without its case, its marks, its unit and a word such as `to`.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Label {
    /// The letters before each number, and then those after the last.
    stems: Vec<String>,
    numbers: Vec<u64>,
}

/// Runs of letters, in lower case, and runs of digits.
pub(super) fn words(text: &str) -> Vec<String> {
    let letters: Vec<char> = text.to_lowercase().chars().collect();
    let runs = letters
        .chunk_by(|a, b| (a.is_alphabetic(), a.is_ascii_digit()) == (b.is_alphabetic(), b.is_ascii_digit()));
    runs.filter(|run| run[0].is_alphabetic() || run[0].is_ascii_digit()).map(String::from_iter).collect()
}

pub(super) fn is_among(list: &[&str], word: &str) -> bool {
    list.contains(&word)
}

impl Label {
    pub fn new(text: &str) -> Self {
        let (mut stems, mut numbers, mut stem) = (Vec::new(), Vec::new(), String::new());
        for (index, word) in words(without_unit(text).0).into_iter().enumerate() {
            match word.parse() {
                Ok(number) => {
                    numbers.push(number);
                    stems.push(std::mem::take(&mut stem));
                }
                _ if index == 0 && (is_among(&SENDER, &word) || is_among(&RECEIVER, &word)) => {}
                _ => stem += &word,
            }
        }
        stems.push(stem);
        Self { stems, numbers }
    }

    fn counts_gpus(&self, place: usize) -> bool {
        GPU.iter().any(|word| self.stems[place].ends_with(word))
    }

    /// Whether it is plainly a GPU's, as `cuda:3` is.
    pub fn is_gpu(&self) -> bool {
        (0..self.numbers.len()).any(|place| self.counts_gpus(place))
    }

    fn is_bare(&self) -> bool {
        self.numbers.len() == 1 && self.stems.concat().is_empty()
    }
}

/// The ranks, if `numbers` count from 0 or from 1 in any order.
fn as_count(numbers: &[u64]) -> Option<Vec<Rank>> {
    let mut sorted = numbers.to_vec();
    sorted.sort_unstable();
    let base = *sorted.first().filter(|&&base| base <= 1)?;
    let counts = sorted.into_iter().eq(base..base + numbers.len() as u64);
    counts.then(|| numbers.iter().map(|number| Rank::new((number - base) as usize)).collect())
}

/// The same for cells that might be amounts instead, so that `1.0` or `-1` is no label.
pub(super) fn as_numbering(cells: &[&str]) -> Option<Vec<Rank>> {
    let number = |cell: &&str| match (cell.parse().ok(), super::cell::is_amount(cell)) {
        (Some(number), _) => Some(number),
        (_, true) => None,
        _ => Some(Label::new(cell).numbers).filter(|numbers| numbers.len() == 1)?.pop(),
    };
    as_count(&cells.iter().map(number).collect::<Option<Vec<_>>>()?)
}

/// The labels of the rows, or of the columns.
struct Axis<'a> {
    name: &'static str,
    texts: &'a [&'a str],
    labels: Vec<Label>,
}

impl Axis<'_> {
    /// Each label with how many equal ones come before it, as when a host's name stands for each of its GPUs.
    fn keys(&self) -> Vec<(&Label, usize)> {
        let mut seen = FxHashMap::default();
        self.labels
            .iter()
            .map(|label| (label, *seen.entry(label).and_modify(|count| *count += 1).or_insert(0)))
            .collect()
    }

    fn is_bare(&self) -> bool {
        self.labels.iter().all(Label::is_bare)
    }

    /// The ranks by the labels' numbers, or `None` if they have none in common. `other` has the same labels.
    fn by_number(&self, other: Option<&Self>) -> Result<Option<Vec<Rank>>> {
        let Some(first) = self.labels.first().filter(|first| !first.numbers.is_empty()) else {
            return Ok(None);
        };
        if self.labels.iter().any(|label| label.numbers.len() != first.numbers.len()) {
            return Ok(None);
        }
        let column = |place: usize| self.labels.iter().map(|label| label.numbers[place]).collect::<Vec<_>>();
        let mut places: Vec<usize> = (0..first.numbers.len()).collect();
        places.sort_by_key(|&place| first.counts_gpus(place));
        if let Some(counted) = places.iter().rev().find_map(|&place| as_count(&column(place))) {
            return Ok(Some(counted));
        }
        // Hosts with different names keep the order that they first appear in.
        let mut hosts = FxHashMap::default();
        let mut key = |label: &Label| {
            let next = hosts.len();
            let host = *hosts.entry(label.stems.clone()).or_insert(next);
            (host, places.iter().map(|&place| label.numbers[place]).collect::<Vec<_>>())
        };
        let keys: Vec<_> = self.labels.iter().map(&mut key).collect();
        let mut order: Vec<usize> = (0..keys.len()).collect();
        order.sort_by_key(|&index| &keys[index]);
        if let ([0], 1) = (&places[..], hosts.len()) {
            self.check_gaps(&order, other)?;
        }
        let mut ranks = vec![Rank(0); order.len()];
        order.iter().enumerate().for_each(|(rank, &index)| ranks[index] = Rank::new(rank));
        Ok(Some(ranks))
    }

    /// For labels with one number, which `order` sorts. Hosts may have gaps, and GPUs' ranks may not.
    fn check_gaps(&self, order: &[usize], other: Option<&Self>) -> Result<()> {
        let number = |index: usize| self.labels[index].numbers[0];
        let Some(pair) = order.windows(2).find(|pair| number(pair[1]) - number(pair[0]) != 1) else {
            return Ok(());
        };
        let last = order.len() - 1;
        if (self.is_bare() || self.labels[0].is_gpu()) && number(order[0]) <= 1 {
            let (name, stray) = (self.name, quoted(self.texts[pair[1]]));
            return Err(Error::input(format!(
                "the {name} {stray} is an unknown rank or a repeated one; name each of gpu0 to gpu{last} once"
            )));
        }
        // An order of someone's own may be the job's, and may not.
        let is_sorted =
            |axis: &Self| axis.texts.is_sorted() || axis.labels.is_sorted_by_key(|label| label.numbers[0]);
        match is_sorted(self) || other.is_some_and(is_sorted) {
            true => Ok(()),
            false => Err(Error::input(format!(
                "the {}s are not in the order of their numbers, which have gaps, so their ranks can't be told; label them gpu0 to gpu{last}",
                self.name
            ))),
        }
    }
}

/// The rank of each row and of each column. A list of `labels` is empty where there are none.
pub(super) fn ranks_of(labels: &[Vec<&str>; 2], corner: &str, gpus: usize) -> Result<[Vec<Rank>; 2]> {
    check_direction(labels, corner)?;
    let [rows, columns] = [0, 1].map(|axis| Axis {
        name: AXES[axis],
        texts: &labels[axis],
        labels: labels[axis].iter().map(|text| Label::new(text)).collect(),
    });
    let in_order = || ranks(gpus).collect::<Vec<_>>();
    let places: FxHashMap<_, usize> = columns.keys().into_iter().zip(0..).collect();
    let matches: Vec<Option<usize>> = rows.keys().iter().map(|key| places.get(key).copied()).collect();
    if let Some(matches) = matches.iter().copied().collect::<Option<Vec<_>>>().filter(|all| !all.is_empty()) {
        let receivers = columns.by_number(Some(&rows))?.unwrap_or_else(in_order);
        return Ok([matches.iter().map(|&column| receivers[column]).collect(), receivers]);
    }
    let numbered = [rows.by_number(None)?, columns.by_number(None)?];
    let is_plain = |axis: usize| numbered[axis].as_ref().is_none_or(|own| *own == in_order());
    let last = gpus - 1;
    if let Some(bare) = (0..2).find(|&axis| labels[axis].is_empty()) {
        if !is_plain(1 - bare) {
            let (bare, other) = (AXES[bare], AXES[1 - bare]);
            return Err(Error::input(format!(
                "its {other}s are not in rank order and its {bare}s have no labels, so the order of the {bare}s can't be told; label them too"
            )));
        }
        return Ok([in_order(), in_order()]);
    }
    // Other labels on each side are safe where their numbers settle it, as with an index beside host names.
    let shares_labels = matches.iter().any(Option::is_some) && !rows.is_bare();
    let is_index = |axis: &Axis| axis.is_bare() || axis.labels.iter().all(Label::is_gpu);
    let is_settled = match &numbered {
        [Some(_), Some(_)] => is_index(&rows) && is_index(&columns) || is_plain(0) && is_plain(1),
        _ => (is_index(&rows) || is_index(&columns)) && is_plain(0) && is_plain(1),
    };
    if shares_labels || !is_settled {
        let stray = quoted(rows.texts[matches.iter().position(Option::is_none).unwrap_or(0)]);
        return Err(Error::input(format!(
            "the row {stray} has no column of that name; give rows and columns the same labels, such as gpu0 to gpu{last}"
        )));
    }
    Ok(numbered.map(|own| own.unwrap_or_else(in_order)))
}

/// Refuses a sheet whose labels say that its rows receive.
fn check_direction(labels: &[Vec<&str>; 2], corner: &str) -> Result<()> {
    let all_begin = |axis: usize, list: &[&str]| {
        let begins = |text: &&str| words(text).first().is_some_and(|word| is_among(list, word));
        !labels[axis].is_empty() && labels[axis].iter().all(begins)
    };
    let corner = words(corner);
    let [sender, receiver] =
        [&SENDER[..], &RECEIVER].map(|list| corner.iter().position(|word| is_among(list, word)));
    let is_turned = sender.zip(receiver).is_some_and(|(sender, receiver)| receiver < sender);
    match is_turned || all_begin(0, &RECEIVER[..8]) || all_begin(1, &SENDER[..6]) {
        true => Err(Error::input(
            "its labels say that the columns send, but each row must be a sender; transpose it",
        )),
        false => Ok(()),
    }
}
