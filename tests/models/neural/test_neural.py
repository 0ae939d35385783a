from dataclasses import replace

import numpy as np
import pytest
import torch
from transformers import AlbertConfig, AutoModel, AutoTokenizer, BertConfig, DistilBertConfig

from tcmsd.errors import TcmsdError
from tcmsd.models import methods
from tcmsd.models.neural.budget import choose_budget
from tcmsd.models.neural.finetuning import FINETUNING_SETTINGS
from tcmsd.models.neural.network import Network
from tcmsd.records.record import TEXT_FIELDS, Record
from tcmsd.training import loop
from tcmsd.training.encoders import Encoder
from tests.neural_cases import cases, encoder_in

FEW = cases(2)
SETTINGS = {
    "classification": {"epochs": 1},
    "svm-bert": {},
    "dt-bert": {},
    "bilstm": {"epochs": 30, "learning_rate": 0.03},
    "bigru": {"epochs": 30, "learning_rate": 0.03},
    "cnn": {"epochs": 30, "learning_rate": 0.03},
}


@pytest.fixture(scope="module")
def encoder(tmp_path_factory):
    return encoder_in(tmp_path_factory)


@pytest.fixture(scope="module")
def classifier(encoder):
    return methods.train(cases(5), method="classification", encoder=encoder, epochs=1, fields=TEXT_FIELDS)


def answers(model, records):
    return [model.labels[column] for column in model.probabilities(records).argmax(axis=1)]


def seen(model, record, length):
    return "".join(
        model.tokenizer.convert_ids_to_tokens(model.passage(model.read(record), length).windows[0].tolist())
    )


@pytest.mark.parametrize("method", SETTINGS)
def test_each_model_overfits_a_few_records_and_ignores_labels_and_neighbours(method, encoder, tmp_path):
    model = methods.train(FEW, dev=FEW, method=method, encoder=encoder, **SETTINGS[method])
    assert answers(model, FEW) == [record.syndrome for record in FEW]
    model.save(tmp_path / "model")
    longer = Record(history="咳嗽，" * 30)
    scores = methods.load(tmp_path / "model").probabilities([*(replace(r, syndrome="") for r in FEW), longer])
    assert np.allclose(scores[:-1], model.probabilities(FEW), atol=1e-4)


def test_a_short_record_is_read_whole_as_in_the_paper(encoder):
    model = methods.new_model("classification", None, 0)
    model.open_encoder(encoder)
    record = Record(complaint="頭暈", history="咳嗽，无发热。", exam="舌红", disease="眩晕")
    assert seen(model, record, 64) == "[CLS]头晕[SEP]咳嗽，无发热。[SEP]"


def test_a_long_record_keeps_its_findings_wherever_they_stand(classifier):
    course = "".join(f"其后第{number}次在外院就诊，" for number in range(40))
    history = f"{course}耳鸣，{course}刻下：口苦，无胸痛，无呕吐，舌红少苔，脉弦细。"
    record = Record(complaint="头晕", history=history, exam="神志清晰，形体适中，皮肤正常，无斑疹，唇紫。")
    text = seen(classifier, record, 64)
    assert classifier.passage(classifier.read(record), 64).size <= 64
    assert all(words in text for words in ("头晕", "耳鸣", "口苦", "舌红少苔", "脉弦细", "唇紫"))
    assert not any(words in text for words in ("无胸痛", "皮肤正常"))


def test_text_without_punctuation_is_not_lost(classifier):
    assert classifier.passage(classifier.read(Record(history="头晕耳鸣口苦" * 500 + "脉弦")), 64).size > 20


def test_what_is_written_after_the_diagnosis_is_never_read(classifier):
    assert "血瘀" not in seen(classifier, Record(history="现病史：胸痛。辨证：血瘀证"), 64)


def test_a_persons_answers_replace_the_text(classifier):
    record = Record(history="咳嗽，头晕", findings={"咳嗽": "denied", "耳鸣": "present"})
    assert seen(classifier, record, 64) == "[CLS][SEP]，头晕[SEP]无咳嗽，耳鸣，[SEP]"


def test_the_tokens_credit_adds_up_to_the_logit(classifier):
    passages, head = classifier.passages(classifier.read_all(FEW[:1])), classifier.network.head
    (verdict,) = classifier.network.verdicts(passages)
    with torch.no_grad():
        first_token = head.scaler(classifier.network.features(passages)["record"])[0, :16]
        rest = (head.output.weight[:, :16] @ first_token + head.output.bias) / classifier.network.temperature
    assert np.allclose(verdict.credit.sum(axis=0) + rest.numpy(), verdict.logits, atol=1e-3)


def test_evidence_quotes_the_record_as_typed(classifier):
    record = Record(complaint="\u200b尿頻３天", history="尿急，尿痛，苔黃膩")
    evidence = classifier.predict(record)[0].predictions[0].evidence
    assert any(one.supports for one in evidence)
    assert all(getattr(record, one.field)[one.start : one.end] == one.text for one in evidence)


