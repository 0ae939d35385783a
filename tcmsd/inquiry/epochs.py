"""How an inquirer with a network chooses its epoch."""

import copy
import itertools
import math
from collections.abc import Sequence
from typing import Any

from tcmsd.inquiry.cases.case import Case, validation_splits
from tcmsd.inquiry.patients import Patients
from tcmsd.notices import inform, tracked


def train_to_best_epoch(inquirer: Any, cases: Sequence[Case], dev: Sequence[Case], many_cases: int) -> None:
    """Train the inquirer, and keep the epoch with the least `validation_loss`.

    With under `many_cases`, it is then trained again for that long, with the validation cases too.
    """
    training, held_out = validation_splits(cases, dev, inquirer.seed)[0]
    validation, settings = Patients(held_out, inquirer), inquirer.settings
    best_loss, best, weights = math.inf, 0, {}
    for epoch in tracked("Training", inquirer.epochs(training), settings["epochs"]):
        if (loss := inquirer.validation_loss(validation)) <= best_loss or epoch == 1:
            best_loss, best, weights = loss, epoch, copy.deepcopy(inquirer.network.state_dict())
        elif epoch - best >= settings.get("patience", math.inf):
            break
    inform("Chose epoch {best} on {held_out:,} validation cases.", best=best, held_out=len(held_out))
    inquirer.data["chosen"] = {"epoch": best}
    if len(training) < len(cases) < many_cases:
        again = itertools.islice(inquirer.epochs(cases), best)
        list(tracked("Training again with the validation cases", again, best))
    else:
        inquirer.network.load_state_dict(weights)
