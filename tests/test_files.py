"""Temporary files: none outlives its run by more than the next run."""

import errno
import re
import subprocess
import sys
from pathlib import Path

import pytest

import tcmsd
from tcmsd import files, store

KILLED_WHILE_PACKING = """if True:
    import os, sys, tcmsd, zipfile
    zipfile.ZipFile.write = lambda *_, **__: os._exit(9)
    tcmsd.write_records(sys.argv[1], [tcmsd.Record(history="欧阳铁柱头晕")])
"""


def everything(folder):
    return b"".join(path.read_bytes() for path in folder.rglob("*") if path.is_file())


def test_the_next_write_in_a_folder_removes_what_a_killed_run_left(tmp_path):
    assert subprocess.run([sys.executable, "-c", KILLED_WHILE_PACKING, tmp_path / "x.xlsx"]).returncode == 9
    assert "欧阳铁柱".encode() in everything(tmp_path)
    files.write_text(tmp_path / "other.txt", "")
    assert [path.name for path in tmp_path.iterdir()] == ["other.txt"]


def test_a_live_runs_files_are_left_alone(tmp_path):
    with files.writing(tmp_path / "slow.txt") as temporary:
        temporary.write_text("half")
        files.write_text(tmp_path / "quick.txt", "")
        script = "import sys, tcmsd.files; tcmsd.files.write_text(sys.argv[1], '')"
        subprocess.run([sys.executable, "-c", script, tmp_path / "quick.txt"], check=True)
    assert (tmp_path / "slow.txt").read_text() == "half"
    assert sorted(path.name for path in tmp_path.iterdir()) == ["quick.txt", "slow.txt"]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no modes")
def test_unfinished_files_are_private_and_a_replaced_file_keeps_its_mode(tmp_path):
    path = tmp_path / "a.txt"
    path.touch(0o600)
    with files.writing(path) as temporary:
        temporary.write_text("病历")
        assert temporary.parent.parent.stat().st_mode & 0o077 == 0
    assert (path.read_text(), path.stat().st_mode & 0o777) == ("病历", 0o600)


def test_no_module_makes_a_named_temporary_file_of_its_own():
    named = re.compile(r"mkdtemp|mkstemp|NamedTemporaryFile|TemporaryDirectory|\.tmp\b")
    modules = Path(tcmsd.__file__).parent.rglob("*.py")
    assert [path.name for path in modules if named.search(path.read_text(encoding="utf-8"))] == ["files.py"]


def test_a_full_disk_is_reported_under_the_users_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with (
        pytest.raises(tcmsd.TcmsdError, match="disk is full, so mine was not written"),
        store.saving("mine", "encoder", {}) as staging,
        files.writing(staging / "knowledge" / "findings.yaml"),
    ):
        raise OSError(errno.ENOSPC, "No space")
    assert list(tmp_path.iterdir()) == []
