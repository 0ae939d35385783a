"""Every message of the product. `python -m tests.messages` brings the Chinese catalogue up to date."""

import inspect
from pathlib import Path

import typer
from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

from tcmsd import language
from tcmsd.catalogue import RESOURCES
from tcmsd.checking.results import KINDS
from tcmsd.cli.main import build_app
from tcmsd.datasets.dataset import PARTS
from tcmsd.knowledge.base import installed_knowledge
from tcmsd.labels.rule_files import yaml_rules
from tcmsd.labels.rules import OUTCOMES
from tcmsd.metrics import METRICS
from tcmsd.records.record import INPUT_FIELDS
from tcmsd.reproduction import diaformer_tables, tcm_sd_tables

PACKAGE = Path(language.__file__).parent
# Keys and values of JSON, which go through `tr` where a person is shown them.
SHOWN_KEYS = (
    *KINDS,
    *OUTCOMES,
    *PARTS,
    *METRICS,
    *diaformer_tables.HEADER,
    *tcm_sd_tables.HEADER,
    *INPUT_FIELDS,
    *("syndrome", "records", "uncertain", "emergencies", "without_findings"),
    *("disease_code", "syndrome_code", "sex", "age"),
    *("folds", "band", "calibration_error", "labels", "precision", "recall", "f1"),
)


OS_REASONS = (
    *("No such file or directory", "Not a directory", "Is a directory", "File exists", "File name too long"),
    *("Directory not empty", "Invalid argument", "Input/output error", "Permission denied"),
    *("Operation not permitted", "Read-only file system", "No space left on device"),
    *("Too many levels of symbolic links", "Address already in use", "Cannot assign requested address"),
)


def commands(command=None, path=()):
    """Each command, with the words that name it."""
    command = command or typer.main.get_command(build_app())
    yield path, command
    for name, inner in getattr(command, "commands", {}).items():
        yield from commands(inner, (*path, name))


def messages():
    """Each message, with a file that holds it."""
    found = extract_from_dir(
        PACKAGE,
        [("**.py", "python"), ("templates/*", "jinja2")],
        {"templates/*": {"trimmed": "true", "silent": "false", "extensions": "jinja2.ext.do"}},
        dict.fromkeys(
            (
                "tr",
                "TcmsdError",
                "inform",
                "warn",
                "BadCase",
                "failure",
                "tracked",
                "mistake",
                "check_known",
                "marked",
                "_",
                "gettext",
            )
        ),
    )
    for file, _, message, _, _ in found:
        yield message, Path(file).as_posix()
    for path, command in commands():
        helps = [parameter.help for parameter in command.get_params(typer.Context(command))]
        for text in filter(None, [inspect.cleandoc(command.help), command.epilog, *helps]):
            yield text, f"cli/{path[0] if path else 'main'}.py"
    for rule in yaml_rules(installed_knowledge().label_rules):
        if rule.reason:
            yield rule.reason, "knowledge/rules.yaml"
    for resource in RESOURCES.values():
        words = (resource.description, resource.licence, resource.credit)
        yield from ((text, "catalogue.toml") for text in words if " " in text)
    yield from ((reason, "errors.py") for reason in OS_REASONS)
    for key in SHOWN_KEYS:
        yield key, "language.py"


def update(translations):
    catalogue = Catalog("zh")
    for message, file in messages():
        if message not in catalogue:
            catalogue.add(message, translations.get(message, ""), [(file, None)]).flags.clear()
    with language.CATALOGUE.open("wb") as file:
        file.write(b'msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\n"\n\n')
        write_po(file, catalogue, width=0, omit_header=True)


if __name__ == "__main__":
    update(language.chinese())
