import shutil

import pytest

from tcmsd import store
from tests.neural_cases import cases, encoder_in, write_cases


@pytest.fixture
def pretrained(tmp_path_factory, tmp_path):
    """A working folder as `normalize` and `pretrain` leave it."""
    write_cases(tmp_path / "cases.jsonl", cases(6))
    with store.saving(tmp_path / "runs/pretrained", "encoder", {}) as folder:
        shutil.copytree(encoder_in(tmp_path_factory), folder, dirs_exist_ok=True)


def test_finetune_takes_what_pretrain_wrote_and_the_model_stands_alone(cli, pretrained, tmp_path):
    assert "tcmsd finetune --encoder" in cli("predict", "头晕", "--model", "runs/pretrained").error
    run = cli(
        "finetune", "--task", "mrc", "--data", "cases.jsonl", "--epochs", 1, "--max-length", 96, "--json"
    )
    assert {"accuracy", "candidate_recall", "reader_accuracy", "reader_weight"} <= run.json.keys()
    assert "pretrained" in run.err and "Budget for a CPU: 96 tokens" in run.err
    assert run.err.splitlines()[-1].startswith("Next: tcmsd predict --model")
    shutil.rmtree(tmp_path / "runs/pretrained")
    answer = cli("predict", "尿频，尿急，尿痛，苔黄腻", "--model", "runs/mrc", "--json").json
    assert answer["predictions"][0]["syndrome"] == "膀胱湿热证"
    assert [path.name for path in (tmp_path / "runs").iterdir()] == ["mrc"]


def test_fields_choose_the_input(cli, pretrained):
    run = cli(
        "finetune", "--task", "classification", "--data", "cases.jsonl", "--fields", "complaint", "--json"
    )
    assert run.json["fields"] == ["complaint"]


@pytest.mark.parametrize(
    ("options", "remedy"),
    [
        (["--candidates", "all"], "use --task mrc"),
        (["--epochs", 0], "--epochs is 0"),
        (["--minutes", "nan"], "a number above 0"),
        (["--max-length", 513], "at most 512 tokens"),
        (["--layers", 3], "has 2 layers"),
        (["--frozen-layers", 3], "lower --frozen-layers"),
        (["--encoder", "runs/missing"], "no folder"),
    ],
)
def test_mistakes_name_their_remedy(cli, pretrained, options, remedy):
    assert remedy in cli("finetune", "--task", "classification", "--data", "cases.jsonl", *options).error
