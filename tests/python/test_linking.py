"""What the linker is told of the shared library is told of nothing else."""

import subprocess

from abi import ROOT


def dynamic_section(name):
    return subprocess.check_output(["readelf", "-d", ROOT / "target/release" / name], text=True)


def test_only_the_library_has_a_soname():
    assert "soname: [libchess.so.1]" in dynamic_section("libchess.so")
    assert "soname" not in dynamic_section("chess-uci")
