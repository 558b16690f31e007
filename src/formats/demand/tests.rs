use super::*;

#[test]
fn every_way_to_save_a_matrix_reads_the_same() {
    for text in [
        "[[0, 1048576], [2000, 0]]",
        r#"{"format": 1, "demand": [["0 B", "1 MiB"], [2e3, 0.0]]}"#,
        r#"{"columns": ["gpu1", "gpu0"], "index": [0, 1], "data": [[1048576, 0], [0, 2000]]}"#,
        "0,1048576\n2000,0",
        "0.000000000000000000e+00 1.048576000000000000e+06\n2.000000000000000000e+03 0.0e+00\n",
        "# gpu0,gpu1\n0,1048576\n2000,0\n",
        ",0,1\n0,0,1048576\n1,2000,0\n",
        "0,1\n0,1048576\n2000,0\n",
        "0,0,1048576\n1,2000,0\n",
        "Layer 3,,\n,,\nfrom\\to,GPU 0,GPU 1\nGPU 0,,\"1,048,576\"\nGPU 1,\"2,000\",\n,,\n",
        "sep=;\n;rank1;rank2\nrank1;-;1.048.576\nrank2;2000,00;-\n",
        "src\tgpu1\tgpu0\ngpu1\t0\t2 000\ngpu0\t1048576\t0\n",
        "      a-0  b-0\na-0   0    1048576\nb-0   2000 0\n",
    ] {
        assert_eq!(
            parse(text, 2).map_err(|e| e.to_string()),
            Ok(vec![vec![0, 1048576], vec![2000, 0]]),
            "{text}"
        );
    }
}

#[test]
fn small_numbers_are_not_taken_for_labels() {
    assert_eq!(parse("0,1\n1,0\n", 2).unwrap(), [[0, 1], [1, 0]]);
    assert_eq!(parse("7", 1).unwrap(), [[7]]);
}

#[test]
fn a_fault_names_its_cell() {
    for (text, message) in [
        ("0,5\n-3,0", "line 2, column 1 (gpu1 to gpu0): `-3` is negative"),
        ("[[0, null], [1, 0]]", "row 1, column 2 (gpu0 to gpu1): `null` is not a number"),
        ("0,nan\n1,0", "line 1, column 2 (gpu0 to gpu1): `nan` is not a number"),
        ("0,0.25\n1,0", "under one byte"),
        ("0;1.024\n1;0", "`1.024` could hold a decimal mark or a thousands mark"),
        ("0,1e30\n1,0", "over the limit"),
        ("0,5\n7,0,3", "line 2 has 3 entries"),
        ("0,5,5\n7,0,5\n7,7,0", "it has 3 rows"),
        (",0\n0,5", "it has 1 rows"),
        ("gpu0,gpu7\n0,5\n7,0", "the column `gpu7` is an unknown rank"),
        ("[[0, 5], [7", "line 1 column"),
        (r#"{"format": 2, "demand": []}"#, "format 2"),
        ("", "no numbers"),
    ] {
        let error = parse(text, 2).unwrap_err().to_string();
        assert!(error.contains(message), "{text}: {error}");
    }
}

#[test]
fn the_size_is_the_most_that_a_rank_sends() {
    assert_eq!(Collective::from_demand(&[vec![1, 2], vec![30, 4]]).unwrap().size(), Bytes(34));
    assert!(Collective::from_demand(&[vec![0, 0], vec![0, 0]]).is_err());
    assert!(Collective::from_demand(&[vec![0, 1], vec![1]]).is_err());
}
