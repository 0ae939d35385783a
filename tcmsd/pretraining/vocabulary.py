"""What the corpus adds: rare characters for the tokenizer, and TCM terms for the word boundaries."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from tokenizers import Tokenizer
from tokenizers.models import WordPiece

from tcmsd.errors import TcmsdError
from tcmsd.files import PathLike, read_text
from tcmsd.knowledge.base import load_knowledge
from tcmsd.training.encoders import Encoder

FREQUENT = 3  # an unknown character is added if the training text has it this often
_LONGEST_TERM = 20


def missing_tokens(tokenizer: Any, counts: Counter[str]) -> list[str]:
    """Tokens for the frequent characters that the tokenizer cannot spell, the commonest first."""
    backend: Tokenizer = tokenizer.backend_tokenizer
    known = backend.get_vocab()
    missing = []
    for character, count in counts.most_common():
        if count < FREQUENT or tokenizer.unk_token_id not in backend.encode(character * 2).ids:
            continue
        normal = backend.normalizer.normalize_str(character * 2) if backend.normalizer else character * 2
        letters = list("".join(normal.split()))
        missing += letters
        # A Chinese character stands alone, but a letter must also be able to continue a word: C ##T.
        if isinstance(backend.model, WordPiece) and len(backend.pre_tokenizer.pre_tokenize_str(normal)) == 1:
            missing += [f"##{letter}" for letter in letters]
    return [token for token in dict.fromkeys(missing) if token not in known]


def add_tokens(tokenizer: Any, tokens: Sequence[str]) -> None:
    """Append the tokens, so that every earlier id keeps its meaning."""
    backend: Tokenizer = tokenizer.backend_tokenizer
    if isinstance(backend.model, WordPiece):
        # The tokenizer's own `add_tokens` matches whole strings only, and knows nothing of ##.
        added = {token: index for index, token in enumerate(tokens, start=len(tokenizer))}
        backend.model = WordPiece(backend.get_vocab() | added, unk_token=backend.model.unk_token)
    else:
        tokenizer.add_tokens(list(tokens))


@torch.no_grad()
def grow_embeddings(model: Any, tokenizer: Any, added: int) -> None:
    """Initialize the last `added` tokens' embeddings near [UNK]'s, which is how the model read them."""
    if not added:
        return
    if len(tokenizer) > model.config.vocab_size:
        model.resize_token_embeddings(len(tokenizer), mean_resizing=False)
    new = slice(len(tokenizer) - added, len(tokenizer))
    embeddings, bias = model.get_input_embeddings().weight, model.get_output_embeddings().bias
    embeddings[new] = embeddings[tokenizer.unk_token_id] + 0.01 * torch.randn_like(embeddings[new])
    if bias is not None:
        bias[new] = bias[tokenizer.unk_token_id] - math.log(added)  # together, as likely as [UNK] was


@torch.no_grad()
def keep_tokens(encoder: Encoder, first_tokenizer: Any, kept: Sequence[str]) -> Encoder:
    """The encoder with only `kept`, in that order, of the tokens that were added to `first_tokenizer`."""
    model = encoder.model
    if len(encoder.tokenizer) == len(first_tokenizer):
        return encoder
    rows = [*range(len(first_tokenizer)), *encoder.tokenizer.convert_tokens_to_ids(kept)]
    output = model.get_output_embeddings()
    for weights in {model.get_input_embeddings().weight, output.weight, output.bias} - {None}:
        weights[: len(rows)] = weights[rows]
    model.resize_token_embeddings(len(rows), mean_resizing=False)
    add_tokens(first_tokenizer, kept)
    return Encoder(model, first_tokenizer)


def dictionary_terms(dictionaries: Sequence[PathLike] = ()) -> tuple[str, ...]:
    """Every name in the knowledge base, and the first word of each line of the user's dictionaries."""
    knowledge = load_knowledge()
    terms = set()
    for finding in knowledge.lexicon.findings.values():
        terms |= {finding.name, *finding.spellings}
    for syndrome in knowledge.syndromes.values():
        for name in (syndrome.name, *syndrome.aliases):
            terms |= {name, *name.split("，"), *name.removesuffix("证").split("，")}
        terms |= {*syndrome.location, *syndrome.nature}
    for path in map(Path, dictionaries):
        lines = (re.split(r"[\s,;，]", line.strip())[0].strip('"') for line in read_text(path).splitlines())
        if not (words := {word for word in lines if _is_term(word)}):
            raise TcmsdError(
                "{path} holds no terms; write one term of two characters or more on each line.", path=path
            )
        terms |= words
    return tuple(sorted(filter(_is_term, terms)))


def _is_term(word: str) -> bool:
    return 1 < len(word) <= _LONGEST_TERM and word.replace("-", "").isalnum()
