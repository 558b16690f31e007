//! A file as a stream of UTF-8: unzipped, held to its limits, and watched as it goes by.

use std::cell::{Cell, RefCell};
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::path::Path;
use std::rc::Rc;

use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::read::MultiGzDecoder;
use xxhash_rust::xxh3::Xxh3;

use crate::base::{Bytes, Error, Progress, Result, Stop};

/// Of a file, once it is unzipped.
const MAX_BYTES: Bytes = Bytes(64 << 30);
/// Traces shrink about 20 times and a log of one repeated line 300 times. One repeated byte shrinks 1,000 times.
const MAX_EXPANSION: u64 = 500;
/// Up to here a file is cheap, however far it has expanded.
const FREE_BYTES: u64 = 32 << 20;
/// Of a line, a string or a run of blanks.
pub(super) const MAX_RUN: Bytes = Bytes(16 << 20);
const BUFFER_BYTES: usize = 1 << 16;
const BYTES_PER_STEP: u64 = 16 << 20;

pub(super) struct Source {
    reader: BufReader<Box<dyn Read>>,
    seen: Rc<Seen>,
    /// How many bytes have been consumed.
    pub offset: u64,
}

#[derive(Default)]
struct Seen {
    stored_bytes: Cell<u64>,
    is_cut: Cell<bool>,
    hash: RefCell<Xxh3>,
}

pub(super) fn unreadable(error: io::Error) -> Error {
    error.downcast().unwrap_or_else(|error| Error::input(format!("can't read it: {error}")))
}

impl Source {
    /// With its first bytes, which are still to be read. `-` is standard input.
    pub fn open(path: &Path, stop: &Stop, progress: &Progress) -> Result<(Self, Vec<u8>)> {
        let inner: Box<dyn Read> = match path == Path::new("-") {
            true => Box::new(io::stdin()),
            false => Box::new(std::fs::File::open(path).map_err(unreadable)?),
        };
        let (seen, name) = (Rc::new(Seen::default()), path.display().to_string());
        progress.say(format_args!("reading {name}"));
        let stored =
            Stored { inner, seen: seen.clone(), name, stop: stop.clone(), progress: progress.clone() };
        let (magic, stored) = with_head(stored, 2)?;
        let is_gzip = magic == [0x1f, 0x8b];
        let plain = if is_gzip { Box::new(MultiGzDecoder::new(stored)) } else { stored };
        let plain = Unzipped { inner: plain, seen: seen.clone(), bytes: 0, is_gzip };
        let text = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(plain);
        let (head, text) = with_head(text, BUFFER_BYTES)?;
        Ok((Self { reader: BufReader::with_capacity(BUFFER_BYTES, text), seen, offset: 0 }, head))
    }

    /// The next bytes, of which there are none only at the end.
    #[inline]
    pub fn fill(&mut self) -> Result<&[u8]> {
        self.reader.fill_buf().map_err(unreadable)
    }

    #[inline]
    pub fn consume(&mut self, bytes: usize) {
        self.offset += bytes as u64;
        self.reader.consume(bytes);
    }

    /// Whether its gzip ended too soon.
    pub fn is_cut(&self) -> bool {
        self.seen.is_cut.get()
    }

    /// The same for a file and its gzip.
    pub fn digest(&self) -> u128 {
        self.seen.hash.borrow().digest128()
    }
}

fn with_head(mut reader: impl Read + 'static, bytes: usize) -> Result<(Vec<u8>, Box<dyn Read>)> {
    let mut head = Vec::new();
    reader.by_ref().take(bytes as u64).read_to_end(&mut head).map_err(unreadable)?;
    let again = Cursor::new(head.clone());
    // A terminal ends its input only once, so a short head is all there is.
    let whole: Box<dyn Read> =
        if head.len() < bytes { Box::new(again) } else { Box::new(again.chain(reader)) };
    Ok((head, whole))
}

struct Stored {
    inner: Box<dyn Read>,
    seen: Rc<Seen>,
    name: String,
    stop: Stop,
    progress: Progress,
}

impl Read for Stored {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.stop.check().map_err(io::Error::other)?;
        let (count, before) = (self.inner.read(buffer)?, self.seen.stored_bytes.get());
        let after = before + count as u64;
        self.seen.stored_bytes.set(after);
        if after / BYTES_PER_STEP > before / BYTES_PER_STEP {
            self.progress.say(format_args!("reading {}: {} MiB so far", self.name, after >> 20));
        }
        Ok(count)
    }
}

struct Unzipped {
    inner: Box<dyn Read>,
    seen: Rc<Seen>,
    bytes: u64,
    is_gzip: bool,
}

impl Read for Unzipped {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let refuse = |message: String| Err(io::Error::other(Error::input(message)));
        let count = match self.inner.read(buffer) {
            Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => {
                self.seen.is_cut.set(true);
                0
            }
            Err(error) if self.is_gzip && error.kind() == io::ErrorKind::InvalidInput => {
                return refuse(format!("its gzip is damaged ({error}); copy it again, in binary mode"));
            }
            result => result?,
        };
        self.bytes += count as u64;
        if self.bytes > MAX_BYTES.0 {
            return refuse(format!("it is over the limit of {MAX_BYTES}; record fewer steps"));
        }
        if self.bytes > FREE_BYTES.max(MAX_EXPANSION * self.seen.stored_bytes.get()) {
            return refuse(format!(
                "its gzip expands past the limit of {MAX_EXPANSION} times its size; if it is a real record, gunzip it"
            ));
        }
        self.seen.hash.borrow_mut().update(&buffer[..count]);
        Ok(count)
    }
}
