//! Reading text files as people save them.

pub(crate) mod document;
pub(crate) mod scalar;

use std::io::Read;
use std::path::Path;

use crate::base::error::{Error, Result};
use crate::base::units::Bytes;

/// Reads a file, or standard input for `-`, of at most `limit` bytes.
pub(crate) fn read_bytes(path: &Path, limit: Bytes) -> Result<Vec<u8>> {
    let failed = |error: std::io::Error| Error::input(format!("can't read it: {error}")).at(path.display());
    let too_large = || Error::input(format!("the file is over the limit of {limit}")).at(path.display());
    let source: Box<dyn Read> = if path == Path::new("-") {
        Box::new(std::io::stdin())
    } else {
        let file = std::fs::File::open(path).map_err(failed)?;
        if file.metadata().map_err(failed)?.len() > limit.0 {
            return Err(too_large());
        }
        Box::new(file)
    };
    let mut bytes = Vec::new();
    source.take(limit.0 + 1).read_to_end(&mut bytes).map_err(failed)?;
    if bytes.len() as u64 > limit.0 { Err(too_large()) } else { Ok(bytes) }
}

/// Reads a text file in UTF-8, UTF-16 or Latin-1, without its byte-order mark and with `\n` line ends.
pub(crate) fn read_text(path: &Path, limit: Bytes) -> Result<String> {
    read_bytes(path, limit).map(decode)
}

pub(crate) fn decode(bytes: Vec<u8>) -> String {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(
            &bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]])).collect::<Vec<_>>(),
        )
    };
    let mut text = match bytes[..] {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => utf16(u16::from_be_bytes),
        _ => String::from_utf8(bytes)
            .unwrap_or_else(|error| error.as_bytes().iter().map(|&byte| char::from(byte)).collect()),
    };
    if text.starts_with('\u{feff}') {
        text.remove(0);
    }
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text }
}

/// Without the colour codes of a terminal, also where a paste has spelled out their escape character.
pub(crate) fn without_escapes(text: &str) -> String {
    let text = ["^[[", "\\x1b[", "\\033[", "\u{fffd}[", "\u{241b}["]
        .iter()
        .fold(text.to_owned(), |text, spelled| text.replace(spelled, "\u{1b}["));
    let mut parts = text.split("\u{1b}[");
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |plain, part| {
        let rest = part.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
        plain + rest.strip_prefix(|c: char| c.is_ascii_alphabetic()).unwrap_or(rest)
    })
}

#[cfg(test)]
mod tests {
    use super::decode;

    #[test]
    fn every_encoding_reads_as_the_same_text() {
        let utf16: Vec<u8> = "\u{feff}1 µs\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [b"\xef\xbb\xbf1 \xc2\xb5s\r\n".to_vec(), b"1 \xb5s\r".to_vec(), utf16] {
            assert_eq!(decode(bytes), "1 µs\n");
        }
    }
}
