//! The few SVG shapes that the figures need. All text passes through [`escape`].

/// Okabe and Ito's colours, which stay apart for colour-blind readers.
pub(super) const COLOURS: [&str; 7] =
    ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#888888"];
pub(super) const GRID: &str = "#dfe3e9";

pub(super) fn escape(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
        .replace('\'', "&#39;")
}

/// From nearly white at 0 to dark blue at 1.
pub(super) fn shade(part: f64) -> String {
    let mix = |light: f64, dark: f64| (light + (dark - light) * part.clamp(0.0, 1.0)) as u8;
    format!("#{:02x}{:02x}{:02x}", mix(214.0, 8.0), mix(228.0, 64.0), mix(244.0, 129.0))
}

/// At most `most` characters, from the end, which is what tells paths apart.
pub(super) fn shortened(text: &str, most: usize) -> String {
    let surplus = text.chars().count().saturating_sub(most);
    if surplus == 0 {
        text.to_owned()
    } else {
        ['…'].into_iter().chain(text.chars().skip(surplus + 1)).collect()
    }
}

pub(super) struct Svg(String);

impl Svg {
    pub fn new(width: f64, height: f64, label: &str) -> Self {
        Self(format!(r#"<svg viewBox="0 0 {width} {height}" role="img" aria-label="{}">"#, escape(label)))
    }

    fn close(&mut self, tag: &str, tip: &str) {
        self.0 += &if tip.is_empty() {
            "/>".to_owned()
        } else {
            format!("><title>{}</title></{tag}>", escape(tip))
        };
    }

    pub fn rect(&mut self, [x, y, width, height]: [f64; 4], fill: &str, tip: &str) {
        self.0 +=
            &format!(r#"<rect x="{x:.1}" y="{y:.1}" width="{width:.2}" height="{height:.2}" fill="{fill}""#);
        self.close("rect", tip);
    }

    pub fn dot(&mut self, (x, y): (f64, f64), radius: f64, fill: &str, tip: &str) {
        self.0 += &format!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius:.1}" fill="{fill}""#);
        self.close("circle", tip);
    }

    pub fn path(&mut self, commands: &str, stroke: &str, width: f64, is_dashed: bool, tip: &str) {
        let dashes = if is_dashed { r#" stroke-dasharray="5 4""# } else { "" };
        self.0 +=
            &format!(r#"<path d="{commands}" fill="none" stroke="{stroke}" stroke-width="{width}"{dashes}"#);
        self.close("path", tip);
    }

    pub fn rule(&mut self, from: (f64, f64), to: (f64, f64)) {
        self.path(&format!("M{:.1} {:.1}L{:.1} {:.1}", from.0, from.1, to.0, to.1), GRID, 1.0, false, "");
    }

    /// `anchor` is `start`, `middle` or `end`.
    pub fn text(&mut self, (x, y): (f64, f64), anchor: &str, text: &str) {
        self.0 += &format!(r#"<text x="{x:.1}" y="{y:.1}" text-anchor="{anchor}">{}</text>"#, escape(text));
    }

    /// Three entries to a line, from `top` down.
    pub fn legend<'a>(&mut self, top: f64, entries: impl Iterator<Item = (&'a str, &'a str)>) {
        for (index, (name, colour)) in entries.enumerate() {
            let (x, y) = (50.0 + 168.0 * (index % 3) as f64, top + 18.0 * (index / 3) as f64);
            self.rect([x, y - 9.0, 10.0, 10.0], colour, name);
            self.text((x + 15.0, y), "start", &shortened(name, 24));
        }
    }

    pub fn finish(self) -> String {
        self.0 + "</svg>"
    }
}