def test_balance_favours_rare_labels(encoder):
    records = [*FEW, *(record for record in cases(15, 1) if record.syndrome == "血瘀证")]
    shares = []
    for balance in (False, True):
        model = methods.train(
            records, dev=FEW, method="classification", encoder=encoder, epochs=1, balance=balance
        )
        shares.append(model.network.head.output.bias[model.labels.index("血瘀证")].item())
    assert shares[1] < shares[0] - 1


@pytest.mark.parametrize("kind", ["bert", "distilbert"])
def test_keeping_the_frozen_layers_output_changes_nothing(kind, encoder, tmp_path, monkeypatch):
    if kind == "distilbert":
        encoder = other_encoder(
            encoder, tmp_path, DistilBertConfig, dim=16, hidden_dim=16, n_layers=3, n_heads=2
        )

    def train():
        settings = {"encoder": encoder, "epochs": 2, "layers": 2, "frozen_layers": 1, "learning_rate": 1e-3}
        return methods.train(FEW, dev=FEW, method="classification", **settings)

    kept = train()
    monkeypatch.setattr(Network, "keep_lower_states", lambda *_: None)
    assert np.allclose(kept.probabilities(cases(1, 5)), train().probabilities(cases(1, 5)), atol=0.01)

    kept.save(tmp_path / "model")
    saved, start = (
        AutoModel.from_pretrained(folder).state_dict() for folder in (tmp_path / "model", encoder)
    )
    changed = {name for name in saved if "pooler" not in name and not saved[name].equal(start[name])}
    assert changed and all(".layer.1." in name for name in changed)
    assert not any(".layer.2." in name for name in saved)


def other_encoder(encoder, folder, config, **shape):
    tokenizer = AutoTokenizer.from_pretrained(encoder)
    torch.manual_seed(0)
    Encoder(AutoModel.from_config(config(vocab_size=len(tokenizer), **shape)), tokenizer).save(
        folder / "other"
    )
    return folder / "other"


def test_albert_is_trained_whole(encoder, tmp_path):
    shape = {"embedding_size": 8, "hidden_size": 16, "intermediate_size": 16, "num_attention_heads": 2}
    albert = other_encoder(encoder, tmp_path, AlbertConfig, num_hidden_layers=2, **shape)
    model = methods.train(FEW, dev=FEW, method="classification", encoder=albert, epochs=1, minutes=1e-9)
    assert (model.settings["layers"], model.settings["frozen_layers"]) == (2, 0)
    assert answers(model, FEW) == [record.syndrome for record in FEW]
    with pytest.raises(TcmsdError, match="cannot be divided"):
        methods.train(FEW, method="classification", encoder=albert, frozen_layers=1)


def test_a_stopped_run_resumes_to_the_same_model(encoder, tmp_path, monkeypatch):
    def train():
        model = methods.new_model("classification", None, 0, encoder=encoder, epochs=3, learning_rate=1e-3)
        model.out = tmp_path / "model"
        return methods.fit(model, FEW, FEW).probabilities(FEW)

    whole, forward, steps = train(), Network.forward, []

    def stopping(network, **batch):
        steps.append(len(steps))
        if len(steps) == 2:
            raise KeyboardInterrupt
        return forward(network, **batch)

    monkeypatch.setattr(loop, "SECONDS_BETWEEN_CHECKPOINTS", 0)
    monkeypatch.setattr(Network, "forward", stopping)
    with pytest.raises(KeyboardInterrupt):
        train()
    assert np.allclose(train(), whole, atol=1e-6)
    assert len(steps) == 4  # one before the stop, the stopped one, and two after it


def budget(records, on_cpu=True, **settings):
    chosen = FINETUNING_SETTINGS | settings
    return choose_budget(
        BertConfig(), 512, chosen, lambda length: min(length, 250), records, records // 6, on_cpu
    )


def test_the_budget_shrinks_as_the_records_grow_and_is_honest_when_nothing_fits():
    small, middle, large = budget(300), budget(900), budget(43_000)
    assert small.layers == 12 > middle.layers >= large.layers
    assert max(small.seconds, middle.seconds) <= 180 < 3600 < large.seconds
    assert small.keeps_lower_states and not large.keeps_lower_states


def test_a_gpu_or_enough_minutes_train_everything():
    for full in (budget(43_000, on_cpu=False), budget(300, minutes=60)):
        assert (full.max_length, full.layers, full.frozen_layers) == (512, 12, 0)


def test_the_users_choices_outrank_the_budget():
    chosen = budget(43_000, max_length=300, frozen_layers=9, epochs=7)
    assert (chosen.max_length, chosen.layers, chosen.frozen_layers, chosen.epochs) == (300, 10, 9, 7)
