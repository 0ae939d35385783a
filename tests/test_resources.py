import hashlib
import io
import shutil
import ssl
import subprocess
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import unquote

import pytest

from tcmsd import resources
from tcmsd.catalogue import RESOURCES, File, Resource
from tcmsd.errors import TcmsdError

STANDARDS = ("gbt", "gbt-diseases", "gbt-codes")
CONTENT = {"伤寒.txt": b"book" * 500, "rules.txt": b"rules", "train.json": b"records"}


def archive(members):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as packed:
        for name, member in members.items():
            packed.writestr(name, member)
    return content.getvalue()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        name = unquote(self.path).removeprefix("/owner/repository/commit/")
        self.server.asked.append(name)
        if name not in self.server.files:
            self.send_error(404)
            return
        self.send_response(200)
        self.send_header("Content-Length", str(len(self.server.files[name]) + self.server.withheld))
        self.end_headers()
        self.wfile.write(self.server.files[name])

    def log_message(self, *_):
        pass


@pytest.fixture
def folder(tmp_path, monkeypatch):
    files = tuple(
        File(
            name, len(content), hashlib.sha256(content).hexdigest(), None if "伤" in name else "All Code.zip"
        )
        for name, content in CONTENT.items()
    )
    monkeypatch.setitem(RESOURCES, "toy", Resource("toy", "", "MIT", "", "owner/repository/commit", files))
    monkeypatch.setenv("TCMSD_DATA", str(tmp_path / "数据 1"))
    return tmp_path / "数据 1" / "toy"


@pytest.fixture
def server(monkeypatch):
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        members = {"other/rules.txt": b"no", "a/b/rules.txt": b"rules", "../train.json": b"records"}
        server.files = {"伤寒.txt": CONTENT["伤寒.txt"], "All Code.zip": archive(members)}
        server.asked, server.withheld = [], 0
        monkeypatch.setenv("TCMSD_MIRROR", f"http://127.0.0.1:{server.server_port}/")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_each_address_is_downloaded_once(folder, server, cli):
    assert cli("data", "fetch", "toy", "--json").json["folder"] == str(folder)
    assert resources.fetch("toy", "train.json") == folder / "train.json"
    assert contents(folder) == CONTENT
    assert server.asked == ["伤寒.txt", "All Code.zip"]


def test_a_damaged_copy_is_replaced(folder, server):
    resources.fetch("toy", "rules.txt").write_bytes(b"edits")
    assert resources.fetch("toy", "rules.txt").read_bytes() == b"rules"


@pytest.mark.parametrize(
    ("file", "served", "withheld", "reason"),
    [
        ("伤寒.txt", {"伤寒.txt": b"book"}, 100, "cut off"),
        ("伤寒.txt", {"伤寒.txt": b"a login page"}, 0, "SHA-256"),
        ("伤寒.txt", {}, 0, "404"),
        ("rules.txt", {"All Code.zip": b"PK"}, 0, "archive is damaged"),
        ("rules.txt", {"All Code.zip": archive({"rules.txt": b"other"})}, 0, "SHA-256"),
    ],
)
def test_a_failed_download_leaves_nothing(folder, server, file, served, withheld, reason):
    server.files, server.withheld = served, withheld
    with pytest.raises(TcmsdError, match=reason):
        resources.fetch("toy", file)
    assert contents(folder) == {}


def test_with_no_network_the_error_says_which_file_to_put_where(folder, server, monkeypatch):
    monkeypatch.setattr(resources, "TIMEOUT_SECONDS", 0.05)
    server.shutdown()  # it still holds its port, and never answers
    with pytest.raises(TcmsdError) as failure:
        resources.fetch("toy", "rules.txt")
    for part in ("no connection", "rules.txt from inside", "commit/All%20Code.zip", f"put it in {folder}"):
        assert part in str(failure.value)


