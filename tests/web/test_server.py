import logging
import os
import re
import signal
import socket
import subprocess
import sys

import httpx
import pytest

from tcmsd.web.server import announce


def contents(folder):
    """Each file's bytes, and each folder's time, which a file that was made and removed would change."""
    paths = (folder, *folder.rglob("*"))
    return {path: path.read_bytes() if path.is_file() else path.stat().st_mtime_ns for path in paths}


@pytest.mark.skipif(sys.platform == "win32", reason="sends a POSIX signal")
def test_the_real_process_logs_no_text_writes_no_file_and_stops_on_ctrl_c(tmp_path):
    places = {name: str(tmp_path) for name in ("HOME", "TMPDIR", "TCMSD_CACHE")}
    command = [sys.executable, "-m", "tcmsd", "serve", "--port", "0", "--allow-host", "Clinic-PC"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
    with subprocess.Popen(command, cwd=tmp_path, env=os.environ | places, **pipes) as process:
        try:
            assert process.stdout.readline().startswith("Serving the built-in knowledge")
            address = re.search(r"http://127\.0\.0\.1:\d+", process.stdout.readline())[0]
            with httpx.Client(base_url=address, timeout=120, trust_env=False) as client:
                assert client.get("/", headers={"Host": "clinic-pc"}).status_code == 200
                before = contents(tmp_path)
                assert client.post("/api/consult", json={"text": "张三头晕"}).status_code == 200
                assert client.post("/api/predict?text=张三", json={"张三": 1}).status_code == 422
                table = "姓名,主诉,证型\n张三,头晕,肝阳上亢\n"
                assert client.post("/api/files/normalize", content=table).status_code == 200
                assert contents(tmp_path) == before
            process.send_signal(signal.SIGINT)
            assert process.wait(30) == 0
            assert process.stdout.read() == ""
        finally:
            process.kill()


def test_a_port_in_use_gets_one_sentence(cli):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is in use" in cli("serve", "--port", port).error


def test_a_missing_model_gets_one_sentence(cli):
    assert "not a saved model" in cli("serve", "--port", 0, "--model", "nowhere").error


@pytest.mark.parametrize(("address", "warns"), [("127.0.0.1", False), ("::1", False), ("0.0.0.0", True)])
def test_listening_beyond_loopback_is_warned_of(caplog, address, warns):
    with caplog.at_level(logging.WARNING):
        announce(address, 8000)
    assert ("other machines can connect" in caplog.text) == warns
