"""python -m fitting [wordings] [triage] [cases]: fit these weights again, in this order."""

import importlib
import sys

import torch

from tcmsd.knowledge.base import load_knowledge

for kind in sys.argv[1:] or ("wordings", "triage", "cases"):
    torch.manual_seed(0)
    importlib.import_module(f"fitting.{kind}").fit(load_knowledge())
