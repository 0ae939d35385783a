import pytest

from tcmsd.knowledge.base import load_knowledge
from tcmsd.text.findings import Extractor


@pytest.fixture(scope="session")
def extractor():
    return Extractor(load_knowledge().lexicon)
