import hashlib
import io
import os
import shutil
import socket
import ssl
import subprocess
import sys
import threading
import zipfile
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from socketserver import StreamRequestHandler, ThreadingTCPServer
from types import SimpleNamespace

import huggingface_hub
import pytest
from rich.console import Console

from narrator.daemon.audio.language_file import model_for
from narrator.daemon.audio.models import check_folders, fetch_missing
from narrator.daemon.wording import worded
from narrator.words.language import WordedError, english
from voice_models import downloads
from voice_models.downloads import DownloadError, fetch_model, find_model
from voice_models.engines import ENGINES, ModelFile


def zipped_model():
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        archive.writestr("tiny/am/final.mdl", bytes(range(256)) * 1000)
    return data.getvalue()


ZIP = zipped_model()


class Site(BaseHTTPRequestHandler):
    def do_HEAD(self):
        if not self.turned_away():
            self.send_response(200)
            if self.server.checksum:
                self.send_header("ETag", f'"{self.server.checksum}"')
            self.end_headers()

    def turned_away(self):
        if busy := self.command in self.server.busy:
            self.server.busy.remove(self.command)
            self.send_response(429)
            self.send_header("Retry-After", "7")
            self.end_headers()
        return busy

    def do_GET(self):
        site = self.server
        site.requests += 1
        if self.turned_away():
            return
        start = int(self.headers.get("Range", "bytes=0-")[6:-1]) if site.resumes else 0
        self.send_response(206 if start else site.status)
        self.send_header("Content-Length", str(len(site.body[start:])))
        self.end_headers()
        site.starts.append(start)
        self.wfile.write(site.body[start:][: site.breaks_after])

    def log_message(self, *_):
        pass


