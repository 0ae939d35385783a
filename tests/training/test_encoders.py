import json
import shutil
import socket
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
import torch
from huggingface_hub import constants
from transformers import AlbertForMaskedLM, BertForMaskedLM, ElectraForMaskedLM, modeling_utils

from tcmsd.errors import TcmsdError
from tcmsd.training.encoders import load_encoder
from tests.tiny import tiny_encoder


@pytest.fixture
def folder(tmp_path):
    return tiny_encoder(tmp_path / "编码 器", "头晕耳鸣")


@pytest.fixture
def hub(monkeypatch, tmp_path):
    """An empty cache, and `hub(port)` to put Hugging Face on this machine."""
    monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path / "hub"))

    def move(port):
        template = f"http://127.0.0.1:{port}/{{repo_id}}/resolve/{{revision}}/{{filename}}"
        monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)
        monkeypatch.setattr(constants, "ENDPOINT", f"http://127.0.0.1:{port}")
        monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)

    return move


def configure(folder, **changes):
    config = json.loads((folder / "config.json").read_text(encoding="utf-8"))
    (folder / "config.json").write_text(json.dumps(config | changes), encoding="utf-8")


def test_a_folder_opens_in_silence(folder, capfd):
    encoder = load_encoder(folder)
    assert encoder.tokenizer.tokenize("头晕") == ["头", "晕"]
    assert capfd.readouterr() == ("", "")


def test_a_cached_name_opens_offline_and_makes_no_request(folder, hub, tmp_path):
    repository = tmp_path / "hub" / "models--someone--encoder"
    shutil.copytree(folder, repository / "snapshots" / ("a" * 40))
    (repository / "refs").mkdir()
    (repository / "refs" / "main").write_text("a" * 40, encoding="utf-8")
    assert load_encoder("someone/encoder").model.config.hidden_size == 32
    with pytest.raises(TcmsdError, match="cannot be reached"):
        load_encoder("someone/other")
    with socket.create_server(("127.0.0.1", 0)) as listener:
        hub(listener.getsockname()[1])
        load_encoder("someone/encoder")
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):  # nobody has connected
            listener.accept()


def test_an_unreachable_hub(hub):
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        hub(silent.getsockname()[1])
        with pytest.raises(TcmsdError, match=r"cannot be reached.*--encoder a folder"):
            load_encoder("someone/encoder")


def test_a_name_that_the_hub_does_not_know(hub):
    class NotFound(BaseHTTPRequestHandler):
        def do_HEAD(self):
            self.send_response(404)
            self.send_header("X-Error-Code", "RepoNotFound")
            self.end_headers()

    with HTTPServer(("127.0.0.1", 0), NotFound) as server:
        threading.Thread(target=server.handle_request, daemon=True).start()
        hub(server.server_port)
        with pytest.raises(TcmsdError, match="check the spelling"):
            load_encoder("someone/encoder")


@pytest.mark.parametrize("name", ["runs/pretrianed", "no/such/folder", "模型"])
def test_a_mistyped_folder_is_not_looked_up(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "runs").mkdir()
    with pytest.raises(TcmsdError, match="There is no folder"):
        load_encoder(name)


@pytest.mark.parametrize("name", ["config.json", "model.safetensors", "tokenizer.json"])
def test_a_cut_off_or_missing_file(folder, name):
    (folder / name).write_bytes((folder / name).read_bytes()[:100])
    with pytest.raises(TcmsdError, match="cannot be opened"):
        load_encoder(folder)
    (folder / name).unlink()
    with pytest.raises(TcmsdError, match=r"cannot be opened|no config\.json"):
        load_encoder(folder)


def test_missing_layers_are_not_made_up(folder):
    configure(folder, num_hidden_layers=3)
    with pytest.raises(TcmsdError, match="no weights"):
        load_encoder(folder)


