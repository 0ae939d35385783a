import json
import os
import signal
import socket
import subprocess
import sys
from copy import deepcopy
from dataclasses import replace

import pytest
import torch
from safetensors.torch import load_file
from transformers import AutoModelForMaskedLM, BertModel, BertTokenizer, pipeline

import tcmsd
from tcmsd import store
from tcmsd.files import bundled
from tcmsd.pretraining import presets, run
from tcmsd.pretraining.corpus import prepare
from tcmsd.pretraining.vocabulary import grow_embeddings, keep_tokens
from tcmsd.training import loop
from tcmsd.training.encoders import load_encoder
from tests.neural_cases import cases

SHORT = {"max_steps": 6, "batch_size": 4, "learning_rate": 1e-3}
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="uses POSIX signals and limits")

# A run that notes the examples that it sees, saves at every step, and may kill itself.
SCRIPT = """
import json, os, signal, sys
import tcmsd
from tcmsd.pretraining.masking import Collator
from tcmsd.training import loop

encoder, out, settings, fatal_step = sys.argv[1], sys.argv[2], json.loads(sys.argv[3]), int(sys.argv[4])
loop.SECONDS_BETWEEN_CHECKPOINTS, loop.CHECKPOINT_TIME_SHARE = 0, 1e9
step, seen = loop._Run.step, []

def watched(self, examples, collate, weigh):
    if self.done == fatal_step:
        os.kill(os.getpid(), signal.SIGKILL)
    step(self, examples, lambda part: seen.extend(part) or collate(part), weigh)

loop._Run.step = watched
tcmsd.pretrain("example", out, encoder=encoder, **settings)
with open(f"{out}-seen-{os.environ.get('RANK')}.json", "w") as file:
    json.dump(seen, file)
"""


def weights(folder):
    return load_file(folder / "model.safetensors")


def script(tmp_path, encoder, fatal_step=-1):
    (tmp_path / "script.py").write_text(SCRIPT, encoding="utf-8")
    return [tmp_path / "script.py", encoder, tmp_path / "out", json.dumps(SHORT), str(fatal_step)]


def files_with_tokens(folder, encoder):
    """Those that hold the first words of the example corpus, as text or as rows of tokens."""
    tokenizer = load_encoder(encoder).tokenizer
    cells = prepare(["example"], tokenizer, 64).train[0, 1:12]
    forms = cells.tobytes(), "".join(tokenizer.convert_ids_to_tokens(cells["token"].tolist())).encode()
    files = (path for path in folder.rglob("*") if path.is_file())
    return [path for path in files if any(form in path.read_bytes() for form in forms)]


@pytest.fixture(scope="module")
def left_alone(tmp_path_factory, encoder):
    return tcmsd.pretrain("example", tmp_path_factory.mktemp("runs") / "alone", encoder=encoder, **SHORT).out


def test_tiny_learns_and_opens_as_a_fill_mask_pipeline(cli, tmp_path):
    outcome = cli("pretrain", "--corpus", "example", "--preset", "tiny", "--max-steps", 25, "--json")
    result, folder = outcome.json, tmp_path / "runs/pretrained"
    assert result["after"]["loss"] < result["before"]["loss"] - 0.3
    assert (
        "Budget: 25 steps" in outcome.err
        and outcome.err.splitlines()[-1] == "Next: tcmsd finetune --task mrc"
    )
    assert (folder / "losses.png").is_file() and not store.checkpoint_folder(folder).exists()
    assert pipeline("fill-mask", model=str(folder))("肝主疏泄，[MASK]主运化。")[0]["score"] > 0
    assert "tcmsd finetune --encoder" in cli("predict", "头晕", "--model", folder).error


def test_no_text_stays_behind_and_what_an_earlier_release_cached_is_removed(tmp_path, encoder, monkeypatch):
    monkeypatch.setenv("TCMSD_CACHE", str(tmp_path / "cache"))
    (earlier := tmp_path / "cache/corpora/0123/train").parent.mkdir(parents=True)
    earlier.write_bytes(prepare(["example"], load_encoder(encoder).tokenizer, 64).train.tobytes())
    assert files_with_tokens(tmp_path, encoder) == [earlier]
    tcmsd.pretrain("example", tmp_path / "out", encoder=encoder, max_steps=1)
    assert not files_with_tokens(tmp_path, encoder)


