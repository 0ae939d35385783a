import numpy as np
import torch

from tcmsd.models import methods
from tcmsd.models.neural.base import seeded
from tcmsd.models.neural.matcher import Matcher, casebook_notes, narrowed
from tcmsd.text.folding import fold
from tests.neural_cases import encoder_in


def test_matching_is_learned_with_no_labelled_record(tmp_path_factory):
    reader = methods.new_model("mrc", None, 0)
    reader.open_encoder(encoder_in(tmp_path_factory))
    notes, pictures = zip(*casebook_notes(reader.knowledge)[::50], strict=True)

    def accuracy(lessons):
        with seeded(0):
            embeddings = narrowed(torch.randn(len(reader.tokenizer), 32))
            matcher = Matcher(embeddings, reader.knowledge, reader.tokenizer)
        matcher.teach(lessons, seed=0)
        return np.mean(np.equal([one.argmax() for one in matcher.posteriors(map(fold, notes))], pictures))

    assert accuracy(40) > accuracy(1) + 0.15