def test_a_folders_code_is_never_run(folder):
    (folder / "own.py").write_text(f"open({str(folder / 'ran')!r}, 'w')", encoding="utf-8")
    configure(folder, model_type="own", auto_map={"AutoConfig": "own.Config", "AutoModel": "own.Model"})
    with pytest.raises(TcmsdError, match="never run"):
        load_encoder(folder)
    assert not (folder / "ran").exists()


def old_release(folder, architecture, config_name="config.json", **changes):
    """As published before 2020: pytorch_model.bin, vocab.txt, and a configuration."""
    tokens = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", "头", "晕"]
    shape = {"hidden_size": 8, "num_hidden_layers": 1, "num_attention_heads": 2, "intermediate_size": 8}
    values = {"vocab_size": len(tokens), **shape, **changes}
    model = architecture(architecture.config_class(**values))
    folder.mkdir(parents=True)
    torch.save(model.state_dict(), folder / "pytorch_model.bin")
    (folder / config_name).write_text(json.dumps(values), encoding="utf-8")
    (folder / "vocab.txt").write_text("\n".join(tokens), encoding="utf-8")
    return model


@pytest.mark.parametrize(
    ("architecture", "config_name", "changes"),
    [
        (BertForMaskedLM, "config.json", {}),
        (BertForMaskedLM, "bert_config.json", {}),
        (AlbertForMaskedLM, "config.json", {"model_type": "albert", "embedding_size": 4}),
        (AlbertForMaskedLM, "albert_config_tiny.json", {"num_hidden_groups": 1, "embedding_size": 4}),
        (ElectraForMaskedLM, "config.json", {"embedding_size": 4}),
    ],
)
def test_an_older_layout_opens_and_so_does_what_we_save_of_it(tmp_path, architecture, config_name, changes):
    original = old_release(tmp_path / "old", architecture, config_name, **changes).base_model.eval()
    load_encoder(tmp_path / "old").save(tmp_path / "new")
    for encoder in map(load_encoder, (tmp_path / "old", tmp_path / "new")):
        tokens = encoder.tokenizer("头晕", return_tensors="pt")["input_ids"]
        assert tokens.tolist() == [[2, 5, 6, 3]]
        assert torch.equal(encoder.model(tokens).last_hidden_state, original(tokens).last_hidden_state)


def test_tensorflows_weights_are_named_as_the_cause(tmp_path):
    old_release(tmp_path / "old", BertForMaskedLM, "bert_config.json")
    (tmp_path / "old/pytorch_model.bin").rename(tmp_path / "old/bert_model.ckpt.index")
    with pytest.raises(TcmsdError, match="PyTorch release"):
        load_encoder(tmp_path / "old")


def test_a_hub_model_without_safetensors_starts_no_conversion(hub, tmp_path, monkeypatch):
    repository = tmp_path / "hub" / "models--someone--old"
    old_release(repository / "snapshots" / ("a" * 40), AlbertForMaskedLM, model_type="albert")
    (repository / "refs").mkdir()
    (repository / "refs" / "main").write_text("a" * 40, encoding="utf-8")
    started = []
    monkeypatch.delenv("DISABLE_SAFETENSORS_CONVERSION", raising=False)
    monkeypatch.setattr(modeling_utils, "Thread", lambda **named: started.append(named))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        hub(listener.getsockname()[1])
        assert load_encoder("someone/old").tokenizer.tokenize("头晕") == ["头", "晕"]
    assert not started


def test_a_download_that_fails_after_the_hub_answered_names_xet(hub, monkeypatch):
    def blocked(*_, **__):
        raise RuntimeError("Data processing error: CAS service error")

    monkeypatch.setattr("tcmsd.training.encoders._check_reachable", lambda _: None)
    monkeypatch.setattr("tcmsd.training.layouts.load_config", blocked)
    with pytest.raises(TcmsdError, match="HF_HUB_DISABLE_XET=1"):
        load_encoder("someone/bert")
