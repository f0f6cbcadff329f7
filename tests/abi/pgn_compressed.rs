//! Compressed files.

use std::fs;
use std::io::{Cursor, Write};

use zip::CompressionMethod::{Deflated, Stored};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::host::*;
use crate::reader::*;
use crate::tables::{game_by_game, large_text, read_on};

type Compress = fn(&[u8]) -> Vec<u8>;

const FORMATS: [(&str, Compress); 5] = [
    ("zst", zstd),
    ("gz", gzip),
    ("bz2", bzip2),
    ("zip", |text| zip(&[("games.pgn", text)], Deflated)),
    ("streamed.zip", streamed_zip),
];

/// As pzstd writes it, after a skippable frame.
fn zstd(text: &[u8]) -> Vec<u8> {
    let mut encoder = zstd::Encoder::new(b"\x50\x2a\x4d\x18\x01\0\0\0x".to_vec(), 1).unwrap();
    encoder.include_checksum(true).unwrap();
    encoder.write_all(text).unwrap();
    encoder.finish().unwrap()
}

fn gzip(text: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(text).unwrap();
    encoder.finish().unwrap()
}

fn bzip2(text: &[u8]) -> Vec<u8> {
    let mut encoder = bzip2::write::BzEncoder::new(Vec::new(), bzip2::Compression::fast());
    encoder.write_all(text).unwrap();
    encoder.finish().unwrap()
}

