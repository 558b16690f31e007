//! `predict`: against published measurements, and as the network changes.

use serde_json::Value;

use crate::support::{Folder, number, run};

fn rows(flags: &str) -> Vec<Value> {
    run(&format!("predict {flags} --json")).json()["rows"].as_array().unwrap().clone()
}

fn busbw(flags: &str) -> f64 {
    number(&rows(&format!("{flags} --size 8GiB"))[0]["busbw_gb_per_s"])
}

fn width(flags: &str) -> f64 {
    let row = &rows(&format!("{flags} --collective allgather --size 8GiB"))[0];
    number(&row["high_us"]) / number(&row["low_us"])
}

#[test]
fn large_calls_come_near_their_published_figures() {
    for (flags, measured) in [
        ("--topology dgx-h100 --collective allreduce", 482.0),
        ("--topology dgx-h100 --collective allreduce --algorithm ring", 368.0),
        ("--topology dgx-h100 --nodes 10 --collective alltoall", 50.0),
        ("--topology ndv4 --nodes 2 --collective allreduce", 189.0),
        ("--topology mi300x --collective allgather", 310.0),
        ("--topology nvl72 --nodes 18 --collective allreduce", 835.0),
    ] {
        assert!((busbw(flags) / measured - 1.0).abs() < 0.08, "{flags}: {}", busbw(flags));
    }
}

#[test]
fn each_row_has_a_range_and_nccls_own_choice() {
    let rows = rows("--topology dgx-h100 --collective allreduce --size 1KiB..4KiB,3GiB");
    assert_eq!(
        Vec::from_iter(rows.iter().map(|row| number(&row["size_bytes"]) as u64)),
        [1024, 2048, 4096, 3 << 30]
    );
    assert!(rows.iter().all(|row| number(&row["low_us"]) < number(&row["time_us"])));
    assert!(rows.iter().all(|row| number(&row["time_us"]) < number(&row["high_us"])));
    assert_eq!([&rows[0]["algorithm"], &rows[0]["protocol"], &rows[3]["algorithm"]], ["Ring", "LL", "NVLS"]);
}

#[test]
fn there_is_no_choice_where_nccl_has_no_model() {
    for flags in ["--topology dgx-h100 --collective alltoall", "--topology mi300x --collective allreduce"] {
        let row = &rows(&format!("{flags} --size 1MiB"))[0];
        assert!(["algorithm", "protocol", "channels", "nccl_model_us"].iter().all(|key| row[key].is_null()));
    }
}

#[test]
fn one_slow_nic_drags_down_every_node_and_is_called_an_estimate() {
    let (healthy, fault) =
        ("--topology dgx-h100 --nodes 4 --collective allgather", "--slow gpu11:fabric=50%");
    assert!((busbw(&format!("{healthy} {fault}")) / busbw(healthy) - 0.5).abs() < 0.03);
    assert!(run(&format!("predict {healthy} {fault}")).succeeds().stdout.contains("--graph-dump"));
}

#[test]
fn thin_uplinks_hold_back_an_alltoall_but_not_rings_in_order() {
    let folder = Folder::new();
    let busbw = |oversubscription: u32, collective: &str| {
        let fabric = format!(
            "[fabric]\nbandwidth = '400 Gb/s'\nlatency = '1 us'\nclass = 'infiniband'\ntiers = [4]\noversubscription = {oversubscription}"
        );
        let node = "[node]\ngpus = 4\ngpu_model = 'H100'\nlinks = [{ from = 'gpu*', to = 'gpu*', bandwidth = '150 GB/s', latency = '1 us', class = 'nvlink', count = 6 }]";
        folder.write("t.toml", format!("nodes = 16\n{node}\n{fabric}"));
        let report = folder
            .run(&format!("predict --topology t.toml --collective {collective} --size 64GiB --json"))
            .json();
        number(&report["rows"][0]["busbw_gb_per_s"])
    };
    assert_eq!(busbw(4, "allgather"), busbw(1, "allgather"));
    // Twelve of a node's fifteen peers lie beyond its leaf.
    assert!((busbw(4, "alltoall") / busbw(1, "alltoall") - 15.0 / 12.0 / 4.0).abs() < 0.01);
}

#[test]
fn the_range_widens_where_little_was_measured() {
    let usual = width("--topology dgx-h100 --nodes 2");
    assert!(width("--topology dgx-h100 --nodes 256") > usual);
    assert!(width("--topology dgx-h100 --nodes 2 --network tcp") > 1.3 * usual);
    let report = run("predict --topology dgx-h100 --nodes 2 --network tcp --collective allgather").succeeds();
    assert!(report.stdout.contains("no measured curve for such a network"));
}

#[test]
fn the_page_draws_the_curve_and_its_range() {
    let folder = Folder::new();
    folder.run("predict --topology dgx1 --collective allgather --html p.html").succeeds();
    assert!(
        ["<svg", "slow end of the range", "8 GiB"].iter().all(|part| folder.read("p.html").contains(part))
    );
}

#[test]
fn what_cannot_be_predicted_is_refused_with_its_cause() {
    let call = |flags: &str| run(&format!("predict {flags}"));
    call("--topology dgx-a100 --collective allreduce --algorithm nvls").fails(1, "it has tree, ring");
    call("--topology torus-4x4 --collective alltoall").fails(1, "no route between them");
    call("--topology torus-64x64 --collective allreduce").fails(1, "up to 2048 GPUs");
    call("--topology dgx1 --ranks 3 --collective allreduce").fails(1, "one GPU");
    call("--topology dgx1 --collective allreduce --size 1GiB..1KiB").fails(2, "smaller size first");
    call("--topology dgx1 --collective allreduce --size 1,000").fails(2, "commas");
    call("--topology dgx1 --collective allreduce --size 0").fails(2, "the least is 1 B");
}

#[test]
fn notes_tell_of_idle_nics_but_not_of_one_gpu_in_each_node() {
    let notes = |flags: &str| {
        let call = format!("predict --topology dgx-h100 --nodes 2 --collective allgather {flags} --json");
        run(&call).json()["notes"].to_string()
    };
    assert_eq!(notes("--ranks 0,8"), "[]");
    assert!(notes("--node-bandwidth 1Gb/s").contains("rings use only"));
}
