//! What nccl-tests writes with `-J`.

use serde_json::Value;

use super::devices::Entry;
use super::run::{Half, Record, Run};
use super::{Library, Log, Operation, cell_of};
use crate::formats::input::scalar;

/// More GPUs than any process drives.
const MAX_PER_PROCESS: usize = 256;

pub(super) fn read(file: &Value, log: &mut Log) {
    let config = &file["config"];
    let mut run = Run::default();
    let names = [&file["args"][0], &file["results"][0]["experiment_name"]].map(cell_of);
    let is_test = |name: &String| Operation::of_program(name).is_some() || name.contains("_perf");
    run.name = names.into_iter().find(is_test);
    run.library = scalar::whole(&file["nccl_version"]).map(|code| Library::of_code("NCCL", code));
    run.algorithm =
        items(&file["env"]).find_map(|entry| entry.as_str()?.strip_prefix("NCCL_ALGO=")).map(str::to_owned);
    items(&file["env"]).filter_map(Value::as_str).for_each(|entry| run.setup.assign(entry));
    run.setup.lists_variables = items(&file["env"]).next().is_some();
    [run.setup.gpus_per_thread, run.setup.warm_ups, run.setup.iterations] =
        ["ngpus", "warmup_iters", "iterations"].map(|key| whole(&config[key]));
    // The list may have only the first GPU of each process.
    let each = ["nthreads", "ngpus"].map(|key| whole(&config[key]).unwrap_or(1));
    for offset in 0..each[0].saturating_mul(each[1]).clamp(1, MAX_PER_PROCESS) {
        let mut last_process = None;
        for device in items(&config["devices"]).chain(items(&file["devices"])) {
            let process = Some((&device["hostname"], &device["pid"]));
            let is_first = std::mem::replace(&mut last_process, process) != process;
            let Some(rank) = whole(&device["rank"]).filter(|_| is_first || offset == 0) else { continue };
            let entry = Entry {
                host: device["hostname"].as_str().map(str::to_owned),
                number: whole(&device["device"]).map(|number| number.saturating_add(offset)),
                group: whole(&device["group"]).unwrap_or(0),
            };
            run.setup.name_gpu(&cell_of(&device["device_info"]));
            run.listing.list(rank.saturating_add(offset), entry);
        }
    }
    for (number, result) in (1..).zip(items(&file["results"])) {
        let half = |key: &str| {
            let [time, algbw, busbw, wrong] =
                ["time", "alg_bw", "bus_bw", "nwrong"].map(|name| cell_of(&result[key][name]));
            result[key].is_object().then_some(Half { time, algbw, busbw, wrong })
        };
        let [size, count, data_type, redop, root] =
            ["size", "count", "type", "redop", "root"].map(|key| cell_of(&result[key]));
        let record =
            Record { size, count, data_type, redop, root, halves: ["out_of_place", "in_place"].map(half) };
        if let Err(why) = run.add(&record) {
            log.skip(format_args!("result {number}"), why);
        }
    }
    run.close(log);
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn whole(value: &Value) -> Option<usize> {
    scalar::whole(value).map(|count| count as usize)
}
