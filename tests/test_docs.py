"""The manual's examples run, its links lead somewhere, and it names every flag."""

import re
import shlex
import shutil
from pathlib import Path

import pytest
import typer

import tcmsd
from tcmsd.cli.main import build_app
from tcmsd.files import bundled
from tcmsd.training.encoders import DEFAULT_ENCODER
from tests.conftest import REAL_DATA
from tests.promises.test_interface import flags
from tests.tiny import tiny_encoder

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md"), *ROOT.glob("[cek]*/README.md")])
BLOCK = re.compile(r"^```(sh|python)\n(.*?)^```", re.MULTILINE | re.DOTALL)
WITH_EXAMPLES = [page for page in PAGES if BLOCK.search(page.read_text(encoding="utf-8"))]
# These never end, take long or need a download, so only their flags are checked.
NOT_RUN = {"serve", "reproduce", "fetch", "tcm-sd", "classics", "synthetic", "zy-bert", "--seeds"}


@pytest.fixture(scope="module")
def users_folder(tmp_path_factory):
    """The files that the examples name. A tiny encoder, in a folder of its name, stands in for BERT."""
    folder = tmp_path_factory.mktemp("manual")
    records = tcmsd.read_records(bundled("examples") / "raw.jsonl")
    labels = {record.id: record.syndrome for record in tcmsd.normalize(records).records}
    chosen = [
        record
        for label in ("痰热壅肺证", "气虚血瘀证", "肝阳上亢证")
        for record in [record for record in records if labels.get(record.id) == label][:14]
    ]
    for name in ("raw.jsonl", "出院病历.xlsx"):
        tcmsd.write_records(folder / name, chosen)
    (folder / "corpus").mkdir()
    shutil.copy(min(bundled("corpus").glob("0*.md")), folder / "corpus")
    tiny_encoder(folder / DEFAULT_ENCODER, layers=1, width=8)
    return folder


@pytest.mark.parametrize("page", WITH_EXAMPLES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_the_examples_run(page, cli, users_folder, tmp_path, monkeypatch):
    shutil.copytree(users_folder, tmp_path, dirs_exist_ok=True)
    monkeypatch.syspath_prepend(tmp_path)
    names = {"tcmsd": tcmsd, "__name__": "example"}
    for language, code in BLOCK.findall(page.read_text(encoding="utf-8")):
        if file := re.match(r"# (\w+\.py)\n", code):
            (tmp_path / file[1]).write_text(code, encoding="utf-8")
        elif language == "python":
            exec(code, names)
        for line in re.findall(r"^tcmsd (.*)", code, re.MULTILINE) if language == "sh" else ():
            words = shlex.split(line, comments=True)
            # The default Diaformer takes half a minute, so it runs for the README alone.
            trains_long = "dxy" in words and "--method" not in words and page.name != "README.md"
            if NOT_RUN.intersection(words) or trains_long or (not REAL_DATA and "dxy" in line):
                words.append("--help")
            outcome = cli(*words, stdin="")
            assert outcome.status == 0, f"{line}\n{outcome.err}"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_links_lead_to_a_file_and_a_heading(page):
    for target, anchor in re.findall(
        r"\]\((?!http)([^)#\s]*)#?([^)\s]*)\)", page.read_text(encoding="utf-8")
    ):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", line).lower().replace(" ", "-") for line in headings]


def test_every_flag_and_public_name_is_documented():
    commands = (ROOT / "docs/commands.md").read_text(encoding="utf-8")
    used = {line.split()[-1] for line in flags("", typer.main.get_command(build_app())) if "--" in line}
    assert set(re.findall(r"--[a-z][a-z-]*", commands)) - {"--help"} == used
    python = (ROOT / "docs/python.md").read_text(encoding="utf-8")
    assert [name for name in tcmsd.__all__ if f"`{name}" not in python] == []