fn zip(members: &[(&str, &[u8])], method: zip::CompressionMethod) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in members {
        archive.start_file(*name, SimpleFileOptions::default().compression_method(method)).unwrap();
        archive.write_all(text).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// The member's size follows it, as Java and macOS write it.
fn streamed_zip(text: &[u8]) -> Vec<u8> {
    let mut archive = ZipWriter::new_stream(Vec::new());
    archive.start_file("games.pgn", SimpleFileOptions::default()).unwrap();
    archive.write_all(text).unwrap();
    archive.finish().unwrap().into_inner()
}

fn text(games: usize) -> Vec<u8> {
    let mut random = fastrand::Rng::with_seed(14);
    let mut game = |round| {
        let noise: String = (0..200).map(|_| random.alphanumeric()).collect();
        format!("[Round \"{round}\"]\n\n1. e4 {{{noise}}} e5 2. Nf3 1-0\n\n")
    };
    (0..games).flat_map(|round| game(round).into_bytes()).collect()
}

fn open_range(name: &str, bytes: &[u8], start: i64, end: i64) -> Reader {
    let path = format!("{}/{name}", env!("CARGO_TARGET_TMPDIR"));
    fs::write(&path, bytes).unwrap();
    Reader(unsafe { chess_reader_open_range(c(path).as_ptr(), start, end) })
}

fn open(name: &str, bytes: &[u8]) -> Reader {
    open_range(name, bytes, 0, i64::MAX)
}

fn saves(items: &[Item]) -> Vec<Vec<u8>> {
    items.iter().map(|item| item.0.as_ref().unwrap().save()).collect()
}

#[test]
fn each_format_gives_the_games_and_progress_in_the_files_own_bytes() {
    let text = text(1500);
    let wanted = saves(&Reader::of(&text).drain());
    for (name, compress) in FORMATS {
        let (first, second) = text.split_at(200_001);
        let is_archive = name.ends_with("zip");
        let bytes =
            if is_archive { compress(&text) } else { [first, b"", second].map(compress).concat() };
        let reader = open(&format!("whole.{name}"), &bytes);
        let small_stack = std::thread::Builder::new().stack_size(128 << 10);
        let items = std::thread::scope(|scope| {
            small_stack.spawn_scoped(scope, || reader.drain()).unwrap().join().unwrap()
        });
        assert!(saves(&items) == wanted, "{name}");
        assert!(items.is_sorted_by_key(|item| item.1.end) && items[0].1.end < bytes.len() / 2);
        assert_eq!(reader.bytes().end, bytes.len(), "{name}");
    }
}

#[test]
fn a_cut_file_gives_its_good_games_and_then_an_error() {
    let text = text(1500);
    let wanted = saves(&Reader::of(&text).drain());
    for (name, compress) in FORMATS {
        let bytes = compress(&text);
        let len = bytes.len();
        for (cut, least) in [(4, 0), (20, 0), (len / 2, 400), (len / 5 * 4, 750), (len - 1, 1200)] {
            let mut items = open(&format!("cut.{name}"), &bytes[..cut]).drain();
            let (error, message) = items.pop().unwrap().0.err().expect(name);
            assert_eq!(error, CHESS_ERROR_CORRUPT, "{name} at {cut}: {message}");
            assert!(message.starts_with("The compressed file is cut short or damaged: "));
            let good = saves(&items);
            assert!(good.len() >= least && wanted.starts_with(&good), "{name} at {cut}");
        }
    }
}

#[test]
fn a_damaged_file_never_ends_quietly() {
    let text = text(40);
    let wanted = saves(&Reader::of(&text).drain());
    for (name, compress) in FORMATS {
        let bytes = compress(&text);
        for at in (0..60).chain((60..bytes.len()).step_by(97)).chain(bytes.len() - 100..bytes.len())
        {
            let mut damaged = bytes.clone();
            damaged[at] ^= 0x10;
            let items = open(&format!("damaged.{name}"), &damaged).drain();
            let has_error = items.last().is_some_and(|item| item.0.is_err());
            assert!(has_error || saves(&items) == wanted, "{name} at {at}");
        }
    }
}

#[test]
fn each_pgn_member_of_an_archive_is_a_text_of_its_own() {
    let wide: Vec<_> = "\u{feff}c4 {é} *".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let members: [(&str, &[u8]); 7] = [
        ("readme.txt", b"1. a3 *"),
        ("one.pgn", b"1. e4"),
        ("__MACOSX/._one.pgn", b"\0\x05\x16\x07"),
        ("empty.pgn", b""),
        ("folder/TWO.PGN", b"1. d4 {cut"),
        ("three.pgn", &wide),
        ("four.pgn", b"\n1. Ke2 *"),
    ];
    for method in [Stored, Deflated] {
        let items = open("members.zip", &zip(&members, method)).drain();
        assert_eq!(summaries(&items), ["1. e4 *", "SYNTAX", "1. c4 { é } *", "OWN_PIECE"]);
        assert!(items[3].0.as_ref().err().unwrap().1.starts_with("game 4, line 5, column 4"));
    }
    for members in [&members[..0], &members[..1]] {
        let items = open("members.zip", &zip(members, Deflated)).drain();
        let message = "The compressed file cannot be read: the archive has no .pgn file.";
        assert_eq!(items[0].0.as_ref().err(), Some(&(CHESS_ERROR_UNSUPPORTED, message.into())));
    }
}

#[test]
fn a_range_of_a_compressed_file_and_compressed_bytes_that_are_fed_are_refused() {
    for (name, compress) in FORMATS {
        let bytes = compress(&text(5));
        assert_eq!(summaries(&read(&bytes)), ["UNSUPPORTED"]);
        for (start, end) in [(0, 100), (100, 200), (100, i64::MAX)] {
            let items = open_range(&format!("range.{name}"), &bytes, start, end).drain();
            assert_eq!(summaries(&items), ["UNSUPPORTED"]);
            assert!(items[0].0.as_ref().err().unwrap().1.contains("cannot be read by byte ranges"));
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_compressed_stream_may_come_slowly_through_a_pipe() {
    use std::os::fd::AsRawFd;

    for (name, compress) in FORMATS {
        let (output, mut input) = std::io::pipe().unwrap();
        let path = c(format!("/dev/fd/{}", output.as_raw_fd()));
        let reader = Reader(unsafe { chess_reader_open(path.as_ptr()) });
        let writer = std::thread::spawn(move || {
            for byte in compress(b"e4 *\nd4 *\n") {
                input.write_all(&[byte]).unwrap();
                std::thread::sleep(std::time::Duration::from_micros(300));
            }
        });
        let wanted =
            if name.ends_with("zip") { &["UNSUPPORTED"][..] } else { &["1. e4 *", "1. d4 *"] };
        assert_eq!(summaries(&reader.drain()), wanted, "{name}");
        writer.join().unwrap();
    }
}

#[test]
fn a_table_of_a_whole_or_a_cut_file_has_the_rows_and_errors_of_its_games() {
    let text = large_text(2500);
    let (first, second) = text.as_bytes().split_at(900_000);
    let members = zip(&[("a.pgn", first), ("empty.pgn", b""), ("b.pgn", second)], Stored);
    let files = FORMATS.iter().map(|&(name, compress)| (name, compress(text.as_bytes())));
    for (name, bytes) in files.chain([("members.zip", members)]) {
        for bytes in [&bytes[..], &bytes[..bytes.len() * 3 / 4]] {
            let source = || open(&format!("table.{name}"), bytes);
            let wanted = game_by_game(source());
            assert!(wanted.0.len() > 1000 && read_on(3, source()) == wanted, "{name}");
        }
    }
}
