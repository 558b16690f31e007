//! What a log shows of how the test was set up.

/// The longest text that is kept of a name or a value.
const MAX_TEXT: usize = 64;

#[derive(Clone, Debug, Default)]
pub(crate) struct Setup {
    /// Of the first rank that names it, as in `NVIDIA H100 80GB HBM3`.
    pub gpu_model: Option<String>,
}

impl Setup {
    pub(super) fn name_gpu(&mut self, name: &str) {
        self.gpu_model = self.gpu_model.take().or(Some(printable(name)).filter(|name| !name.is_empty()));
    }
}

fn printable(text: &str) -> String {
    text.trim().chars().filter(|c| !c.is_control()).take(MAX_TEXT).collect()
}
