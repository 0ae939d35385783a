"""`diagnose`: train an inquirer, or take a saved one, and let it question simulated patients."""

from collections.abc import Sequence
from contextlib import nullcontext
from typing import Any

from tcmsd import store
from tcmsd.errors import TcmsdError
from tcmsd.files import PathLike, check_creatable, exclusive, refuse_overwriting
from tcmsd.inquiry.base import MAX_TURNS, Inquirer
from tcmsd.inquiry.cases.case import FOLDS, Case, CaseSet, Split, fingerprint, folds, symptoms_of
from tcmsd.inquiry.cases.sources import input_files, load_cases
from tcmsd.inquiry.methods import METHODS, Method, train_inquirer
from tcmsd.inquiry.report import InquiryReport, Runs
from tcmsd.inquiry.scoring import Trial, pool, reference_accuracies
from tcmsd.notices import inform, warn
from tcmsd.records import headers
from tcmsd.records.writer import write_rows
from tcmsd.tables.options import DEFAULT_OPTIONS, ReadOptions
from tcmsd.tables.targets import check_suffix


def papers_min_probability(dataset: str) -> float:
    """Diaformer's ρ_p. The paper's value for the synthetic set serves for any other."""
    return {"muzhi": 0.009, "dxy": 0.012}.get(dataset, 0.01)


def diagnose(
    dataset: PathLike,
    *,
    method: Method = "diaformer",
    model: Inquirer | None = None,
    max_turns: int = MAX_TURNS,
    seed: int = 0,
    seeds: int = 1,
    out: PathLike | None = None,
    dialogues: PathLike | None = None,
    options: ReadOptions = DEFAULT_OPTIONS,
    **settings: Any,
) -> InquiryReport:
    """Score `method`, or a trained `model`, on a data set's test cases; or on five folds, if it has none.

    `out` gets the first seed's inquirer, and `dialogues` its dialogues. `settings` are the method's own,
    such as `unlisted` and `preset`.
    """
    if max_turns < 0 or seeds < 1:
        raise TcmsdError("--max-turns must be 0 or more, and --seeds 1 or more; correct them.")
    if model:
        refuse_training(seeds=seeds if seeds > 1 else None, **settings)
    if out:
        store.check_writable(out)
    if dialogues:
        _check_dialogues(dialogues, dataset)
    with exclusive(out) if out else nullcontext():
        if not model:
            METHODS.find(method)  # a wrong name is refused before the data is read
        cases = load_cases(dataset, options)
        part, splits = scored_splits(cases, seed, model)

        if model:
            trials = [[Trial.hold(model, test, max_turns) for _, test in splits]]
        else:
            runs = range(seed, seed + seeds)
            trials = [train_and_try(cases, splits, method, run, max_turns, **settings) for run in runs]
        _notice_unseen(trials[0])

        inquirer = trials[0][0].inquirer
        if part == "folds":
            inform("Training on all the cases, for the model that is kept.")
            inquirer = train_on(cases, cases.train, method, seed, **settings)
        if out:
            inquirer.save(out)
            inform("Saved the model in {out}.", out=out)
    if dialogues:
        rows = (row for trial in trials[0] for row in trial.rows())
        write_rows(dialogues, rows, headers.heading(headers.DIALOGUES))
    scores, references = Runs(list(map(pool, trials))), reference_accuracies(splits)
    return InquiryReport(cases.name, part, cases.generated, max_turns, scores, references, inquirer)


def _check_dialogues(path: PathLike, dataset: PathLike) -> None:
    check_suffix(path)
    check_creatable(path)
    store.refuse_model_file(path)
    for source in input_files(dataset):
        refuse_overwriting(source, path)


def refuse_training(**settings: Any) -> None:
    if given := [name for name, value in settings.items() if value is not None]:
        raise TcmsdError(
            "A saved model is already trained, so {given!r} cannot be set; leave it out.", given=given[0]
        )


def train_on(
    cases: CaseSet, training: Sequence[Case], method: Method, seed: int, **settings: Any
) -> Inquirer:
    """Train on these cases of a data set, with its validation part, and its ρ_p under the paper's preset."""
    if settings.get("preset") == "paper" and "min_probability" in METHODS.find(method).default_settings:
        settings = {"min_probability": papers_min_probability(cases.name)} | settings
    dev = cases.dev if cases.test else []  # with no test part, dev is what gets scored
    return train_inquirer(training, method=method, dev=dev, seed=seed, generated=cases.generated, **settings)


def train_and_try(
    cases: CaseSet, splits: Sequence[Split], method: Method, seed: int, max_turns: int, **settings: Any
) -> list[Trial]:
    """For each split, train an inquirer on its first part and let it question the second."""
    trials = []
    for fold, (training, test) in enumerate(splits, 1):
        if len(splits) > 1:
            inform("Seed {seed}, fold {fold} of {folds}.", seed=seed, fold=fold, folds=len(splits))
        else:
            inform("Seed {seed}.", seed=seed)
        trials.append(Trial.hold(train_on(cases, training, method, seed, **settings), test, max_turns))
    return trials


def train_and_save(
    dataset: PathLike, out: PathLike, method: Method, seed: int, options: ReadOptions, **settings: Any
) -> Inquirer:
    """Train and save an inquirer without scoring it, for an interview with a person."""
    store.check_writable(out)
    with exclusive(out):
        cases = load_cases(dataset, options)
        inquirer = train_on(cases, cases.train, method, seed, **settings)
        inquirer.save(out)
    inform("Saved the model in {out}.", out=out)
    return inquirer


def scored_splits(cases: CaseSet, seed: int, model: Inquirer | None = None) -> tuple[str, list[Split]]:
    """The name of the part that gets scored, and its pairs of training and test cases."""
    if cases.test or cases.dev:
        return "test" if cases.test else "dev", [(cases.train, cases.test or cases.dev)]
    if model:
        if model.data.get("fingerprint") == fingerprint(cases.train):
            warn("The model was trained on these very cases, so its scores are too high.")
        return "all", [([], cases.train)]
    splits = folds(cases.train, FOLDS, seed)
    if len(splits) < FOLDS:
        raise TcmsdError(
            "{name} has under {folds} unrelated cases, too few for {folds} folds; add cases.",
            name=cases.name,
            folds=FOLDS,
        )
    return "folds", splits


def _notice_unseen(trials: Sequence[Trial]) -> None:
    symptoms, diagnoses = set(), 0
    for trial in trials:
        symptoms |= set(symptoms_of(trial.cases)) - set(trial.inquirer.symptoms)
        diagnoses += sum(case.diagnosis not in trial.inquirer.diagnoses for case in trial.cases)
    if symptoms:
        warn(
            "Symptoms that training never saw, such as {example}, count against recall: {count:,}.",
            example=min(symptoms),
            count=len(symptoms),
        )
    if diagnoses:
        warn("Cases whose diagnosis training never saw count as wrong: {diagnoses:,}.", diagnoses=diagnoses)
