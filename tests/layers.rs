//! Holds the imports in `src` to the table of layers in `docs/architecture.md`.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// By layer, those that it may import. Each row may name only rows above it, so there is no circle.
fn table() -> BTreeMap<String, BTreeSet<String>> {
    let page = std::fs::read_to_string(format!("{ROOT}/docs/architecture.md")).unwrap();
    let rows = page.lines().skip_while(|line| !line.starts_with("| Layer |")).skip(2);
    let quoted =
        |cell: &str| -> BTreeSet<String> { cell.split('`').skip(1).step_by(2).map(String::from).collect() };
    let mut layers = BTreeMap::new();
    for row in rows.take_while(|line| line.starts_with('|')) {
        let cells: Vec<&str> = row.split('|').collect();
        let (name, imports) = (quoted(cells[1]).pop_first().unwrap(), quoted(cells[3]));
        assert!(imports.iter().all(|import| layers.contains_key(import)), "{name} imports a later layer");
        layers.insert(name, imports);
    }
    layers
}

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let all = paths.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] });
    all.filter(|path| path.extension().is_some_and(|ending| ending == "rs")).collect()
}

/// What a file takes from the crate's root, outside its comments and tests. It is `depth` modules deep.
fn imports(source: &str, depth: usize) -> BTreeSet<String> {
    let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let code: String = code.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    let code = code.replace(&"super::".repeat(depth), "crate::");
    let mut found = BTreeSet::new();
    for path in code.split("crate::").skip(1) {
        let list = path.strip_prefix('{').map_or(path.split(',').take(1).collect(), |list| {
            list.split('}').next().unwrap().split(',').collect::<Vec<_>>()
        });
        let first = |item: &str| item.trim().split(|c: char| !c.is_alphanumeric()).next().unwrap().to_owned();
        found.extend(list.into_iter().map(first).filter(|name| !name.is_empty()));
    }
    found
}

#[test]
fn every_way_to_write_an_import_is_seen() {
    let source =
        "use crate::{api, base::ids};\n// crate::cli\nfn f() { super::super::synth::g(crate::Rank(0)) }";
    assert_eq!(Vec::from_iter(imports(source, 2)), ["Rank", "api", "base", "synth"]);
}

#[test]
fn each_layer_imports_only_what_the_table_allows() {
    let (table, src, mut faults) = (table(), Path::new(ROOT).join("src"), Vec::new());
    for path in sources(&src) {
        let parts: Vec<&str> =
            path.strip_prefix(&src).unwrap().iter().map(|part| part.to_str().unwrap()).collect();
        let (layer, file) = (parts[0], parts[parts.len() - 1]);
        if ["lib.rs", "main.rs"].contains(&layer) || ["tests.rs", "fixtures.rs"].contains(&file) {
            continue;
        }
        let allowed = table.get(layer).unwrap_or_else(|| panic!("{layer} is no layer"));
        let used =
            imports(&std::fs::read_to_string(&path).unwrap(), parts.len() - usize::from(file == "mod.rs"));
        let wrong = used.into_iter().filter(|import| import != layer && !allowed.contains(import));
        faults.extend(wrong.map(|import| format!("{} imports {import}", parts.join("/"))));
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
