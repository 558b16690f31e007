use serde_json::{Value, json};

use crate::support::Folder;

/// A step's type, source, target, dependency and whether it publishes.
type Step<'a> = (&'a str, &'a str, &'a str, (i32, i32), u8);

const NONE: (i32, i32) = (-1, -1);

/// An out-of-place allreduce of one chunk on two GPUs, which both have `blocks`.
fn allreduce(blocks: &[(bool, bool, &[Step])]) -> String {
    let gpu = |rank: i32| {
        let block = |(id, &(sends, receives, steps)): (usize, &(bool, bool, &[Step]))| {
            let step = |(s, (kind, source, target, (block, step), publishes)): (usize, &Step)| {
                format!(
                    r#"<step s="{s}" type="{kind}" srcbuf="{source}" srcoff="0" dstbuf="{target}" dstoff="0" cnt="1" depid="{block}" deps="{step}" hasdep="{publishes}"/>"#
                )
            };
            let [send, receive] = [sends, receives].map(|has| if has { 1 - rank } else { -1 });
            format!(
                "<tb id=\"{id}\" send=\"{send}\" recv=\"{receive}\" chan=\"0\">\n{}</tb>\n",
                steps.iter().enumerate().map(step).collect::<String>()
            )
        };
        format!(
            "<gpu id=\"{rank}\" i_chunks=\"1\" o_chunks=\"1\" s_chunks=\"1\">\n{}</gpu>\n",
            blocks.iter().enumerate().map(block).collect::<String>()
        )
    };
    let head = r#"<algo name="t" proto="Simple" nchannels="1" nchunksperloop="1" ngpus="2" coll="allreduce" inplace="0" outofplace="1" minBytes="0" maxBytes="1024">"#;
    format!("{head}\n{}{}</algo>\n", gpu(0), gpu(1))
}

fn first_fault(xml: &str, runtime: &str) -> Value {
    let folder = Folder::new();
    folder.write("a.xml", xml);
    let run = folder.run(&format!("verify a.xml --runtime {runtime} --json"));
    let report: Value = serde_json::from_str(&run.stdout).unwrap();
    assert_eq!(run.code, Some(if report["valid"] == true { 0 } else { 1 }));
    report["faults"][0].clone()
}

#[test]
fn each_kind_of_damage_to_an_xml_is_named_with_its_place() {
    let (send, add): (Step, Step) = (("s", "i", "i", NONE, 0), ("rrc", "i", "o", NONE, 0));
    let good = allreduce(&[(true, true, &[send, add])]);
    assert_eq!(first_fault(&good, "msccl"), Value::Null);
    assert_eq!(first_fault(&good, "rccl")["kind"], "step");
    let via_scratch = |wait, publishes| {
        allreduce(&[
            (true, true, &[send, ("r", "s", "s", NONE, publishes)]),
            (false, false, &[("cpy", "i", "o", NONE, 0), ("re", "s", "o", wait, 0)]),
        ])
    };
    assert_eq!(first_fault(&via_scratch((0, 1), 1), "rccl"), Value::Null);
    let race = first_fault(&via_scratch(NONE, 0), "azure");
    assert!(
        race["kind"] == "race" && race["gpu"] == 0 && race["block"].is_u64() && race["step"] == 1,
        "{race}"
    );
    for (xml, kind) in [
        (via_scratch((0, 1), 0), "dependency"),
        (allreduce(&[(true, true, &[add, send])]), "deadlock"),
        (allreduce(&[(true, true, &[send, ("r", "o", "o", NONE, 0)])]), "wrong_result"),
        (
            allreduce(&[(true, true, &[send, ("rrc", "i", "i", NONE, 0), ("cpy", "i", "o", NONE, 0)])]),
            "input_overwritten",
        ),
        (allreduce(&[(true, true, &[send, ("rrc", "s", "o", NONE, 0)])]), "uninitialized"),
        (allreduce(&[(true, true, &[send, send, add])]), "connection"),
        (good.replacen("srcoff=\"0\"", "srcoff=\"1\"", 1), "bounds"),
        (good.replacen("cnt=\"1\"", "cnt=\"72\"", 1), "limit"),
        (good.replace("ngpus=\"2\"", "ngpus=\"3\""), "header"),
        (good.replace(" outofplace=\"1\"", ""), "syntax"),
        (format!("<?xml version=\"1.0\"?>\n{good}"), "syntax"),
        (format!("\u{feff}{good}"), "syntax"),
        (good.replace("<tb", "\t<tb"), "syntax"),
        (good[..good.len() - 30].to_owned(), "syntax"),
    ] {
        assert_eq!(first_fault(&xml, "azure")["kind"], kind, "{xml}");
    }
}

#[test]
fn each_kind_of_damage_to_a_schedule_is_rejected() {
    let folder = Folder::new();
    folder
        .run("synth --topology ring-6 --collective allreduce --size 6MiB --chunks 1 --schedule good.json")
        .succeeds();
    let good: Value = serde_json::from_str(&folder.read("good.json")).unwrap();
    let check = |damage: &dyn Fn(&mut Vec<Value>), message: &str| {
        let mut schedule = good.clone();
        let transfers = schedule["transfers"].as_array_mut().unwrap();
        transfers.sort_by(|a, b| a["start_us"].as_f64().unwrap().total_cmp(&b["start_us"].as_f64().unwrap()));
        damage(transfers);
        folder.write("bad.json", schedule.to_string());
        folder.run("verify bad.json").fails(1, message);
    };
    check(&|transfers| drop(transfers.pop()), "ends with");
    check(&|transfers| transfers[0]["duration_us"] = json!(0.001), "overbooked");
    check(&|transfers| transfers[0]["path"] = json!(["gpu0", "gpu3"]), "no link");
    check(&|transfers| transfers[0]["path"] = json!(["gpu0", "gpu1", "gpu2"]), "a relay is two transfers");
    check(&|transfers| transfers[0]["start_us"] = json!(-1.0), "before zero");
    check(&|transfers| transfers.last_mut().unwrap()["op"] = json!("reduce"), "twice");
    folder.run("export good.json --runtime azure --xml a.xml").succeeds();
    assert_eq!(folder.run("verify a.xml --runtime azure --json").json()["program"]["same_bits"], true);
}
