"""Our reader: it reads a record with candidate syndromes, and marks one's name."""

import json
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from safetensors.torch import load_file, save_file

from tcmsd.datasets.groups import group_records
from tcmsd.datasets.splitting import folds
from tcmsd.errors import TcmsdError, check_choice
from tcmsd.files import write_json
from tcmsd.knowledge.syndrome import Syndrome
from tcmsd.language import tr
from tcmsd.models import methods
from tcmsd.models.doc_model import DocModel
from tcmsd.models.evidence import Labels, Quotes
from tcmsd.models.hybrid import Hybrid
from tcmsd.models.neural import candidates
from tcmsd.models.neural.base import seeded
from tcmsd.models.neural.condensing import answered
from tcmsd.models.neural.finetuning import FINETUNING_SETTINGS, EncoderModel
from tcmsd.models.neural.heads import Head, MatchingHead, SpanHead
from tcmsd.models.neural.matcher import Matcher, narrowed, usual_lessons
from tcmsd.models.neural.passages import NO_TARGET, Passage, lay_out
from tcmsd.notices import inform, tracked
from tcmsd.parallel import batches
from tcmsd.records.record import TEXT_FIELDS, Record
from tcmsd.text.doc import Doc, joined
from tcmsd.text.folding import fold
from tcmsd.training.encoders import Encoder

KINDS = ("retrieved", "oracle", "all")
CANDIDATES_SHARE = 0.45  # of a window, where the record could fill it alone
FOLDS = 4
FIRST_STAGE_FOLDER = "first_stage"
FUSION_FILE, MATCHER_FILE = "fusion.json", "matcher.safetensors"

Columns = Sequence[int]  # of `labels`


