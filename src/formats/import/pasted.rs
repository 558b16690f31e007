//! Undoing what Markdown, HTML and logs do to a pasted table. Lines keep their numbers.

/// Without markup, and with a Markdown table's columns in the order that `nvidia-smi` prints.
pub(super) fn plain(text: &str) -> String {
    const MARKUP: [(&str, &str); 14] = [
        ("\\_", "_"),
        ("\\t", "\t"),
        ("\\n", " "),
        ("**", ""),
        ("`", ""),
        ("&nbsp;", " "),
        ("│", "|"),
        ("<tr>", ""),
        ("</tr>", ""),
        ("<td>", ""),
        ("</td>", "|"),
        ("<th>", ""),
        ("</th>", "|"),
        ("\r\n", "\n"),
    ];
    let mut text = MARKUP.iter().fold(text.to_owned(), |text, (from, to)| text.replace(from, to));
    text = text.replace('\r', "\n").replace('\u{a0}', " ");
    for (word, digit) in ["GPU", "NIC"].into_iter().flat_map(|word| (0..10).map(move |digit| (word, digit))) {
        text = text.replace(&format!("{word} {digit}"), &format!("{word}{digit}"));
    }
    // A spreadsheet's copy, whose columns may be in any order too.
    let is_moved =
        |line: &str| line.split_once("Affinity").is_some_and(|(_, rest)| rest.contains("\tGPU0\t"));
    let moved = text.lines().any(is_moved).then(|| reordered(&text.replace('\t', "|"))).flatten();
    reordered(&text).or(moved).unwrap_or(text)
}

fn cells(line: &str) -> Vec<&str> {
    line.split('|').map(str::trim).collect()
}

fn reordered(text: &str) -> Option<String> {
    let mut lines = text.lines().map(cells).enumerate().filter(|(_, cells)| cells.contains(&"GPU0"));
    let ((top, header), (_, first)) = (lines.next()?, lines.next()?);
    let label = first.iter().position(|cell| *cell == "GPU0").filter(|_| first.len() == header.len())?;
    let place = |column: usize| match header[column] {
        _ if column == label => Some((0, 0)),
        name if name.starts_with("CPU") => Some((3, 0)),
        name if name.starts_with("NUMA") => Some((4, 0)),
        name if name.starts_with("GPU") => Some((1, name[3..].parse::<usize>().ok()?)),
        name => (!name.is_empty() && super::nvidia_smi::is_cell(first[column])).then_some((2, 0)),
    };
    let mut columns: Vec<usize> = (0..header.len()).filter(|&column| place(column).is_some()).collect();
    columns.sort_by_key(|&column| place(column));
    let line = |(index, line): (usize, &str)| match cells(line) {
        cells if cells.len() == header.len() => {
            let kept = columns.iter().skip(usize::from(index == top)).map(|&column| cells[column]);
            kept.collect::<Vec<_>>().join("\t")
        }
        _ => line.to_owned(),
    };
    Some(text.lines().enumerate().map(line).collect::<Vec<_>>().join("\n"))
}
