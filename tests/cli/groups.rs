use crate::support::{Folder, number, run};

#[test]
fn ranks_keep_their_order_and_only_members_relay() {
    let report =
        run("synth --topology ring-8 --ranks 2,0,1 --collective allgather --size 3MiB --xml a.xml --json")
            .json();
    assert!(report["gpus"] == 3 && report["ranks"] == serde_json::json!([2, 0, 1]));
    run("synth --topology ring-8 --ranks 0,1,4 --collective allgather --size 3MiB")
        .fails(1, "gpu4 is unreachable");
    run("synth --topology ring-8 --ranks 0,0 --collective allgather --size 3MiB").fails(2, "twice");
}

#[test]
fn sibling_groups_share_the_links_that_they_all_cross() {
    let command = "synth --topology nc24rs-v3-4 --collective allgather --size 1GiB --json";
    let alone = run(&format!("{command} --ranks 0-12:4")).json();
    let together = run(&format!("{command} --parallel tp=4,dp=4 --group dp --xml a.xml")).succeeds();
    assert!(together.stderr.contains("the tp groups have 4 ranks too"));
    assert!((number(&together.json()["finish_us"]) / number(&alone["finish_us"]) - 4.0).abs() < 0.05);
    run(&format!("{command} --parallel tp=4,dp=3 --group dp")).fails(2, "4 x 3 = 12, but there are 16 GPUs");
}

#[test]
fn a_fault_is_set_against_the_healthy_network_and_its_schedule() {
    let command = "synth --topology ndv4-4 --collective allgather --size 1GiB --gap 2% --json";
    let slow = run(&format!("{command} --slow gpu11:infiniband=50%")).json();
    let [healthy, now, kept] =
        [&slow["faults"]["healthy_finish_us"], &slow["finish_us"], &slow["faults"]["kept_finish_us"]]
            .map(number);
    assert!(healthy < now && now < 1.1 * healthy && kept > 1.9 * healthy);
    let failed = run(&format!("{command} --fail node1")).json();
    assert!(failed["gpus"] == 24 && failed["faults"]["kept_finish_us"].is_null());
    run(&format!("{command} --fail gpu3:fabric,gpu3:nvlink")).fails(1, "gpu3 is unreachable");
    run(&format!("{command} --fail gpu3:gpu9")).fails(2, "there is no link");
}

const WORKLOAD: &str = "[[collectives]]\nname = 'gradients'\ncollective = 'allreduce'\nsize = '256 MiB'\n\
                        [[collectives]]\nname = 'experts'\ncollective = 'alltoall'\nsize = '64 MiB'\nranks = '0-14:2'\npriority = 2\n\
                        [[transfers]]\nfrom = 0\nto = 9\nsize = '64 MiB'\n";

#[test]
fn a_workload_is_scheduled_jointly_with_its_priorities() {
    let folder = Folder::new();
    folder.write("w.toml", WORKLOAD);
    let report =
        folder.run("synth --topology ndv4-2 --workload w.toml --xml w.xml --schedule w.json --json").json();
    let urgent = &report["collectives"][1];
    assert!(number(&urgent["finish_us"]) <= 1.02 * number(&urgent["alone_us"]));
    assert!(number(&report["finish_us"]) < number(&report["one_after_another_us"]));
    for file in ["w-gradients.xml", "w-experts.xml", "w-transfers.json"] {
        folder.run(&format!("verify {file}")).succeeds();
    }
}

#[test]
fn a_bad_workload_names_its_key_and_writes_nothing() {
    let folder = Folder::new();
    for (from, to, message) in [
        ("0-14:2", "0-16:2", "w.toml:9: collectives[1].ranks: there is no rank 16"),
        ("priority = 2", "root = 1", "collectives[1].root"),
        ("to = 9", "to = 99", "transfers[0].to"),
        ("'experts'", "'../experts'", "collectives[1].name"),
        ("'64 MiB'", "'-64 MiB'", "w.toml:8"),
    ] {
        folder.write("w.toml", WORKLOAD.replacen(from, to, 1));
        folder.run("synth --topology ndv4-2 --workload w.toml --schedule w.json").fails(2, message);
    }
    assert_eq!(folder.files(), ["w.toml"]);
}

#[test]
fn the_rank_order_is_whole_and_reads_as_ranks_takes_it() {
    for (flags, order) in
        [("--fail node2", "0-15,24-31"), ("--ranks 0-24:8", "0-24:8"), ("--ranks 2,0,1", "2,0-1")]
    {
        let report = run(&format!("synth --topology ndv4-4 {flags} --collective allgather --size 3MiB --baseline ring --xml a.xml --json")).json();
        assert_eq!(report["xml"]["rank_order"], format!("the ranks must be GPUs {order}, in that order"));
    }
}

#[test]
fn a_workload_that_is_cut_short_says_so() {
    let folder = Folder::new();
    folder.write("w.toml", "[[collectives]]\ncollective = 'allgather'\nsize = '4 MiB'\n");
    let command = "synth --topology ring-4 --workload w.toml";
    assert!(folder.run(&format!("{command} --json")).json()["status"].is_null());
    assert_eq!(folder.run(&format!("{command} --time-limit 1us --json")).json()["status"], "time_limit");
    assert!(
        folder.run(&format!("{command} --time-limit 1us")).succeeds().stdout.contains("cut the work short")
    );
}
