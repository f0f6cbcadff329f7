import contextlib
import errno
import gzip
import io
import os
import pickle
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from libchess import ClosedError, ErrorCode, Game, InputError, Keep, PgnError, PgnReader, PgnWarning

BAD = '[White "Bob"]\n\n1. e4 e5\n2. Ke3 *'
MIXED = f'[White "Réti"]\n\n1. Nf3 {{calm}} (1. e4) 1-0\n\n{BAD}\n\n[White "Cy"]\n\n1. c4 *\n'
BYTES = MIXED.encode()
SUMMARY = ["Réti", "bad", "Cy"]


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "échecs.pgn"
    path.write_bytes(BYTES)
    return path


def summary(source, **options):
    found = []
    with PgnReader(source, **options) as reader:
        for game in reader.games(on_error=lambda _: found.append("bad")):
            found.append(game.tags["White"])
    return found


def test_a_bad_game_says_where_and_why_and_the_iterator_goes_on(path):
    reader = PgnReader(path)
    assert next(reader).tags["White"] == "Réti"
    with pytest.raises(PgnError) as caught:
        next(reader)
    for bad in (caught.value, pickle.loads(pickle.dumps(caught.value))):
        assert (bad.game_number, bad.line, bad.column) == (2, 8, 4)
        assert bad.reason == '"Ke3": White has no king that can move to e3.'
        assert str(bad) == f"game 2, line 8, column 4: {bad.reason}"
        assert BYTES[bad.game_start : bad.game_end] == BAD.encode()
    assert [game.tags["White"] for game in reader] == ["Cy"]
    reader.close()
    with pytest.raises(ClosedError):
        next(reader)


def test_a_file_object_may_give_a_byte_at_a_time_and_is_left_open():
    class Slow(io.BytesIO):
        def read(self, size):
            return super().read(1)

    file = Slow(BYTES)
    assert summary(file) == SUMMARY
    assert not file.closed


def test_a_compressed_file_is_read_by_its_path_and_a_cut_one_raises(path):
    packed = gzip.compress(BYTES)
    path.write_bytes(packed)
    assert summary(path) == SUMMARY
    with gzip.open(path) as file:
        assert summary(file) == SUMMARY
    with pytest.raises(InputError, match="gzip") as caught:
        summary(io.BytesIO(packed))
    assert caught.value.code == ErrorCode.UNSUPPORTED
    with pytest.raises(InputError, match="byte ranges"):
        summary(path, start=10)
    path.write_bytes(packed[:-3])
    with pytest.raises(InputError, match="cut short") as caught:
        summary(path)
    assert caught.value.code == ErrorCode.CORRUPT


def test_a_reader_takes_an_encoding_and_piece_letters():
    text = '[White "Петров"] 1. Sf3 *'
    reader = PgnReader(io.BytesIO(text.encode("cp1251")), encoding="cp1251", piece_letters="KDTLS")
    game = reader.read()
    assert (game.tags["White"], game.san_at(0)) == ("Петров", "Nf3")
    with pytest.raises(InputError, match="binary stream"):
        PgnReader(io.StringIO(text), encoding="cp1251").read()
    with pytest.raises(InputError, match="'cp437' is not a WHATWG label"):
        PgnReader(io.BytesIO(), encoding="cp437")


def test_a_repair_is_a_warning_unless_the_reader_is_strict():
    text = '[White "Ann"]\n1. e4 e5 3. Nf3 *'
    reason = '"3.": The next move is White\'s move 2.'
    assert Game.from_pgn(text).warnings == [PgnWarning(2, 10, reason)]
    reader = PgnReader(io.StringIO(text), strict=True)
    with pytest.raises(PgnError) as caught:
        reader.read()
    assert str(caught.value) == f"game 1, {PgnWarning(2, 10, reason)}"
    partial = reader.partial_game()
    assert (partial.tags["White"], partial.history_san()) == ("Ann", ["e4", "e5"])


def test_adjacent_ranges_give_each_game_once(path):
    for cut in range(len(BYTES) + 1):
        assert summary(path, end=cut) + summary(str(path), start=cut) == SUMMARY


def test_games_are_chosen_by_their_tags_and_outlive_their_reader(path):
    with PgnReader(path, keep=Keep.MAIN_LINE) as reader:
        assert reader.peek_tags() == {"White": "Réti"}
        first = reader.read()
        assert reader.skip()
        assert (reader.game_number, reader.game_end - reader.game_start) == (2, len(BAD))
        assert reader.skip()
        assert (reader.skip(), reader.peek_tags(), reader.read()) == (False, None, None)
    assert (first.comment(1), first.variations(0)) == ("calm", [])


