"""The model that a run starts from, and the corpus in its tokens."""

from copy import deepcopy
from dataclasses import dataclass
from typing import Any

import torch
from transformers import AutoModelForMaskedLM, AutoModelForPreTraining, BertTokenizer

from tcmsd.errors import TcmsdError
from tcmsd.files import PathLike
from tcmsd.language import tr
from tcmsd.notices import inform, warn
from tcmsd.pretraining.corpus import Corpus, prepare
from tcmsd.pretraining.masked_model import grow_vocabulary
from tcmsd.pretraining.masking import Collator
from tcmsd.pretraining.presets import Preset, random_model
from tcmsd.pretraining.vocabulary import add_tokens
from tcmsd.tables.options import ReadOptions
from tcmsd.training.encoders import Encoder, load_encoder


@dataclass(frozen=True)
class Start:
    encoder: Encoder  # with the corpus's `training_tokens`
    corpus: Corpus
    first_tokenizer: Any  # without them

    @torch.no_grad()
    def finished_encoder(self) -> Encoder:
        """The model with only the summary's `added_tokens`, in their order, which spell no patient's name."""
        model, tokenizer, kept = self.encoder.model, self.first_tokenizer, self.corpus.summary.added_tokens
        if not self.corpus.training_tokens:
            return self.encoder
        rows = [*range(len(tokenizer)), *self.encoder.tokenizer.convert_tokens_to_ids(kept)]
        output = model.get_output_embeddings()
        for weights in {model.get_input_embeddings().weight, output.weight, output.bias} - {None}:
            weights[: len(rows)] = weights[rows]
        model.resize_token_embeddings(len(rows), mean_resizing=False)
        add_tokens(tokenizer, kept)
        return Encoder(model, tokenizer)


def open_start(
    name: str | None,
    recipe: Preset,
    places: list[PathLike],
    dictionaries: list[PathLike],
    options: ReadOptions,
    as_typed: bool = False,
) -> Start:
    """With no `name` the weights are random, and the corpus gives the whole vocabulary."""
    given = _open_encoder(name, recipe) if name else None
    tokenizer = given.tokenizer if given else BertTokenizer(model_max_length=512)
    first_tokenizer = deepcopy(tokenizer)
    length = min(recipe.length, given.longest) if given else recipe.length
    corpus = prepare(places, tokenizer, length, dictionaries, options, as_typed)
    summary = corpus.summary
    if not (given or summary.added_tokens) or not Collator(corpus.train, tokenizer).has_words():
        raise TcmsdError("The corpus has too little text to learn from; add more, or use --corpus example.")
    if given:
        grow_vocabulary(given.model, tokenizer, len(corpus.training_tokens))
    inform(
        "{tokens:,} tokens to train on and {held_out_tokens:,} held out; "
        "{repeated_characters:,} repeated characters dropped.",
        **vars(summary),
    )
    was = tr(", down from {unknown_rate_before:.2%}", **vars(summary)) if given else ""
    inform(
        "Added {count:,} tokens; {unknown_rate:.2%} are unknown{was}.",
        count=len(summary.added_tokens),
        was=was,
        **vars(summary),
    )
    return Start(given or Encoder(random_model(recipe, len(tokenizer)), tokenizer), corpus, first_tokenizer)


def _open_encoder(name: str, recipe: Preset) -> Encoder:
    """A head that the checkpoint lacks starts from random weights."""
    encoder = load_encoder(name, AutoModelForPreTraining if recipe.next_sentence else AutoModelForMaskedLM)
    tokenizer, config = encoder.tokenizer, encoder.model.config
    needed = (tokenizer.mask_token, tokenizer.cls_token, tokenizer.sep_token, tokenizer.pad_token)
    if not tokenizer.is_fast or None in (*needed, tokenizer.unk_token):
        raise TcmsdError("{name} has no tokenizer of BERT's kind; choose a BERT-like --encoder.", name=name)
    if recipe.next_sentence and (config.model_type != "bert" or config.type_vocab_size < 2):
        raise TcmsdError(
            "Next-sentence prediction needs a BERT with two segments, which {name} is "
            "not; choose another --encoder, or --preset adapt.",
            name=name,
        )
    if recipe.shape and recipe.shape[:2] != (config.num_hidden_layers, config.hidden_size):
        warn(
            "{name} has {layers} layers of width {hidden_size}, and keeps them; "
            "the paper's model has {recipe} of width {width}.",
            name=name,
            layers=config.num_hidden_layers,
            hidden_size=config.hidden_size,
            recipe=recipe.shape[0],
            width=recipe.shape[1],
        )
    return encoder
