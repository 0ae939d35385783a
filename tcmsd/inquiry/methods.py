"""The kinds of inquirer, and how any of them is trained and opened."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from tcmsd import store
from tcmsd.errors import TcmsdError
from tcmsd.files import PathLike
from tcmsd.inquiry.base import Inquirer
from tcmsd.inquiry.cases.case import Case, fingerprint, symptoms_of
from tcmsd.inquiry.dialogues import Answer, Dialogues
from tcmsd.language import tr
from tcmsd.notices import warn
from tcmsd.registry import Registry, chosen_settings

METHODS = Registry[Inquirer](
    Inquirer,
    {
        "diaformer": "tcmsd.inquiry.diaformer.model:Diaformer",
        "gpt2": "tcmsd.inquiry.diaformer.model:Gpt2",
        "unilm": "tcmsd.inquiry.diaformer.model:UniLm",
        "planner": "tcmsd.inquiry.planner:Planner",
        "random": "tcmsd.inquiry.planner:RandomQuestions",
        "svm": "tcmsd.inquiry.baselines.svm:Svm",
        "flat-dqn": "tcmsd.inquiry.baselines.flat_dqn:FlatDqn",
        "hrl": "tcmsd.inquiry.baselines.hrl:Hrl",
        "kr-ds": "tcmsd.inquiry.baselines.kr_ds:KrDs",
        "gamp": "tcmsd.inquiry.baselines.gamp:Gamp",
        "ppo": "tcmsd.inquiry.baselines.ppo:Ppo",
    },
)

Method = str | type[Inquirer]


def train_inquirer(
    cases: Sequence[Case],
    *,
    method: Method = "diaformer",
    dev: Sequence[Case] = (),
    seed: int = 0,
    generated: bool = False,
    **settings: Any,
) -> Inquirer:
    """Train an inquirer on the symptoms and diagnoses of `cases`. A setting of None takes its default."""
    kind = METHODS.find(method)
    chosen = chosen_settings(kind, settings, shared=["unlisted"])
    symptoms, diagnoses = symptoms_of(cases), sorted({case.diagnosis for case in cases})
    if len(diagnoses) < 2 or not symptoms:
        raise TcmsdError(
            "Training needs symptoms and two diagnoses or more, and these {cases:,} cases "
            "have {symptoms:,} and {diagnoses}; add cases.",
            cases=len(cases),
            symptoms=len(symptoms),
            diagnoses=len(diagnoses),
        )
    inquirer = kind(symptoms, diagnoses, seed, chosen)
    denials = any(Answer.NO in (*case.explicit.values(), *case.implicit.values()) for case in cases)
    inquirer.data = {
        "cases": len(cases),
        "fingerprint": fingerprint(cases),
        "generated": generated,
        "denials": denials,
    }
    inquirer.fit(cases, dev)
    return inquirer


def load_inquirer(folder: PathLike, *, method: Method | None = None) -> Inquirer:
    """Open what `tcmsd diagnose` saved. An inquirer of your own class needs that class as `method`."""
    manifest = store.read_manifest(folder, "inquirer")
    try:
        kind = METHODS.find_saved(folder, manifest["method"], method)
        inquirer = kind(manifest["symptoms"], manifest["labels"], manifest["seed"], manifest["settings"])
        inquirer.data = dict(manifest["data"])
        inquirer.load_weights(Path(folder))
        inquirer.diagnose(Dialogues.opening([{}], inquirer.symptoms)).reshape(len(inquirer.diagnoses))
    except (KeyError, TypeError, ValueError, RuntimeError) as error:
        raise store.damaged(folder, tr("tcmsd.json does not fit the weights")) from error
    if inquirer.data.get("generated"):
        warn("{folder} was trained on generated cases, so its answers mean nothing.", folder=folder)
    return inquirer