def test_a_folder_as_the_mirror(folder, tmp_path, monkeypatch):
    (tmp_path / "owner/repository/commit").mkdir(parents=True)
    (tmp_path / "owner/repository/commit/伤寒.txt").write_bytes(CONTENT["伤寒.txt"])
    monkeypatch.setenv("TCMSD_MIRROR", tmp_path.as_uri())
    assert resources.fetch("toy", "伤寒.txt").read_bytes() == CONTENT["伤寒.txt"]


def test_a_file_carried_over_needs_neither_the_others_nor_a_write(folder):
    folder.mkdir(parents=True)
    (folder / "rules.txt").write_bytes(b"rules")
    changed = folder.stat().st_mtime_ns
    assert resources.fetch("toy", "rules.txt") == folder / "rules.txt"
    assert folder.stat().st_mtime_ns == changed


def test_folders_that_cannot_be_made(folder, monkeypatch):
    folder.parent.write_bytes(b"a file in the way")
    with pytest.raises(TcmsdError, match="set TCMSD_DATA"):
        resources.fetch("toy")
    monkeypatch.setenv("TCMSD_CACHE", str(folder))
    monkeypatch.setattr("platformdirs.user_cache_dir", lambda *_: str(folder))
    assert resources.cache_folder().is_dir()


def test_the_list_and_an_unknown_name(cli):
    listed = {resource["name"]: resource for resource in cli("data", "list", "--json").json["resources"]}
    assert set(listed) == {"tcm-sd", "dxy", "muzhi", "synthetic", "mz10", "classics", *STANDARDS}
    assert "non-commercial" in cli("data", "list").out
    assert "choose one of tcm-sd" in cli("data", "fetch", "tcmsd").error


@pytest.mark.parametrize("name", ["dxy", "muzhi", "synthetic", "mz10", "classics", *STANDARDS])
def test_the_catalogue_matches_the_real_files(real_data, name):
    sizes = [real_data(f"{name}/{file.name}").stat().st_size for file in RESOURCES[name].files]
    assert sizes == [file.size for file in RESOURCES[name].files]
    assert resources.fetch(name) == real_data(name)


def test_a_download_stops_at_the_known_size(folder, server, monkeypatch):
    server.files["伤寒.txt"] += b"!" * 200_000
    server.withheld = 1  # reading to the end would say that it was cut off
    with pytest.raises(TcmsdError, match="larger than the file is known to be"):
        resources.fetch("toy", "伤寒.txt")
    server.withheld = 0
    monkeypatch.setattr(resources, "MAX_ARCHIVE_BYTES", 100)
    with pytest.raises(TcmsdError, match="larger than the file is known to be"):
        resources.fetch("toy", "rules.txt")
    assert contents(folder) == {}


def test_a_killed_download_is_removed_by_the_next(folder, server):
    (folder / ".tcmsd-0123abcd.tmp" / "work").mkdir(parents=True)
    (folder / ".tcmsd-0123abcd.tmp" / "work" / "download").write_bytes(b"half")
    resources.fetch("toy")
    assert contents(folder) == CONTENT


@pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl")
def test_an_untrusted_certificate_is_named_and_the_remedy_works(folder, tmp_path, monkeypatch):
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    request = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    subprocess.run([*request.split(), "-keyout", key, "-out", certificate], check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.socket = context.wrap_socket(server.socket, server_side=True)
        server.files, server.asked, server.withheld = CONTENT, [], 0
        monkeypatch.setenv("TCMSD_MIRROR", f"https://127.0.0.1:{server.server_port}/")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        with pytest.raises(TcmsdError, match="REQUESTS_CA_BUNDLE"):
            resources.fetch("toy", "伤寒.txt")
        monkeypatch.setenv("REQUESTS_CA_BUNDLE", str(certificate))
        assert resources.fetch("toy", "伤寒.txt").read_bytes() == CONTENT["伤寒.txt"]
        server.shutdown()


def test_a_mirror_on_a_file_server_keeps_its_host():
    assert resources._local_path("file://server/share/a%20b").as_posix() == "//server/share/a b"
    assert resources._local_path("file://localhost/share").as_posix() == "/share"
