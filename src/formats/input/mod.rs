//! Reading text files as people save them.

pub(crate) mod document;
mod other_kind;
pub(crate) mod scalar;

use std::io::Read;
use std::path::Path;

pub(crate) use other_kind::FileKind;

use crate::base::{Bytes, Error, Result};

/// Reads a file, or standard input for `-`, of at most `limit` bytes.
pub(crate) fn read_bytes(path: &Path, limit: Bytes) -> Result<Vec<u8>> {
    read_by_head(path, |_| limit)
}

/// Enough bytes to tell a file's kind.
pub(crate) const HEAD: usize = 4096;

/// The same, with a limit that depends on how the file begins.
pub(crate) fn read_by_head(path: &Path, limit: impl FnOnce(&[u8]) -> Bytes) -> Result<Vec<u8>> {
    let failed = |error: std::io::Error| Error::input(format!("can't read it: {error}")).at(path.display());
    let (length, mut source): (u64, Box<dyn Read>) = if path == Path::new("-") {
        (0, Box::new(std::io::stdin()))
    } else {
        let file = std::fs::File::open(path).map_err(failed)?;
        (file.metadata().map_err(failed)?.len(), Box::new(file))
    };
    let mut bytes = Vec::new();
    source.by_ref().take(HEAD as u64).read_to_end(&mut bytes).map_err(failed)?;
    let limit = limit(&bytes);
    // A terminal ends its input only once, so a short head is all there is.
    if length <= limit.0 && bytes.len() == HEAD {
        source.take(limit.0).read_to_end(&mut bytes).map_err(failed)?;
    }
    if length.max(bytes.len() as u64) > limit.0 {
        return Err(Error::input(format!("the file is over the limit of {limit}")).at(path.display()));
    }
    Ok(bytes)
}

/// Reads a text file, with `\n` line ends.
pub(crate) fn read_text(path: &Path, limit: Bytes) -> Result<String> {
    read_bytes(path, limit).map(decode)
}

/// UTF-8, or what a byte-order mark says. A stray byte becomes U+FFFD, which matters only inside a value.
pub(crate) fn decode(bytes: Vec<u8>) -> String {
    let text = encoding_rs::UTF_8.decode(&bytes).0;
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text.into_owned() }
}

/// The end of a message about `text`, which names the encoding if that has spoiled it.
pub(crate) fn encoding_hint(text: &str) -> &'static str {
    let is_spoiled = text.contains([char::REPLACEMENT_CHARACTER, '\0']);
    if is_spoiled { "; it has bytes that are not UTF-8 text, so save the file as UTF-8" } else { "" }
}

/// Without the colour codes of a terminal, also where a paste has spelled out their escape character.
pub(crate) fn without_escapes(text: &str) -> String {
    let spellings = ["^[[", "\\x1b[", "\\033[", "\u{fffd}[", "\u{241b}["];
    let text = spellings.iter().fold(text.to_owned(), |text, spelled| text.replace(spelled, "\u{1b}["));
    anstream::adapter::strip_str(&text).to_string()
}

/// Why `text` is not the JSON of `what`.
pub(crate) fn json_error(text: &str, what: &str, error: serde_json::Error) -> Error {
    let hint = encoding_hint(text.lines().nth(error.line().saturating_sub(1)).unwrap_or_default());
    Error::input(match error.is_eof() {
        true => format!("it ends too soon, at line {}; was it copied whole?", error.line()),
        false => format!("it is not {what}: {error}{hint}"),
    })
}
