use crate::support::{Folder, run};

const PAIR: &str =
    "gpus = 2\n[[links]]\nfrom = \"gpu0\"\nto = \"gpu1\"\nbandwidth = \"200 Gb/s\"\nlatency = \"1 us\"\n";

#[test]
fn a_bad_topology_names_its_line_and_leaves_the_output_alone() {
    let folder = Folder::new();
    folder.write("out.xml", "old");
    for (from, to, message) in [
        ("bandwidth", "bandwith", "t.toml:5: unknown key `bandwith`; did you mean `bandwidth`?"),
        ("200 Gb/s", "200", "t.toml:5"),
        ("200 Gb/s", "0 GB/s", "t.toml:5"),
        ("1 us", "-1 us", "t.toml:6"),
        ("1 us", "NaN us", "t.toml:6"),
        ("gpu1", "gpu7", "t.toml:4"),
        ("gpus = 2", "gpus = 3", "gpu2 is unreachable"),
        ("gpus = 2", "gpus = 99999999", "over the limit"),
        ("gpus = 2", "format = 2\ngpus = 2", "upgrade flowcoll"),
        ("us\"\n", "", "t.toml:6"),
        (PAIR, "{\"gpus\": 2, \"links\": [", "cut short"),
        (PAIR, &"[".repeat(100_000), "t.toml"),
        (PAIR, "nodes = 2\n[node]\ngpus = 1", "add a `fabric`"),
    ] {
        folder.write("t.toml", PAIR.replace(from, to));
        folder
            .run("synth --topology t.toml --collective allgather --size 1MiB --xml out.xml")
            .fails(2, message);
    }
    assert_eq!(folder.read("out.xml"), "old");
}

#[test]
fn a_wrong_call_names_the_remedy() {
    for (arguments, message) in [
        ("--topology dgx --collective allgather --size 1MiB", "did you mean `dgx1`?"),
        ("--topology dgx1 --collective algather --size 1MiB", "did you mean `allgather`?"),
        ("--topology dgx1 --collective allgather --size 0B", "size"),
        ("--topology dgx1 --collective allgather", "give --size"),
        ("--topology dgx1 --collective broadcast --size 1MiB --root 8", "from 0 to 7"),
        ("--topology dgx1 --collective allgather --size 1MiB --chunks 9999999", "chunks per rank"),
        ("--topology dgx1 --collective allgather --size 1MiB --xml missing/a.xml", "missing/a.xml"),
        ("--topology dgx1 --collective allgather --size 1MiB --xml a --schedule a", "choose another path"),
        ("--topology dgx1 --collective allgather --size 1MiB --xml a --placement both", "one placement"),
        ("--topology hypercube-6 --collective allgather --size 1MiB", "power of two"),
    ] {
        run(&format!("synth {arguments}")).fails(2, message);
    }
}

#[test]
fn ordinary_variations_read_as_the_clean_file_does() {
    let folder = Folder::new();
    let report = |text: &str, collective: &str| {
        folder.write("t.toml", text);
        folder.run(&format!("synth --topology t.toml --collective {collective} --size 1MiB --json")).json()
    };
    let saved =
        format!("\u{feff}{}", PAIR.replace('\n', "\r\n").replace(" us", "µs").replace(" Gb/s", "Gbps"));
    assert_eq!(report(&saved, "All_Gather"), report(PAIR, "allgather"));
}

#[test]
fn one_gpu_and_odd_counts_give_valid_files() {
    let folder = Folder::new();
    for (gpus, collective) in
        [(1, "allgather"), (1, "allreduce"), (1, "alltoall"), (7, "allreduce"), (3, "reducescatter")]
    {
        folder.run(&format!("synth --topology ring-{gpus} --collective {collective} --size 21MiB --runtime rccl --xml a.xml")).succeeds();
        folder.run("verify a.xml --runtime rccl").succeeds();
        folder
            .run(&format!(
                "compare --topology ring-{gpus} --collective {collective} --size 21MiB a.xml --html a.html"
            ))
            .succeeds();
    }
}

#[test]
fn a_price_too_large_to_add_up_is_refused() {
    let folder = Folder::new();
    let speed = "bandwidth = '100 Gb/s'\nnic = 1e308\ntransceiver = 100\nswitch_port = 500";
    folder.write("p.toml", format!("panel_port = 50\n[[speeds]]\n{speed}"));
    let design = "design --servers 4 --degree 2 --bandwidth 100Gb/s --latency 5us --prices p.toml";
    folder.run(&format!("{design} --collective allgather --size 1MiB")).fails(2, "p.toml:4");
}
