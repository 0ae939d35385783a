"""A manifest that was changed is refused, in a new model and in one of the first release."""

import json
import shutil
import tarfile
from dataclasses import replace
from pathlib import Path

import pytest

import tcmsd
from tcmsd.models.methods import METHODS
from tests.neural_cases import cases

DAMAGE = {
    "first label removed": lambda labels: labels[1:],
    "last label removed": lambda labels: labels[:-1],
    "first label misspelt": lambda labels: ["错" + labels[0][1:], *labels[1:]],
    "last label misspelt": lambda labels: [*labels[:-1], "错" + labels[-1][1:]],
}


@pytest.fixture(scope="module")
def released(tmp_path_factory):
    folder = tmp_path_factory.mktemp("released")
    with tarfile.open(Path(__file__).parents[1] / "promises/format-1.tar.xz") as archive:
        archive.extractall(folder, filter="data")
    return folder / "models"


def manifest_of(folder):
    return json.loads((folder / "tcmsd.json").read_bytes())


def opens_with(folder, manifest):
    (folder / "tcmsd.json").write_text(json.dumps(manifest), encoding="utf-8")
    try:
        tcmsd.load(folder)
    except tcmsd.TcmsdError as error:
        assert "is damaged" in str(error)
        return False
    return True


@pytest.mark.parametrize(
    "name", ["knowledge", "hybrid", "svm", "dt", "cnn", "dt-bert", "classification", "mrc"]
)
def test_a_released_models_manifest_must_fit_its_weights(released, name, tmp_path):
    folder = shutil.copytree(released / name, tmp_path / name)
    sound = manifest_of(folder)
    changed = {what: sound | {"labels": damage(sound["labels"])} for what, damage in DAMAGE.items()}
    changed |= {method: sound | {"method": method} for method in METHODS if method != name}
    assert [what for what, manifest in changed.items() if opens_with(folder, manifest)] == []
    assert opens_with(folder, sound)


def test_any_change_to_a_new_manifest_is_noticed_but_not_its_layout(tmp_path):
    tcmsd.train(cases(3), method="dt").save(tmp_path / "model")
    sound = manifest_of(tmp_path / "model")
    for change in ({"labels": sound["labels"][::-1]}, {"fields": ["exam"]}, {"method": "svn"}, {"files": {}}):
        assert not opens_with(tmp_path / "model", sound | change)
    assert opens_with(tmp_path / "model", sound)


def test_the_card_shows_labels_as_text(tmp_path):
    records = cases(3)
    records[0] = replace(records[0], syndrome="<script>|![a](b)\n# c")
    tcmsd.train(records, method="dt").save(tmp_path / "model")
    assert r"| &lt;script&gt;\|!\[a\](b) # c | 1 |" in (tmp_path / "model/README.md").read_text("utf-8")
