//! Reading a compressed file, with a library for each format.

use std::fmt;
use std::io::{self, BufReader, Cursor, Read, Seek, SeekFrom};
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use bzip2::bufread::MultiBzDecoder;
use flate2::bufread::MultiGzDecoder;

use super::archive::Archive;
use super::piece::Piece;
use crate::pgn::signature::Compression;
use crate::platform::File;

pub struct Decompressor {
    /// A reader is not used again after a panic.
    decoder: AssertUnwindSafe<Decoder>,
    offset: Arc<AtomicU64>,
}

enum Decoder {
    Stream(Box<dyn Read + Send + Sync>),
    Archive(Archive),
}

/// A file that tells its offset, since the libraries keep it to themselves.
struct Tracked {
    file: File,
    offset: Arc<AtomicU64>,
}

impl Decompressor {
    /// `start` has been read from the file already.
    pub fn new(format: Compression, start: &[u8], file: File) -> io::Result<Decompressor> {
        let offset = Arc::new(AtomicU64::new(start.len() as u64));
        let file = BufReader::new(Tracked { file, offset: offset.clone() });
        let whole = |file| Cursor::new(start.to_vec()).chain(file);
        let decoder = match format {
            Compression::Zstd => {
                Decoder::Stream(Box::new(zstd::Decoder::with_buffer(whole(file))?))
            }
            Compression::Gzip => Decoder::Stream(Box::new(MultiGzDecoder::new(whole(file)))),
            Compression::Bzip2 => Decoder::Stream(Box::new(MultiBzDecoder::new(whole(file)))),
            Compression::Zip => Decoder::Archive(Archive::new(file)?),
        };
        Ok(Decompressor { decoder: AssertUnwindSafe(decoder), offset })
    }

    pub fn read(&mut self, block: &mut [u8]) -> io::Result<Piece> {
        match &mut *self.decoder {
            Decoder::Stream(stream) => stream.read(block).map(Piece::of_read),
            Decoder::Archive(archive) => archive.read(block),
        }
    }

    pub fn offset(&self) -> u64 {
        self.offset.load(Relaxed)
    }
}

impl fmt::Debug for Decompressor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Decompressor").field("offset", &self.offset).finish_non_exhaustive()
    }
}

impl Read for Tracked {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.file.read(buffer).inspect(|&len| _ = self.offset.fetch_add(len as u64, Relaxed))
    }
}

impl Seek for Tracked {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.file.seek(to).inspect(|&offset| self.offset.store(offset, Relaxed))
    }
}