def test_a_text_stream_gives_what_its_file_does(path):
    assert summary(io.StringIO(MIXED)) == summary(io.StringIO(f"\ufeff{MIXED}")) == SUMMARY
    for encoding in ("utf-8", "utf-16", "cp1252"):
        path.write_text(MIXED * 2000, encoding=encoding)
        with path.open(encoding=encoding) as file:
            assert summary(file) == SUMMARY * 2000
    # This is how sys.stdin passes on bytes that are not in its encoding.
    with path.open(encoding="utf-8", errors="surrogateescape") as file:
        assert summary(file) == SUMMARY * 2000


def test_one_tag_can_be_peeked_at(path):
    with PgnReader(path) as reader:
        found = []
        while reader.peek():
            found.append((reader.peek_tag("White"), reader.peek_tag("Black")))
            reader.skip()
        assert found == [("Réti", None), ("Bob", None), ("Cy", None)]
        assert reader.peek_tag("White") is None


def test_an_os_error_has_the_systems_number_and_the_path(path):
    with pytest.raises(OSError) as caught:
        PgnReader(path.with_name("none"))
    assert (caught.value.errno, caught.value.filename) == (
        errno.ENOENT,
        str(path.with_name("none")),
    )
    with pytest.raises((IsADirectoryError, PermissionError)):
        summary(path.parent)


def test_a_source_that_cannot_be_read_is_refused(path):
    for source, options, expected in [
        (path.with_name("none"), {}, FileNotFoundError),
        (path.parent, {}, OSError),
        (f"{path}\0.txt", {}, InputError),
        (path, {"start": 2, "end": 1}, InputError),
        (io.BytesIO(BYTES), {"start": 1}, InputError),
        (io.StringIO("1. e4 {\ud800} *"), {}, InputError),
        (BYTES, {}, TypeError),
    ]:
        with pytest.raises(expected):
            summary(source, **options)


def test_threads_that_share_a_reader_are_told_of_each_bad_game_once():
    bad = []
    with PgnReader(io.BytesIO(BYTES * 1000)) as reader, ThreadPoolExecutor(4) as pool:
        counts = pool.map(lambda _: sum(1 for _ in reader.games(bad.append)), range(4))
        assert sum(counts) == 2000
    assert sorted(error.game_number for error in bad) == list(range(2, 3000, 3))


def test_a_string_must_hold_one_good_game():
    assert Game.from_pgn("1. e4 e5 *").history_san() == ["e4", "e5"]
    with pytest.raises(PgnError) as caught:
        Game.from_pgn(BAD)
    assert (caught.value.line, caught.value.column) == (4, 4)
    with pytest.raises(InputError, match="no game"):
        Game.from_pgn("")
    with pytest.raises(InputError, match="second game"):
        Game.from_pgn("1. e4 * 1. d4 *")


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="there are no FIFOs")
def test_signal_handlers_run_during_the_wait_for_a_pipe_and_nothing_is_lost(tmp_path):
    os.mkfifo(tmp_path / "fifo")
    with PgnReader(tmp_path / "fifo") as reader, open(tmp_path / "fifo", "wb", 0) as writer:
        steps = [b"1. e4 e", b"5 2. N", None, b"f3 *\n"]

        def handler(*_):
            if steps and steps[0] is None:
                raise KeyboardInterrupt(steps.pop(0))
            writer.write(steps.pop(0) if steps else b"")

        old_handler = signal.signal(signal.SIGALRM, handler)
        signal.setitimer(signal.ITIMER_REAL, 0.1, 0.1)
        try:
            with pytest.raises(KeyboardInterrupt):
                reader.read()
            assert reader.read().san_at(2) == "Nf3"
        finally:
            signal.setitimer(signal.ITIMER_REAL, 0)
            signal.signal(signal.SIGALRM, old_handler)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="there are no FIFOs")
@pytest.mark.parametrize("source", ["'/dev/stdin'", "sys.stdin", "sys.stdin.buffer"])
def test_ctrl_c_interrupts_a_blocked_read(source):
    program = f"""
import signal, sys, libchess
signal.signal(signal.SIGINT, signal.default_int_handler)
reader = libchess.PgnReader({source})
try:
    print(flush=True)
    reader.read()
except KeyboardInterrupt:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.exit(7)
"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", program], **pipes) as child:
        child.stdout.readline()
        for _ in range(100):
            with contextlib.suppress(subprocess.TimeoutExpired):
                child.wait(0.1)
                break
            child.send_signal(signal.SIGINT)
        assert child.poll() == 7


def test_no_game_is_given_after_text_that_had_to_be_dropped():
    reader = PgnReader(io.StringIO("{\ud800} " + "1. e4 *\n" * 20_000))
    for expected in (InputError, ClosedError):
        with pytest.raises(expected):
            reader.read()
