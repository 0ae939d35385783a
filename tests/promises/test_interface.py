"""What the user docs show keeps working: nothing in interface.txt may go missing."""

import inspect
from pathlib import Path

import pytest
import typer

import tcmsd
from tcmsd.cli.main import build_app
from tcmsd.files import write_json
from tcmsd.web.app import create_app
from tests.inquiry.clinic import as_json, make_cases
from tests.neural_cases import cases, write_cases
from tests.studies.ward import ward
from tests.tiny import tiny_encoder

PROMISED = set(Path(__file__).with_name("interface.txt").read_text(encoding="utf-8").splitlines())
TEXT = "咳嗽气喘，痰黄稠量多，发热口渴，舌红苔黄腻，脉滑数，尿频，尿痛"
MEMBERS = {
    "SyndromeModel": "predict probabilities save fit scores explain save_weights load_weights",
    "Inquirer": "save fit diagnose ask explain save_weights load_weights",
    "Consultation": "answer correct edit entries undo question record summary transcript",
    "Record": "texts",
    "Answer": "YES NO UNLISTED UNKNOWN",
}
# Their keys are data, such as labels, and not names of ours.
TABLES = ("labels", "findings", "columns", "probabilities")


def check(kind, found):
    gone = {line for line in PROMISED if line.startswith(kind + " ")} - {f"{kind} {one}" for one in found}
    assert not gone, "Gone:\n" + "\n".join(sorted(gone))


def parameters(name, thing):
    yield name
    if inspect.isfunction(thing) or name in ("Record", "ReadOptions", "Consultation"):
        own = [value for value in inspect.signature(thing).parameters.values() if value.name != "self"]
        for place, value in enumerate(own):
            position = f" at {place}" if value.kind == value.POSITIONAL_OR_KEYWORD else ""
            required = value.default is value.empty and value.kind != value.VAR_KEYWORD
            yield f"{name}({value.name}{position}{', required' * required})"


def flags(name, command):
    for parameter in command.params:
        yield from (f"{name} {flag}".strip() for flag in parameter.opts + parameter.secondary_opts)
    for part, inner in getattr(command, "commands", {}).items():
        yield from flags(f"{name} {part}", inner)


def keys(path, content):
    if isinstance(content, list):
        for item in content:
            yield from keys(path, item)
    elif isinstance(content, dict):
        for key, value in content.items():
            yield f"{path}.{key}"
            if key not in TABLES or isinstance(value, list):
                yield from keys(f"{path}.{key}", value)


def test_python():
    found = [line for name in tcmsd.__all__ for line in parameters(name, getattr(tcmsd, name))]
    for owner, members in MEMBERS.items():
        for member in members.split():
            found += parameters(f"{owner}.{member}", getattr(getattr(tcmsd, owner), member))
    check("python", found)


def test_what_results_hold(tmp_path):
    """Their classes are not exported, so each line names the call that gives one."""
    records = cases(5)
    write_json(tmp_path / "cases.json", as_json(make_cases(20)))
    model = tcmsd.train(records, method="dt")
    encoder = tiny_encoder(tmp_path / "encoder", TEXT, layers=1, width=8)
    results = {
        "normalize": tcmsd.normalize(records),
        "check": tcmsd.check(records)[0],
        "split": tcmsd.split(records, min_count=1),
        "audit": tcmsd.audit(records),
        "train": model,
        "predict": model.predict(TEXT)[0],
        "evaluate": tcmsd.evaluate(model, records),
        "extract": tcmsd.extract(TEXT)[0],
        "study": tcmsd.study(records),
        "search": tcmsd.search(TEXT)[0],
        "pretrain": tcmsd.pretrain("example", tmp_path / "pretrained", encoder=encoder, max_steps=1),
        "diagnose": tcmsd.diagnose(tmp_path / "cases.json", method="svm"),
        "reproduce": tcmsd.reproduce("diaformer-3", data=tmp_path / "cases.json", rows="svm", out=tmp_path),
    }
    promised = [line.split()[1].split(".") for line in PROMISED if line.startswith("result ")]
    assert {call for call, _ in promised} == results.keys()
    assert [(call, member) for call, member in promised if not hasattr(results[call], member)] == []


def test_flags():
    check("flag", flags("", typer.main.get_command(build_app())))


def test_routes():
    described = create_app().openapi()
    found = [f"{verb.upper()} {path}" for path, verbs in described["paths"].items() for verb in verbs]
    for path, verbs in described["paths"].items():
        found += [f"{path} {one['name']}" for verb in verbs.values() for one in verb.get("parameters", ())]
    for name, schema in described["components"]["schemas"].items():
        found += [f"{name}.{key}" for key in schema.get("properties", ())]
    check("route", found)


@pytest.mark.parametrize(
    "line",
    [
        f"predict {TEXT}",
        f"consult {TEXT}",
        f"search {TEXT}",
        f"extract {TEXT}",
        "check ward.jsonl --out checked.jsonl",
        "normalize ward.jsonl",
        "split ward.jsonl --min-count 1",
        "audit ward.jsonl",
        "study study.jsonl",
        "train --data ward.jsonl",
        "evaluate --data ward.jsonl --against knowledge",
        "pretrain --corpus example --encoder encoder --max-steps 1",
        "finetune --task mrc --data ward.jsonl --encoder encoder --epochs 1",
        "finetune --preset paper --task mrc --data ward.jsonl --encoder encoder --epochs 1",
        "diagnose --dataset cases.json --method planner --seeds 2",
        "reproduce diaformer-3 --data cases.json --rows planner --seeds 1",
        "data list",
    ],
    ids=lambda line: line.split()[0],
)
def test_json_keys(cli, tmp_path, line):
    command = line.split()[0] + "-paper" * ("--preset paper" in line)
    write_cases(tmp_path / "ward.jsonl", cases(5))
    write_json(tmp_path / "cases.json", as_json(make_cases(20)))
    tcmsd.write_records(tmp_path / "study.jsonl", ward(200))
    if "--encoder" in line:
        tiny_encoder(tmp_path / "encoder", TEXT, layers=1, width=8)
    check(f"json {command}", keys("", cli(*line.split(), "--json", stdin="").json))
