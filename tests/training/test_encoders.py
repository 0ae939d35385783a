import json
import shutil
import socket
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from huggingface_hub import constants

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


def test_a_folder_opens_in_silence_with_settings_applied(folder, capfd):
    encoder = load_encoder(folder, num_hidden_layers=1)
    assert encoder.tokenizer.tokenize("头晕") == ["头", "晕"]
    assert len(encoder.model.encoder.layer) == 1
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