class Reader(EncoderModel):
    method = "mrc"
    default_fields = TEXT_FIELDS
    default_settings = FINETUNING_SETTINGS | {"candidates": "retrieved", "names_only": False, "lessons": None}
    head_class: type[Head] = SpanHead

    matcher: Matcher | None = None
    first_stage: DocModel
    weight = 0.0  # the reader's, against the first stage's

    @property
    def retrieves(self) -> bool:
        return self.settings["candidates"] == "retrieved"

    @property
    def needs_answer(self) -> bool:
        return self.settings["candidates"] == "oracle"

    def fit(self, records: Sequence[Record], dev: Sequence[Record]) -> None:
        check_choice("--candidates", self.settings["candidates"], KINDS)
        encoder = self.take_encoder()
        train, dev = self.with_dev(records, dev)
        if self.retrieves:
            self._use_first_stage(self._new_first_stage(train))
            docs, offered = self._training_candidates(train)
        else:
            docs = self.read_all(train)
            offered = self.offer(docs)
        train, dev_docs = [doc.record for doc in docs], self.read_all(dev)
        self._teach_matcher(encoder)
        budget = self.prepare(
            encoder,
            lambda index, length: self.read_with(docs[index], offered[index], length),
            len(train),
            len(dev),
        )
        dev_passages = self.passages(dev_docs)
        held = self.with_targets(dev_passages, dev)
        self.finetune(budget, self.with_targets(self._passages(docs, offered), train), held)
        if self.retrieves and held:
            # Where the right label was not retrieved, the weight changes nothing.
            first = self.first_stage.score_docs(dev_docs)[[p.target != NO_TARGET for p in dev_passages]]
            logits = self.network.logits(held) / float(self.network.temperature)
            self.weight = candidates.choose_weight(first, logits, np.array([p.target for p in held]))
        if self.retrieves:
            verdict = "" if self.weight else tr(": it added nothing there, so the first stage answers alone")
            inform(
                "The reader's weight, chosen on dev, is {weight:g}{verdict}.",
                weight=self.weight,
                verdict=verdict,
            )

    def score_docs(self, docs: Sequence[Doc]) -> np.ndarray:
        if not self.retrieves:
            return super().score_docs(docs)
        first = self.first_stage.score_docs(docs)
        if not self.weight:
            return first
        logits = self.logits(self._passages(docs, self._retriever.candidates(docs, first)))
        return candidates.fuse(first, logits, self.weight)

    def extra_scores(self, records: Sequence[Record]) -> dict[str, float]:
        """How often the right label is retrieved, and how often each stage alone chooses it."""
        if not self.retrieves:
            return {}
        hits = []
        for batch in batches(map(self.read, records)):
            first = self.first_stage.score_docs(batch)
            offered = self._retriever.candidates(batch, first)
            logits = self.logits(self._passages(batch, offered))
            for doc, row, own, firsts in zip(batch, offered, logits, first, strict=True):
                answer = self._answer(doc.record)
                hits.append([answer in row, answer == own.argmax(), answer == firsts.argmax()])
        names = ("candidate_recall", "reader_accuracy", "first_stage_accuracy")
        return dict(zip(names, np.mean(hits, axis=0).tolist(), strict=True)) | {"reader_weight": self.weight}

    def explain_docs(self, docs: Sequence[Doc], labels: Labels) -> list[Quotes]:
        """The evidence of the stage that weighs more. The reader has none outside its candidates."""
        if not self.retrieves:
            return super().explain_docs(docs, labels)
        evidence = self.first_stage.explain_docs(docs, labels)
        if self.weight <= 0.5:
            return evidence
        return [
            [own or other for own, other in zip(*pair, strict=True)]
            for pair in zip(super().explain_docs(docs, labels), evidence, strict=True)
        ]

    def offer(self, docs: Sequence[Doc]) -> Sequence[Columns]:
        """Each record's candidates, as columns of `labels`. Only `oracle` looks at a record's label."""
        if self.retrieves:
            return self._retriever.candidates(docs, self.first_stage.score_docs(docs))
        if self.needs_answer:
            return [
                candidates.oracle_candidates(self._answer(doc.record), len(self.labels), self._random(doc))
                for doc in docs
            ]
        return [range(len(self.labels))] * len(docs)

    def passages(self, docs: Iterable[Doc]) -> list[Passage]:
        docs = list(docs)
        return self._passages(docs, self.offer(docs))

    def read_with(self, doc: Doc, offered: Columns, length: int) -> Passage:
        """`[CLS] record [SEP] name：findings [SEP] name：findings [SEP]`, with the candidates shuffled."""
        columns = self._random(doc, "order").permutation(sorted(offered)).tolist()
        share = int(CANDIDATES_SHARE * length)
        names = [_tokens(self.tokenizer, self.labels[column])[: share - 1] for column in columns]
        bare = sum(len(name) + 1 for name in names)
        informed = self.settings["candidates"] != "all" and not self.settings["names_only"]
        record = self.passage(doc, length - (share if informed else min(bare, share)))
        entries = [self._entry(doc, self.labels[column]) if informed else None for column in columns]
        findings = candidates.telling_findings(entries)
        allowance = (length - record.size - bare) // len(columns)
        pieces = {
            column: (name, [*self._knowledge(words, allowance), self.tokenizer.sep_token_id])
            for column, name, words in zip(columns, names, findings, strict=True)
        }
        windows, spans = lay_out(record.windows[0].tolist(), pieces, length)
        return Passage(windows, record.size, record.places, spans)

    def save_weights(self, folder: Path) -> None:
        super().save_weights(folder)
        if self.matcher:
            save_file(self.matcher.state_dict(), folder / MATCHER_FILE)
        if self.retrieves:
            (folder / FIRST_STAGE_FOLDER).mkdir()
            self.first_stage.save_weights(folder / FIRST_STAGE_FOLDER)
            write_json(folder / FUSION_FILE, {"reader_weight": self.weight})

    def load_weights(self, folder: Path) -> None:
        if self.retrieves:
            first = Hybrid(self.knowledge, self.fields, self.seed, {})
            first.labels, first.label_counts = self.labels, self.label_counts
            first.saved_terms = self.saved_terms
            first.load_weights(folder / FIRST_STAGE_FOLDER)
            self._use_first_stage(first)
            self.weight = float(json.loads((folder / FUSION_FILE).read_bytes())["reader_weight"])
        self.head_class = MatchingHead if self.settings["lessons"] else SpanHead
        super().load_weights(folder)
        if self.settings["lessons"]:
            weights = load_file(folder / MATCHER_FILE)
            self.matcher = Matcher(weights["embeddings"], self.knowledge, self.tokenizer)
            self.matcher.load_state_dict(weights)

    def trust_in_training(self, doc: Doc) -> float:
        return self.first_stage.trust_in_training(doc) if self.retrieves else 1.0

    def secondary_labels(self, doc: Doc) -> list[str]:
        return self.first_stage.secondary_labels(doc) if self.retrieves else []

    def _use_first_stage(self, first: Hybrid) -> None:
        self.first_stage, self.labels, self.casebook = first, first.labels, first.casebook

    def _passages(self, docs: Sequence[Doc], offered: Sequence[Columns]) -> list[Passage]:
        length = self.settings["max_length"]
        passages = [self.read_with(doc, row, length) for doc, row in zip(docs, offered, strict=True)]
        if self.matcher:
            texts = (joined(doc.uncorrected_texts()) + fold(answered(doc)) for doc in docs)
            for passage, posterior in zip(passages, self.matcher.posteriors(texts), strict=True):
                columns = [span.column for span in passage.spans]
                counts = [self.label_counts.get(self.labels[column], 0) for column in columns]
                passage.merits = np.column_stack([np.log(self._lifts[columns] @ posterior), np.log1p(counts)])
        return passages

    def _teach_matcher(self, encoder: Encoder) -> None:
        embeddings = encoder.model.get_input_embeddings().weight
        if self.settings["lessons"] is None:
            self.settings["lessons"] = 0 if self.settings["names_only"] else usual_lessons(embeddings)
        if count := self.settings["lessons"]:
            self.head_class = MatchingHead
            with seeded(self.seed):
                self.matcher = Matcher(narrowed(embeddings), self.knowledge, self.tokenizer)
            self.matcher.teach(count, self.seed)

    @cached_property
    def _lifts(self) -> np.ndarray:
        """How much each picture speaks for each label, with a row for each label."""
        return self.picture_names.lifts(self.labels).T

    def _entry(self, doc: Doc, label: str) -> Syndrome | None:
        """The label's presentation that fits the record best, or else its entry."""
        if (row := self.picture_names.picture_of(doc, label)) >= 0:
            return self.profiles.table.pictures[row]
        return self.syndromes[label]

    def _knowledge(self, findings: Iterable[str], allowance: int) -> list[int]:
        tokens: list[int] = []
        for finding in findings:
            more = _tokens(self.tokenizer, "、" if tokens else "：") + _tokens(self.tokenizer, finding)
            if len(tokens) + len(more) <= allowance:
                tokens += more
        return tokens

    def _answer(self, record: Record) -> int | None:
        return self.columns.get(record.syndrome)

    def _random(self, doc: Doc, purpose: str = "draw") -> np.random.Generator:
        return candidates.record_random(purpose + joined(doc.texts), self.seed)

    @cached_property
    def _retriever(self) -> candidates.Retriever:
        return candidates.Retriever(self.knowledge, list(self.syndromes.values()))

    def _new_first_stage(self, records: Sequence[Record]) -> Hybrid:
        model = Hybrid(self.knowledge, self.fields, self.seed, {})
        methods.fit(model, records)
        return model

    def _training_candidates(self, records: Sequence[Record]) -> tuple[list[Doc], Sequence[Columns]]:
        """The records whose label is retrieved by a first stage that never saw them, with their candidates.

        The others are left out: with the label put in, they would teach that the unlikely one is right.
        """
        count = min(FOLDS, len(set(group_records(records))))
        parts = folds(records, count, self.seed) if count > 1 else []
        kept: list[Doc] = []
        offered: list[Columns] = []
        for part in tracked("Retrieving candidates", parts):
            inside = set(part)
            rest = [record for index, record in enumerate(records) if index not in inside]
            if len({record.syndrome for record in rest}) > 1:
                model = self._new_first_stage(rest)
                for batch in batches(self.read(records[index]) for index in part):
                    by_label = dict(zip(model.labels, model.score_docs(batch).T, strict=True))
                    first = np.array([by_label.get(label, np.zeros(len(batch))) for label in self.labels]).T
                    for doc, row in zip(batch, self._retriever.candidates(batch, first), strict=True):
                        if self._answer(doc.record) in row:
                            kept.append(doc)
                            offered.append(row)
        if not kept:
            raise TcmsdError(
                "No training record's label could be retrieved from the other records; "
                "add records, or use --candidates all."
            )
        inform(
            "Out of fold, the right label is retrieved for {kept:,} of {records:,} records.",
            kept=len(kept),
            records=len(records),
        )
        return kept, offered


@lru_cache(maxsize=8192)
def _tokens(tokenizer: Any, term: str) -> list[int]:
    """The token ids of a label or a finding's name. Never pass it a record's text."""
    tokens = tokenizer(term if len(term) == 1 else fold(term), add_special_tokens=False)["input_ids"]
    return tokens or [tokenizer.unk_token_id]
