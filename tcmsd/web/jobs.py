"""The commands that an upload can run, each from records to a file in memory."""

import zipfile
from typing import Any

from tcmsd import resources
from tcmsd.answers.export import write_predictions
from tcmsd.checking.check import check_each
from tcmsd.checking.report import write_results
from tcmsd.errors import TcmsdError
from tcmsd.labels.code_tables import TABLES_MISSING
from tcmsd.labels.normalize import Normalizer
from tcmsd.labels.normalize_files import write_table
from tcmsd.labels.rule_sets import load_rules
from tcmsd.language import tr
from tcmsd.models.base import SyndromeModel
from tcmsd.models.methods import load
from tcmsd.notices import tracked, warn
from tcmsd.records.reader import requiring
from tcmsd.records.record import Record
from tcmsd.studies.extraction_files import ExtractionRun
from tcmsd.tables.targets import InMemory

Task = dict[str, Any]
Counts = dict[str, Any]  # what the command prints

_DEPARTMENTS_SHOWN = 10


def _predict(records: list[Record], task: Task, table: InMemory) -> Counts:
    model = _model(task).with_options(task["candidates"], task["disease"], task["fields"])
    return write_predictions(model, requiring(records, "text"), table, task["top_k"])


def _normalize(records: list[Record], task: Task, table: InMemory) -> Counts:
    normalizer = Normalizer(load_rules("builtin", None, task["keep_broad"]))
    write_table(map(normalizer.row, tracked("Normalizing", requiring(records, "syndrome"))), table)
    normalizer.log_notices()
    return normalizer.counts()


def _extract(records: list[Record], task: Task, table: InMemory) -> Counts:
    run = ExtractionRun(requiring(records, "text"))
    run.write(table)
    return run.counts


def _check(records: list[Record], task: Task, table: InMemory) -> Counts:
    # The server downloads nothing and writes no file.
    if not resources.is_present("gbt-codes"):
        warn(TABLES_MISSING)
    rates = write_results(check_each(records, _model(task), source=tr("The file"), download=False), table)
    return rates.of() | {"departments": rates.by("department")[:_DEPARTMENTS_SHOWN]}


def _study(records: list[Record], task: Task, archive: InMemory) -> Counts:
    from tcmsd.studies.outputs import contents  # the other jobs start faster without scipy.stats
    from tcmsd.studies.sample import parse_conditions
    from tcmsd.studies.study import Study

    where = parse_conditions(task["where"])
    study = Study(records, task["by"], where, task["min_share"], task["every_visit"], seed=0)
    with zipfile.ZipFile(archive.stream, "w", zipfile.ZIP_DEFLATED) as files:
        for name, content in contents(study).items():
            files.writestr(name, content)
    return {"analysed": len(study.visits), "patients": study.sample.patients}


def _model(task: Task) -> SyndromeModel:
    model = load(task["folder"], method=task["method"])
    if task["folder"] and model.saved_checksum != task["checksum"]:
        raise TcmsdError("The model's folder has changed since the server started; restart tcmsd serve.")
    return model


JOBS = {"predict": _predict, "normalize": _normalize, "extract": _extract, "check": _check, "study": _study}
