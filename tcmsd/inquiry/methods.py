"""The kinds of inquirer, and how any of them is trained and opened."""

from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import Any

from tcmsd import store
from tcmsd.errors import TcmsdError
from tcmsd.files import PathLike
from tcmsd.inquiry.base import Inquirer
from tcmsd.inquiry.cases import Case, fingerprint, symptoms_of
from tcmsd.inquiry.dialogues import Answer, Dialogues
from tcmsd.notices import log
from tcmsd.plugins import import_class

# The module and class of each, imported on use: the first three need torch.
METHODS = {
    "diaformer": ("diaformer", "Diaformer"),
    "gpt2": ("diaformer", "Gpt2"),
    "unilm": ("diaformer", "UniLm"),
    "planner": ("planner", "Planner"),
    "random": ("planner", "RandomQuestions"),
    "svm": ("svm", "Svm"),
}

Method = str | type[Inquirer]


def method_class(method: Method) -> type[Inquirer]:
    if isinstance(method, type):
        return method
    if ":" in method:
        return import_class(method, Inquirer)
    if method not in METHODS:
        raise TcmsdError(f"There is no method {method!r}; choose {', '.join(METHODS)} or MODULE:CLASS.")
    module, name = METHODS[method]
    return getattr(import_module(f"tcmsd.inquiry.{module}"), name)


def train_inquirer(
    cases: Sequence[Case],
    *,
    method: Method = "diaformer",
    dev: Sequence[Case] = (),
    seed: int = 0,
    generated: bool = False,
    **settings: Any,
) -> Inquirer:
    """It knows the symptoms and diagnoses of `cases`, and no others. A setting of None takes its default."""
    kind = method_class(method)
    chosen = {name: value for name, value in settings.items() if value is not None}
    if unknown := sorted(chosen.keys() - kind.default_settings.keys() - {"unlisted"}):
        raise TcmsdError(f"The method {method} has no setting {unknown[0]!r}; leave it out.")
    symptoms, diagnoses = symptoms_of(cases), sorted({case.diagnosis for case in cases})
    if len(diagnoses) < 2 or not symptoms:
        raise TcmsdError(
            f"Training needs symptoms and two diagnoses or more, and these {len(cases):,} cases have "
            f"{len(symptoms):,} and {len(diagnoses)}; add cases."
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
        saved = manifest["method"]
        if method is None and saved not in METHODS:
            raise TcmsdError(
                f"{folder} needs code from outside tcmsd, which is never imported on a folder's word; "
                f"if you trust it, add --method {saved}."
            )
        kind = method_class(method or saved)
        inquirer = kind(manifest["symptoms"], manifest["labels"], manifest["seed"], manifest["settings"])
        if saved in METHODS and inquirer.name != saved:
            raise TcmsdError(f"{folder} holds a {saved} model, not {method}; leave out --method.")
        inquirer.data = dict(manifest["data"])
        inquirer.load_weights(Path(folder))
        inquirer.diagnose(Dialogues.opening([{}], inquirer.symptoms)).reshape(len(inquirer.diagnoses))
    except (KeyError, TypeError, ValueError, RuntimeError) as error:
        raise store.damaged(folder, f"{store.MANIFEST} does not fit the weights") from error
    if inquirer.data.get("generated"):
        log.warning(f"{folder} was trained on generated cases, so its answers mean nothing.")
    return inquirer
