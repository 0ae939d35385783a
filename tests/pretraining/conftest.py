import pytest

from tcmsd.files import bundled
from tests.tiny import tiny_encoder


@pytest.fixture(scope="session")
def corpus_text():
    return "".join(path.read_text(encoding="utf-8") for path in sorted(bundled("corpus").glob("0*.md")))


@pytest.fixture(scope="session")
def encoder(tmp_path_factory, corpus_text):
    """It lacks 脾, which the corpus must add. Without dropout, several processes can equal one."""
    folder = tmp_path_factory.mktemp("pretraining-encoder")
    return tiny_encoder(folder, corpus_text.replace("脾", ""), width=16, positions=64, dropout=0)
