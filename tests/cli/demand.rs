//! The labels and units of demand matrices.

use serde_json::json;

use crate::support::{Folder, Run};

fn read(gpus: usize, sheet: &str) -> Run {
    let folder = Folder::new();
    folder.write("d.csv", sheet);
    folder
        .run(&format!("synth --topology ring-{gpus} --demand d.csv --solver greedy --chunks 1 --schedule -"))
}

#[test]
fn rows_are_matched_to_columns_by_any_label() {
    for [a, b, c] in [
        ["cuda:0", "cuda:1", "cuda:2"],
        ["gpu-0", "gpu-1", "gpu-2"],
        ["GPU[4]", "GPU[5]", "GPU[6]"],
        ["node9", "node10", "node21"],
        ["willow", "ash", "oak"],
        ["n1:gpu0", "n1:gpu1", "n2:gpu0"],
        ["gpu0@n1", "gpu1@n1", "gpu0@n2"],
    ] {
        let sheet = format!(",{a},{b},{c}\n{c},0,5000,0\n{a},0,0,7000\n{b},9000,0,0\n");
        assert_eq!(
            read(3, &sheet).json()["demand"],
            json!([[0, 0, 7000], [9000, 0, 0], [0, 5000, 0]]),
            "{sheet}"
        );
    }
}

#[test]
fn labels_sorted_as_text_go_back_into_rank_order() {
    for stem in ["cuda:", "rank ", "host-"] {
        let mut labels: Vec<String> = (0..12).map(|rank| format!("{stem}{rank}")).collect();
        labels.sort();
        let row = |label: &String| {
            format!("{label},{}{}\n", if label.ends_with("10") { 4096 } else { 0 }, ",0".repeat(11))
        };
        let sheet = format!(",{}\n{}", labels.join(","), labels.iter().map(row).collect::<String>());
        assert_eq!(read(12, &sheet).json()["demand"][10][0], 4096, "{sheet}");
    }
}

#[test]
fn a_unit_in_a_title_or_a_label_applies_to_the_cells() {
    for sheet in [
        "from,gpu0 (MiB),gpu1 (MiB)\ngpu0,0,64\ngpu1,0.5,0\n",
        "gpu0_kib,gpu1_mib\n0,64\n512,0\n",
        ",gpu0,gpu1\ngpu0 [MiB],0,64\ngpu1 [KiB],512,0\n",
        "Layer 3 on 80 GB cards (MiB)\n0,64\n512 KiB,0\n",
        "# sizes in mebibytes\n0 64\n0.5 0\n",
        "```\nGpu 0 (Mi B),gpu1（MiB）\n0,64\n0.5,0\n```\n",
        "MiB,a,b\na,0,64\nb,0.5,0\n",
        "0,64\n0.5,0\nNote: all in MiB\n",
    ] {
        assert_eq!(read(2, sheet).json()["demand"], json!([[0, 64 << 20], [512 << 10, 0]]), "{sheet}");
    }
}

#[test]
fn a_sheet_whose_meaning_is_in_doubt_is_refused() {
    for (sheet, message) in [
        (",a,b\na,0,5\nc,7,0\n", "the row `c` has no column"),
        ("cuda:1,cuda:0\n0,5\n7,0\n", "the order of the rows can't be told"),
        ("# cuda:1,cuda:0\n0,5\n7,0\n", "the order of the rows can't be told"),
        (",n31,n17\nn31,0,5\nn17,7,0\n", "their ranks can't be told"),
        ("dst/src,gpu0,gpu1\ngpu0,0,5\ngpu1,7,0\n", "transpose"),
        ("gpu0 (GB/s),gpu1 (GB/s)\n0,5\n7,0\n", "`GB/s`, which is no size"),
        ("Traffic in Mb\n0,5\n7,0\n", "`Mb`, which is no size"),
        ("gpu0 (MiB),gpu1\n0,5\n7,0\n", "only some of its labels"),
        ("In MiB\nkB,a,b\na,0,5\nb,7,0\n", "two units"),
    ] {
        read(2, sheet).fails(2, message);
    }
}

#[test]
fn a_list_of_transfers_is_never_a_matrix() {
    let rows = "0,1,4096\n1,2,4096\n2,0,4096\n";
    for header in ["src,dst,nbytes\n", "i,j,volume\n", "V1,V2,V3\n", "0,1,2\n", ""] {
        read(3, &format!("{header}{rows}")).fails(2, "list of transfers");
    }
    read(4, rows).fails(2, "list of transfers");
    read(2, "a,b,n\n0,1,4096\n1,0,4096\n").fails(2, "list of transfers");
    read(3, ",u,v,w\n0,0,1,4096\n1,1,2,4096\n2,2,0,4096\n").fails(2, "list of transfers");
    assert_eq!(read(3, "0,0,4096\n0,0,4096\n0,0,4096\n").json()["demand"][1], json!([0, 0, 4096]));
    assert_eq!(read(3, &format!("gpu0,gpu1,gpu2\n{rows}")).json()["demand"][1], json!([1, 2, 4096]));
}
