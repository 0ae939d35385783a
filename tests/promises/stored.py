"""What users store, made small from the example: `python -m tests.promises.stored` writes the archive.

Run it once for each new format version. An archive that has been released is never written again.
"""

import contextlib
import json
import os
import signal
import tarfile
import tempfile
from pathlib import Path
from unittest import mock

import tcmsd
from tcmsd import store
from tcmsd.cli.main import main
from tcmsd.datasets.dataset import load_dataset
from tcmsd.files import bundled, write_json, write_text
from tcmsd.inquiry import methods as inquirers
from tcmsd.inquiry.interview import Interview
from tcmsd.models import methods
from tcmsd.training import loop
from tests.tiny import tiny_encoder

TEXTS = ["咳嗽，痰黄，发热，无恶寒，舌红苔黄腻，脉滑数", "头晕耳鸣，腰膝酸软，乏力，舌暗，脉细涩"]
REAL_RECORDS = ("cases/admissions-dev.jsonl", "samples/textbook.jsonl")
RULES = "name,result,disease,reason\n肝肾不足,肝肾亏虚证,,ours\n脾虚证,脾气虚证,崩漏病,\n"
RULES += "湿热证,keep,,\n少阳证,prune,,\n"
RULED = [("肝腎不足型", ""), ("脾虚证", "崩漏病"), ("湿热证", ""), ("少阳证", "")]
SMALL_MODEL = {"encoder": "encoder", "epochs": 1, "max_length": 128}
SMALL_INQUIRER = {"width": 8, "heads": 2, "head_width": 4, "feed_forward": 8, "epochs": 1}
SMALL_INQUIRER |= {"hidden": 4, "steps": 32}
# Each is stopped part of the way, and finished by the test.
UNFINISHED = {
    "adapted": "pretrain --corpus data/train.jsonl --encoder encoder --max-steps 4 --out runs/adapted",
    "tuned": "finetune --task classification --encoder encoder --epochs 2 --out runs/tuned",
}


def model_answers(folder):
    return [
        {ranked.syndrome: ranked.probability for ranked in prediction.predictions}
        for prediction in tcmsd.load(folder).predict(TEXTS, top_k=3)
    ]


def right_answers(folder, records, top_k):
    pairs = zip(records, tcmsd.load(folder).predict(records, top_k=top_k), strict=True)
    return sum(record.syndrome in [one.syndrome for one in found.predictions] for record, found in pairs)


def accuracies():
    """What right.json holds of each format: its models' right answers, counted by its own release."""
    own = list(tcmsd.read_records("data/normalized.jsonl"))
    real = [one for name in REAL_RECORDS for one in tcmsd.read_records(Path(os.environ["TCMSD_DATA"], name))]
    return {
        "own": {path.name: right_answers(path, own, 1) for path in sorted(Path("models").iterdir())},
        "real": {name: right_answers(f"models/{name}", real, 5) for name in ("knowledge", "hybrid")},
    }


def inquirer_answers(folder):
    inquirer = tcmsd.load_inquirer(folder)
    interview = Interview(inquirer, {inquirer.symptoms[0]: tcmsd.Answer.YES})
    question = interview.question()
    return {"question": question and question[0], "leading": dict(interview.leading(3))}


def ruled_labels(rules):
    records = [tcmsd.Record(syndrome=name, disease=disease) for name, disease in RULED]
    return [record.syndrome for record in tcmsd.normalize(records, rules).records]


def part_ids(folder):
    dataset = load_dataset(folder)
    return [[record.id for record in part] for part in (dataset.train, dataset.dev, dataset.test)]


def _command(line):
    with contextlib.suppress(SystemExit):
        main(line.split())


def _stop_after_two_steps(line):
    step = loop._Run.step

    def stopping(self, *arguments):
        step(self, *arguments)
        if self.done == 2:
            signal.raise_signal(signal.SIGINT)

    with mock.patch.object(loop._Run, "step", stopping):
        _command(line)


def _make():
    write_text("data/knowledge/findings.yaml", "wordings:\n  头晕: 脑壳打旋\n")
    write_text("data/knowledge/syndromes.yaml", "本院自拟证: {main: 耳聋 便血 脱发, commonness: rare}\n")
    example = tcmsd.normalize(tcmsd.read_records(bundled("examples") / "raw.jsonl")).records
    labels = sorted({record.syndrome for record in tcmsd.split(example).train})[:3]
    chosen = [record for label in labels for record in [r for r in example if r.syndrome == label][:12]]
    tcmsd.write_records("raw.jsonl", chosen)
    _command("normalize raw.jsonl")
    _command("split")
    Path("rules.csv").write_text(RULES, encoding="utf-8-sig")
    text = "".join([*TEXTS, *labels, *(text for record in chosen for text in record.texts().values())])
    tiny_encoder(Path("encoder"), text, layers=1, width=8, positions=128)

    dataset = load_dataset("data")
    for method in methods.METHODS:
        takes = methods.METHODS.find(method).default_settings
        small = {name: value for name, value in SMALL_MODEL.items() if name in takes}
        model = tcmsd.train(dataset.train, method=method, dev=dataset.dev, **small)
        if method == "mrc":
            model.weight = 0.5  # or the reader's own weights would have no part in the answers
        model.save(f"models/{method}")
    for method in inquirers.METHODS:
        takes = inquirers.METHODS.find(method).default_settings
        small = {name: value for name, value in SMALL_INQUIRER.items() if name in takes}
        tcmsd.diagnose("data", method=method, out=f"inquirers/{method}", **small)
    tcmsd.pretrain("data/train.jsonl", "runs/pretrained", encoder="encoder", max_steps=1)
    for line in UNFINISHED.values():
        _stop_after_two_steps(line)
    return {
        "models": {name: model_answers(f"models/{name}") for name in methods.METHODS},
        "inquirers": {name: inquirer_answers(f"inquirers/{name}") for name in inquirers.METHODS},
        "rules": ruled_labels("rules.csv"),
        "split": part_ids("data"),
        "unfinished": UNFINISHED,
    }


def _anonymous(member):
    return member.replace(mtime=0, uid=0, gid=0, uname="", gname="", deep=False)


if __name__ == "__main__":
    os.environ |= {"ACCELERATE_USE_CPU": "1", "ACCELERATE_MIXED_PRECISION": "no", "CUDA_VISIBLE_DEVICES": ""}
    name = Path(__file__).resolve().with_name(f"format-{store.FORMAT_VERSION}")
    with tempfile.TemporaryDirectory() as scratch, contextlib.chdir(scratch):
        answers, right = _make(), name.with_name("right.json")
        write_json(right, json.loads(right.read_bytes()) | {str(store.FORMAT_VERSION): accuracies()})
        with tarfile.open(name.with_suffix(".tar.xz"), "x:xz", preset=9) as archive:
            archive.add(".", filter=_anonymous)
    write_json(name.with_suffix(".json"), answers)
