//! Devices by name.

use rustc_hash::FxHashMap;

use crate::base::{DeviceId, Error, Result, nearest, quoted};

/// Finds a GPU or a switch by its name.
pub(crate) struct DeviceNames<'a> {
    gpus: usize,
    switches: &'a [String],
    by_name: FxHashMap<&'a str, DeviceId>,
}

impl<'a> DeviceNames<'a> {
    pub fn new(gpus: usize, switches: &'a [String]) -> Self {
        let ids = (gpus..).map(DeviceId::new);
        Self { gpus, switches, by_name: switches.iter().map(String::as_str).zip(ids).collect() }
    }

    pub fn get(&self, name: &str) -> Option<DeviceId> {
        let name = name.trim();
        match numbered("gpu", name) {
            Some(rank) => (rank < self.gpus).then(|| DeviceId::new(rank)),
            None => self.by_name.get(name).copied(),
        }
    }

    /// Like [`Self::get`], with an error that suggests the nearest name.
    pub fn find(&self, name: &str) -> Result<DeviceId> {
        self.get(name).ok_or_else(|| {
            let (last, digits) = (self.gpus - 1, name.replace(|c: char| !c.is_ascii_digit(), ""));
            let gpu = format!("gpu{}", digits.parse().unwrap_or(0).min(last));
            let known = self.switches.iter().chain([&gpu]).map(String::as_str);
            let gpus = format!("the GPUs are gpu0 to gpu{last}");
            let hint = match (nearest(name, known), self.switches) {
                _ if numbered("gpu", name.trim()).is_some() => gpus,
                (Some(known), _) => format!("did you mean `{known}`?"),
                (_, []) => format!("{gpus}, and none is listed under `switches`"),
                (_, [first, .., last]) => format!("{gpus}, and the switches {first} to {last}"),
                (_, [only]) => format!("{gpus}, and the switch is {only}"),
            };
            Error::input(format!("no GPU or switch is called {}; {hint}", quoted(name)))
        })
    }

    /// The devices of a list such as `gpu0, gpu4-7, nic*`, in the order given.
    pub fn select(&self, list: &str) -> Result<Vec<DeviceId>> {
        let mut devices = Vec::new();
        for item in list.split(',').map(str::trim) {
            match (self.get(item), item.strip_suffix('*'), range(item)) {
                (None, Some(prefix), _) if prefix.eq_ignore_ascii_case("gpu") => {
                    devices.extend((0..self.gpus).map(DeviceId::new));
                }
                (None, Some(prefix), _) if self.switches.iter().any(|name| name.starts_with(prefix)) => {
                    let matches =
                        (self.gpus..).zip(self.switches).filter(|(_, name)| name.starts_with(prefix));
                    devices.extend(matches.map(|(device, _)| DeviceId::new(device)));
                }
                (None, _, Some((prefix, numbers))) => {
                    for number in numbers {
                        devices.push(self.find(&format!("{prefix}{number}"))?);
                    }
                }
                _ => devices.push(self.find(item)?),
            }
            if devices.len() > self.gpus + self.switches.len() {
                return Err(Error::input(format!("{} names a device twice", quoted(list))));
            }
        }
        Ok(devices)
    }
}

/// The prefix and the numbers of a name such as `gpu4-7`.
fn range(item: &str) -> Option<(&str, std::ops::RangeInclusive<usize>)> {
    let (first, last) = item.rsplit_once('-')?;
    let prefix = first.trim_end_matches(|c: char| c.is_ascii_digit());
    let numbers =
        first[prefix.len()..].parse().ok()?..=last.strip_prefix(prefix).unwrap_or(last).parse().ok()?;
    (!numbers.is_empty()).then_some((prefix, numbers))
}

/// The number in a name such as `gpu3` or `GPU3`.
pub(crate) fn numbered(prefix: &str, name: &str) -> Option<usize> {
    let (head, digits) = name.split_at_checked(prefix.len())?;
    let matches = head.eq_ignore_ascii_case(prefix) && digits.bytes().all(|byte| byte.is_ascii_digit());
    digits.parse().ok().filter(|_| matches)
}
