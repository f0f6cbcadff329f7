//! The PGN members of a zip file, one after another.

use std::io::{self, ErrorKind, Read, Seek, SeekFrom};

use self_cell::{MutBorrow, self_cell};
use zip::ZipArchive;
use zip::read::{ZipFile, read_zipfile_from_stream_with_compressed_size};
use zip::result::{ZipError, ZipResult};

use super::piece::Piece;

pub trait Input: Read + Seek + Send + Sync {}

impl<R: Read + Seek + Send + Sync> Input for R {}

/// Where the next member comes from.
enum Members {
    /// The archive's directory, from this index on.
    Listed(ZipArchive<Box<dyn Input>>, usize),
    /// The directory is at the end, so a cut file has lost it. Each member has a header too.
    Unlisted(Box<dyn Input>),
}

/// `None` after the last.
type Member<'a> = Option<ZipFile<'a, Box<dyn Input>>>;

self_cell! {
    struct Cursor {
        owner: MutBorrow<Members>,
        #[not_covariant]
        dependent: Member,
    }
}

pub struct Archive {
    /// It is lost with a member that cannot be opened.
    cursor: Option<Cursor>,
    has_pgn: bool,
}

impl Archive {
    pub fn new(mut file: impl Input + 'static) -> io::Result<Archive> {
        file.rewind().map_err(|_| unsupported("a zip archive cannot come through a pipe"))?;
        // An archive that cannot be opened would keep the file, so it is tried on a loan first.
        let members = match ZipArchive::new(&mut file) {
            Ok(_) => Members::Listed(ZipArchive::new(Box::new(file) as Box<dyn Input>)?, 0),
            Err(_) => file.rewind().map(|()| Members::Unlisted(Box::new(file)))?,
        };
        Ok(Archive { cursor: Some(Cursor::new(MutBorrow::new(members), |_| None)), has_pgn: false })
    }

    pub fn read(&mut self, block: &mut [u8]) -> io::Result<Piece> {
        loop {
            let mut cursor = self.cursor.take().ok_or(ErrorKind::NotConnected)?;
            if let Some(read) = cursor.with_dependent_mut(|_, member| read_member(member, block)) {
                (self.cursor, self.has_pgn) = (Some(cursor), true);
                return read;
            }
            let members = MutBorrow::new(cursor.into_owner().into_inner());
            let cursor = Cursor::try_new(members, |members| members.borrow_mut().next());
            let cursor = cursor.map_err(|error| match error {
                ZipError::InvalidArchive(_) | ZipError::Io(_) => io::Error::from(error),
                error => unsupported(error),
            })?;
            if cursor.with_dependent(|_, member| member.is_none()) {
                return self.end(cursor.into_owner().into_inner());
            }
            self.cursor = Some(cursor);
        }
    }

    fn end(&self, members: Members) -> io::Result<Piece> {
        match members {
            Members::Unlisted(_) => Err(io::Error::other("the archive's directory is missing")),
            Members::Listed(..) if !self.has_pgn => {
                Err(unsupported("the archive has no .pgn file"))
            }
            Members::Listed(archive, _) => {
                archive.into_inner().seek(SeekFrom::End(0)).map(|_| Piece::End)
            }
        }
    }
}

impl Members {
    fn next(&mut self) -> ZipResult<Member<'_>> {
        match self {
            Members::Listed(archive, index) => {
                let is_wanted =
                    |at| archive.by_index_data(at).is_ok_and(|it| is_pgn(it.name_raw()));
                let Some(found) = (*index..archive.len()).find(|&at| is_wanted(at)) else {
                    return Ok(None);
                };
                *index = found + 1;
                archive.by_index(found).map(Some)
            }
            // A member whose header leaves out its size is read as far as its data goes.
            Members::Unlisted(file) => {
                read_zipfile_from_stream_with_compressed_size(file, u64::MAX)
            }
        }
    }
}

/// `None` asks for the next member.
fn read_member(member: &mut Member<'_>, block: &mut [u8]) -> Option<io::Result<Piece>> {
    let read = member.as_mut().filter(|member| is_pgn(member.name_raw()))?.read(block);
    if let Ok(0) = read {
        *member = None;
        return Some(Ok(Piece::EndOfMember));
    }
    Some(read.map(Piece::Bytes))
}

/// macOS adds a `._games.pgn` beside each file, which holds its attributes.
fn is_pgn(path: &[u8]) -> bool {
    let name = path.rsplit(|&byte| byte == b'/').next().unwrap_or(path);
    !name.starts_with(b"._") && name.to_ascii_lowercase().ends_with(b".pgn")
}

fn unsupported(reason: impl ToString) -> io::Error {
    io::Error::new(ErrorKind::Unsupported, reason.to_string())
}