def test_an_added_character_survives_in_plain_transformers(left_alone):
    filler = pipeline("fill-mask", model=str(left_alone))
    assert filler.tokenizer.tokenize("脾虚") == ["脾", "虚"]
    assert filler("[MASK]虚", targets=["脾"])[0]["token_str"] == "脾"


@posix_only
def test_a_killed_run_leaves_no_text_and_resumes_to_the_same_weights(tmp_path, encoder, left_alone, caplog):
    (private := tmp_path / "private").mkdir()
    killed = subprocess.run(
        [sys.executable, *script(tmp_path, encoder, fatal_step=3)],
        env=os.environ | dict.fromkeys(("TMPDIR", "TCMSD_CACHE"), str(private)),
        capture_output=True,
    )
    assert killed.returncode == -signal.SIGKILL, killed.stderr
    assert not files_with_tokens(private, encoder)
    caplog.set_level("INFO", "tcmsd")
    tcmsd.pretrain("example", tmp_path / "out", encoder=encoder, **SHORT)
    assert "after step 3 of 6" in caplog.text
    torch.testing.assert_close(weights(tmp_path / "out"), weights(left_alone), rtol=0, atol=0)


@pytest.mark.skipif(sys.platform != "linux", reason="names Linux's loopback interface")
def test_two_processes_see_disjoint_data_and_agree_with_one(tmp_path, encoder, left_alone):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    torchrun = f"-m torch.distributed.run --nproc-per-node 2 --master-addr 127.0.0.1 --master-port {port}"
    done = subprocess.run(
        [sys.executable, *torchrun.split(), *script(tmp_path, encoder)],
        env=os.environ | {"GLOO_SOCKET_IFNAME": "lo", "ACCELERATE_USE_CPU": "1"},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    first, second = ({*map(tuple, json.loads(path.read_bytes()))} for path in tmp_path.glob("out-seen-*"))
    assert len(first) == len(second) == 12 and first.isdisjoint(second)
    torch.testing.assert_close(weights(tmp_path / "out"), weights(left_alone), rtol=0, atol=2e-5)


@posix_only
def test_a_full_disk_leaves_the_last_checkpoint(tmp_path, encoder, left_alone, monkeypatch):
    import resource

    limits, step = resource.getrlimit(resource.RLIMIT_FSIZE), loop._Run.step

    def filling_the_disk(self, *arguments):
        if self.done == 2:
            resource.setrlimit(resource.RLIMIT_FSIZE, (50_000, limits[1]))
        step(self, *arguments)

    with monkeypatch.context() as patch:
        patch.setattr(loop, "SECONDS_BETWEEN_CHECKPOINTS", 0)
        patch.setattr(loop, "CHECKPOINT_TIME_SHARE", 1e9)
        patch.setattr(loop._Run, "step", filling_the_disk)
        try:
            with pytest.raises(tcmsd.TcmsdError, match="full"):
                tcmsd.pretrain("example", tmp_path / "out", encoder=encoder, **SHORT)
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert store.read_manifest(tmp_path / "out.checkpoint", "checkpoint")["progress"]["steps"] == 2
    tcmsd.pretrain("example", tmp_path / "out", encoder=encoder, **SHORT)
    torch.testing.assert_close(weights(tmp_path / "out"), weights(left_alone), rtol=0, atol=0)


def test_zy_bert_is_the_papers_recipe_and_takes_a_real_step(tmp_path, monkeypatch, caplog):
    recipe = presets.choose_preset("zy-bert", torch.device("cpu"))
    # Short rows, and one step of the plan for 300,000: the model is the whole one.
    monkeypatch.setattr(presets, "_ZY_BERT", replace(recipe, length=16, scored_rows=1))

    def one_step(model, plan, examples, collate, **_):
        config, last = model.model.config, model.model.bert.encoder.layer[-1].output.dense.weight
        assert (config.num_hidden_layers, config.hidden_size, config.num_attention_heads) == (24, 1024, 16)
        before = last.detach().clone()
        history = loop.fit(model, replace(plan, steps=1), lambda step: examples(step)[:1], collate)
        assert history.losses[0] > 0 and not torch.equal(before, last)
        raise KeyboardInterrupt

    monkeypatch.setattr(run, "fit", one_step)
    with pytest.raises(KeyboardInterrupt):
        tcmsd.pretrain("example", tmp_path / "out", preset="zy-bert")
    assert "Ctrl-C stops it, and the same command resumes" in caplog.text


def test_a_checkpoint_without_its_head_is_warned_of(cli, tmp_path, encoder, left_alone):
    headless = tmp_path / "headless"
    BertModel.from_pretrained(encoder).save_pretrained(headless)
    for path in encoder.glob("tokenizer*"):
        (headless / path.name).write_bytes(path.read_bytes())
    outcome = cli("pretrain", "--corpus", "example", "--encoder", headless, "--max-steps", 1)
    assert outcome.status == 0 and "without its masked-word head" in outcome.err


@pytest.mark.parametrize(
    ("options", "remedy"),
    [
        ("--corpus nowhere --preset tiny", "--corpus example"),
        ("--corpus . --preset tiny", "There is no text"),
        ("--corpus example --encoder nobody/nothing", "cannot be reached"),
        ("--corpus example --preset huge", "adapt, tiny, zy-bert"),
        ("--corpus example --masking span", "word, char"),
        ("--corpus example --preset tiny --dictionary missing.txt", "missing.txt"),
    ],
)
def test_mistakes_name_their_remedy(cli, options, remedy):
    assert remedy in cli("pretrain", *options.split()).error


@pytest.mark.parametrize("preset", ["adapt", "tiny", "tcm-bert"])
def test_no_vocabulary_spells_a_patients_name(tmp_path, encoder, preset):
    """One patient's characters are left out, and those that several share are sorted."""
    records = cases(3)
    for index in range(6):
        name, patient = ("濮琥珀", "one") if index < 3 else ("麒翡邬", f"{index}")
        history = f"口服{name}胶囊{index}粒，{records[index].history}"  # where masking sees no name
        records[index] = replace(records[index], history=history, patient=patient)
    tcmsd.write_records(tmp_path / "ward.jsonl", records)
    start = None if preset == "tiny" else encoder
    result = tcmsd.pretrain(
        tmp_path / "ward.jsonl", tmp_path / "pre", preset=preset, encoder=start, max_steps=1
    )
    tcmsd.train(records, method="classification", encoder=result.out, epochs=1).save(tmp_path / "tuned")
    for folder in ("pre", "tuned"):
        text = "".join(path.read_text(encoding="utf-8") for path in (tmp_path / folder).glob("*.json"))
        assert [character for character in text if character in "濮琥珀麒翡邬"] == sorted("麒翡邬")
    assert not set("濮琥珀") & set(result.corpus.added_tokens)


def test_sorting_the_added_tokens_changes_no_answer(encoder):
    start = load_encoder(encoder, AutoModelForMaskedLM)
    first_tokenizer = deepcopy(start.tokenizer)
    corpus = prepare([bundled("examples") / "raw.jsonl"], start.tokenizer, 64)
    grow_embeddings(start.model, start.tokenizer, len(corpus.training_tokens))
    kept = corpus.summary.added_tokens
    assert kept[:10] != corpus.training_tokens[:10]

    def logits(opened):
        ids = opened.tokenizer.convert_tokens_to_ids(kept[-10:])
        return opened.model(torch.tensor([ids])).logits[0, :, ids].detach()

    with torch.no_grad():
        start.model.get_output_embeddings().bias.normal_()
    torch.testing.assert_close(logits(start), logits(keep_tokens(start, first_tokenizer, kept)))


def test_workers_start_where_every_folder_has_a_chinese_name(tmp_path):
    (folder := tmp_path / "张三 的文件夹").mkdir()
    program = """
from transformers import BertTokenizer
from tcmsd.pretraining import corpus
corpus.cpu_count, corpus._CHARACTERS_PER_WORKER, corpus._JOB_CHARACTERS = lambda: 2, 1, 5000
print(corpus.prepare(["example"], BertTokenizer(), 64).summary.tokens)
"""
    names = ("JOBLIB_TEMP_FOLDER", "TMPDIR", "TEMP", "HOME", "USERPROFILE", "TCMSD_CACHE")
    done = subprocess.run(
        [sys.executable, "-c", program],
        cwd=folder,
        env=os.environ | dict.fromkeys(names, str(folder)),
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0 and not done.stderr, done.stderr
    assert int(done.stdout) == prepare(["example"], BertTokenizer(), 64).summary.tokens
