from pathlib import Path

import pytest

from tcmsd.knowledge.lexicon_files import load_lexicon
from tcmsd.text.findings import Extractor


@pytest.fixture(scope="session")
def extractor():
    folder = Path(__file__).parents[2] / "knowledge"
    files = {path.name: path.read_text(encoding="utf-8") for path in folder.glob("*.yaml")}
    return Extractor(load_lexicon(files))