@pytest.fixture
def site(monkeypatch, tmp_path):
    """Stands in for the Vosk site, with an empty cache."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Site) as server:
        server.status, server.body, server.requests = 200, ZIP, 0
        server.resumes, server.breaks_after, server.starts = True, None, []
        server.busy, server.checksum = [], None
        server.url = f"http://127.0.0.1:{server.server_port}"
        files = (ModelFile("tiny.zip", len(ZIP), hashlib.sha256(ZIP).hexdigest()),)
        model = replace(downloads.MODELS["vosk"], source=server.url, files=files)
        monkeypatch.setitem(downloads.MODELS, "vosk", replace(model, per_language=False))
        monkeypatch.setattr(downloads, "cache_folder", lambda: tmp_path)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def ignore(done, due):
    pass


def failure():
    with pytest.raises(DownloadError) as caught:
        fetch_model("vosk", ignore)
    return worded(caught.value.report)


def first_run(**options):
    console = Console(file=io.StringIO())
    return fetch_missing(["vosk"], console, **options), console.file.getvalue().strip()


def test_a_model_appears_whole_and_is_fetched_once(site):
    seen = []
    folder = fetch_model("vosk", lambda done, due: seen.append((done, due, find_model("vosk"))))
    assert (folder / "am/final.mdl").stat().st_size == 256_000
    assert len(seen) > 2
    assert seen[-1][:2] == (len(ZIP), len(ZIP))
    assert not any(found for *_, found in seen)
    assert fetch_model("vosk", ignore) == find_model("vosk") == folder
    assert site.requests == 1


@pytest.mark.parametrize(
    ("status", "body", "cause"),
    [(200, ZIP[::-1], "checksum"), (200, ZIP * 2, "checksum"), (200, ZIP[:99], "stopped"), (404, b"", "404")],
    ids=["altered", "too long", "cut short", "gone"],
)
def test_a_bad_download_installs_nothing_and_can_be_tried_again(site, status, body, cause):
    site.status, site.body = status, body
    assert cause in failure()
    assert find_model("vosk") is None
    site.status, site.body = 200, ZIP
    assert fetch_model("vosk", ignore) == find_model("vosk")


@pytest.mark.parametrize("resumes", [True, False])
def test_a_download_that_was_quit_carries_on(site, resumes):
    def quit_midway(done, due):
        raise KeyboardInterrupt

    site.resumes, site.breaks_after = resumes, 1000
    with pytest.raises(KeyboardInterrupt):
        fetch_model("vosk", quit_midway)
    site.breaks_after = None
    assert fetch_model("vosk", ignore) == find_model("vosk")
    assert site.starts == [0, 1000 if resumes else 0]


def test_a_connection_that_keeps_breaking_still_gets_there(site):
    site.breaks_after = 100_000
    assert fetch_model("vosk", ignore) == find_model("vosk")
    assert site.starts == [0, 100_000, 200_000]


@pytest.fixture
def hub(site, monkeypatch):
    """The same site as a Hub, with one file whose hash is not pinned."""
    monkeypatch.setattr(
        "huggingface_hub.constants.HUGGINGFACE_CO_URL_TEMPLATE",
        site.url + "/{repo_id}/{revision}/{filename}",
    )
    site.body = b"weights" * 1000
    site.checksum = hashlib.sha256(site.body).hexdigest()
    model = replace(downloads.MODELS["vosk"], source="a/b", revision="main", files=(ModelFile("final.mdl"),))
    monkeypatch.setitem(downloads.MODELS, "vosk", replace(model, trial=None))
    return site


@pytest.mark.parametrize("kept_in_git", [False, True])
def test_a_corrupt_partial_download_is_caught_by_the_hubs_checksum(hub, tmp_path, kept_in_git):
    if kept_in_git:
        hub.checksum = subprocess.check_output(["git", "hash-object", "--stdin"], input=hub.body).decode()[
            :40
        ]
    (tmp_path / "models/.vosk.partial").mkdir(parents=True)
    (tmp_path / "models/.vosk.partial/final.mdl").write_bytes(bytes(3000))
    assert (fetch_model("vosk", ignore) / "final.mdl").read_bytes() == hub.body
    assert hub.starts[-2:] == [3000, 0]


@pytest.mark.parametrize(("checksum", "cause"), [("0" * 64, "failed its checksum"), (None, "no checksum")])
def test_a_file_that_fails_or_lacks_the_hubs_checksum_is_refused(hub, checksum, cause):
    hub.checksum = checksum
    assert cause in failure()
    assert find_model("vosk") is None


def test_an_unpinned_model_that_would_not_load_is_refused(site, monkeypatch):
    monkeypatch.setitem(
        downloads.MODELS, "vosk", replace(downloads.MODELS["vosk"], files=(ModelFile("tiny.zip"),))
    )
    assert failure() == "tiny.zip would not load, and was thrown away"
    assert find_model("vosk") is None


def test_a_rate_limit_is_waited_out(hub, monkeypatch):
    waits = []
    monkeypatch.setattr("huggingface_hub.utils._http.time", SimpleNamespace(sleep=waits.append))
    hub.busy = ["HEAD", "HEAD", "GET", "GET"]
    assert fetch_model("vosk", ignore) == find_model("vosk")
    assert (hub.busy, min(waits) >= 7) == ([], True)
    hub.busy = ["GET"] * 99
    shutil.rmtree(find_model("vosk"))
    assert "HTTP 429" in failure()


class SocksProxy(StreamRequestHandler):
    """Speaks just enough SOCKS5 to pass one request to the test's own site."""

    def handle(self):
        self.request.recv(99)
        self.request.sendall(b"\5\0")
        self.request.recv(99)
        self.request.sendall(b"\5\0\0\1" + bytes(6))
        self.server.used = True
        with socket.create_connection(self.server.site) as onward:
            onward.sendall(self.request.recv(9999))
            while block := onward.recv(65536):
                self.request.sendall(block)


def test_a_socks_proxy_is_used_and_an_unusable_one_is_named(site, monkeypatch, request):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    request.addfinalizer(huggingface_hub.close_session)
    with ThreadingTCPServer(("127.0.0.1", 0), SocksProxy) as proxy:
        proxy.site = site.server_address
        threading.Thread(target=proxy.handle_request, daemon=True).start()
        huggingface_hub.close_session()
        monkeypatch.setenv("ALL_PROXY", f"socks4://127.0.0.1:{proxy.server_address[1]}")
        assert "ALL_PROXY" in failure()
        monkeypatch.setenv("ALL_PROXY", f"socks5://127.0.0.1:{proxy.server_address[1]}")
        assert fetch_model("vosk", ignore) == find_model("vosk")
        assert proxy.used


