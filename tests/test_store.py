import errno
import json
import subprocess
import sys

import numpy as np
import pytest
from safetensors.numpy import save_file

from tcmsd import files, store
from tcmsd.errors import TcmsdError


def save(folder, content="first", kind="syndrome-model"):
    with store.saving(folder, kind, {"method": "test"}) as staging:
        (staging / "weights").write_text(content, encoding="utf-8")


def weights(folder):
    store.read_manifest(folder, "syndrome-model")
    return (folder / "weights").read_text(encoding="utf-8")


@pytest.fixture
def folder(tmp_path):
    save(tmp_path / "我的 模型")
    return tmp_path / "我的 模型"


def test_saving_again_replaces_the_model_and_keeps_the_users_files(folder):
    (folder / "notes.txt").write_text("mine", encoding="utf-8")
    save(folder, "second")
    assert weights(folder) == "second"
    assert (folder / "notes.txt").read_text(encoding="utf-8") == "mine"
    assert list(folder.parent.iterdir()) == [folder]


def test_a_folder_that_is_not_ours_is_refused(tmp_path):
    (tmp_path / "thesis.docx").write_bytes(b"years of work")
    for place in (tmp_path, tmp_path / "thesis.docx"):
        with pytest.raises(TcmsdError, match="not a tcmsd model"):
            save(place)
    assert (tmp_path / "thesis.docx").read_bytes() == b"years of work"


@pytest.mark.parametrize(
    ("fault", "raised", "message"),
    [
        (OSError(errno.ENOSPC, "No space"), TcmsdError, "disk is full"),
        (KeyboardInterrupt(), KeyboardInterrupt, None),
    ],
)
def test_a_fault_while_saving_leaves_the_earlier_model(folder, fault, raised, message):
    with pytest.raises(raised, match=message), store.saving(folder, "syndrome-model", {}) as staging:
        (staging / "weights").write_text("half", encoding="utf-8")
        raise fault
    assert weights(folder) == "first"
    assert list(folder.parent.iterdir()) == [folder]


def test_a_second_run_is_refused_and_a_killed_one_leaves_the_earlier_model(folder):
    script = """if True:
        import sys
        from tcmsd import store
        with store.saving(sys.argv[1], "syndrome-model", {}) as staging:
            (staging / "weights").write_text("half")
            print("writing", flush=True)
            sys.stdin.read()
    """
    with subprocess.Popen(
        [sys.executable, "-c", script, folder], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as run:
        assert run.stdout.readline().strip() == b"writing"
        with pytest.raises(TcmsdError, match="Another run is writing"):
            save(folder, "rival")
        run.kill()
    assert weights(folder) == "first"
    save(folder, "second")
    assert list(folder.parent.iterdir()) == [folder]


def test_a_kill_between_the_two_renames_is_mended(folder):
    folder.rename(folder.with_name(f".{folder.name}.previous"))
    assert weights(folder) == "first"


@pytest.mark.parametrize(
    "damage",
    [
        lambda folder: (folder / "weights").unlink(),
        lambda folder: (folder / "weights").write_bytes(b"fir"),
        lambda folder: (folder / "tcmsd.json").write_bytes(b'{"format_vers'),
        lambda folder: (folder / "tcmsd.json").write_bytes(b"[]"),
        lambda folder: (folder / "tcmsd.json").write_bytes(b"\xff\xfe"),
    ],
)
def test_damage_is_noticed(folder, damage):
    damage(folder)
    with pytest.raises(TcmsdError, match="is damaged"):
        weights(folder)


def test_a_newer_format_asks_for_an_upgrade(folder):
    (folder / "tcmsd.json").write_text(
        json.dumps({"format_version": store.FORMAT_VERSION + 1}), encoding="utf-8"
    )
    with pytest.raises(TcmsdError, match="upgrade tcmsd"):
        weights(folder)


def test_another_kind_of_folder_says_what_it_is_for(folder):
    save(folder, kind="encoder")
    with pytest.raises(TcmsdError, match="tcmsd finetune --encoder"):
        weights(folder)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gb18030"])
def test_text_is_read_in_the_usual_encodings(tmp_path, encoding):
    (tmp_path / "note.txt").write_bytes("面色㿠白".encode(encoding))
    assert files.read_text(tmp_path / "note.txt") == "面色㿠白"


def test_the_weights_can_be_read_by_whoever_can_read_the_manifest(tmp_path):
    with store.saving(tmp_path / "model", "encoder", {}) as staging:
        save_file({"weights": np.zeros(1)}, staging / "weights.safetensors")
    assert len({path.stat().st_mode for path in (tmp_path / "model").iterdir()}) == 1