@pytest.fixture
def secure_site(site, tmp_path, monkeypatch):
    """The same site behind TLS. Yields the certificate, which nobody trusts yet."""
    certificate, key = tmp_path / "site.pem", tmp_path / "site.key"
    request = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=site"
    names = ["-addext", "subjectAltName=IP:127.0.0.1", "-out", certificate, "-keyout", key]
    subprocess.run([*request.split(), *names], check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    site.get_request = lambda: (context.wrap_socket(site.socket.accept()[0], server_side=True), ("", 0))
    model = replace(downloads.MODELS["vosk"], source=site.url.replace("http", "https"))
    monkeypatch.setitem(downloads.MODELS, "vosk", model)
    huggingface_hub.close_session()
    yield certificate
    huggingface_hub.close_session()


def test_an_untrusted_certificate_is_named(secure_site):
    assert "the certificate of 127.0.0.1" in failure()


def test_a_tls_error_in_mid_download_is_not_blamed_on_the_disk(site, secure_site, monkeypatch):
    def garble(handler):
        os.write(handler.connection.fileno(), b"not a TLS record")

    monkeypatch.setenv("SSL_CERT_FILE", str(secure_site))
    monkeypatch.setattr(Site, "finish", garble)
    site.resumes, site.breaks_after = False, 1000
    assert failure().startswith("the download stopped after 1,000 of")


def test_a_cache_that_cannot_be_written_is_named(site, tmp_path):
    (tmp_path / "models").write_text("in the way")
    assert "can't write to" in failure()


def test_a_failed_first_run_costs_one_line(site, monkeypatch):
    monkeypatch.delenv("NARRATOR_OFFLINE")
    site.status = 503
    fetched, output = first_run()
    assert fetched == []
    assert "\n" not in output
    assert "503" in output
    assert "narrator models get vosk" in output
    site.status = 200
    fetched, output = first_run()
    assert fetched == ["vosk"]
    assert "Downloading vosk" in output
    assert first_run() == ([], "")


def test_offline_stops_only_automatic_downloads(site, monkeypatch):
    assert first_run()[1].startswith("Offline")
    with monkeypatch.context() as online:
        online.setenv("NARRATOR_OFFLINE", "0")
        assert first_run(offline=True)[1].startswith("Offline")
    assert site.requests == 0
    assert fetch_model("vosk", ignore).is_dir()


def test_a_model_that_could_not_be_used_is_not_fetched(site, monkeypatch):
    monkeypatch.delenv("NARRATOR_OFFLINE")
    monkeypatch.setitem(ENGINES, "vosk", replace(ENGINES["vosk"], library="not_installed"))
    assert first_run() == ([], "")


def test_a_folder_of_the_users_own_must_hold_the_model(site, tmp_path):
    own = fetch_model("vosk", ignore).rename(tmp_path / "own")
    assert find_model("vosk", own) == own
    check_folders({"vosk": own})
    with pytest.raises(WordedError, match=r"--piper-model: .* holds no piper model"):
        check_folders({"piper": own})
    with pytest.raises(WordedError, match="is not a folder"):
        check_folders({"vosk": tmp_path / "absent"})


def test_the_command_refuses_a_hub_that_serves_the_wrong_file(site, tmp_path):
    env = {**os.environ, "HF_ENDPOINT": site.url, "XDG_CACHE_HOME": str(tmp_path), "HOME": str(tmp_path)}

    def models(*arguments):
        command = [sys.executable, "-m", "narrator", "models", *arguments]
        return subprocess.run(command, env=env, capture_output=True, text=True)

    site.body = bytes(model_for("piper", english()).files[0].size)
    refused = models("get", "piper")
    assert refused.returncode == 1
    assert len(refused.stderr.splitlines()) == 1
    assert "checksum" in refused.stderr
    assert ["piper", "missing"] in [line.split()[:2] for line in models().stdout.splitlines()]
    assert "no model named 'pipre'" in models("get", "pipre").stderr
