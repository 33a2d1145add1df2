"""The pages' files, read once and kept compressed."""

import gzip
import hashlib
import html
import json
import re
from functools import cache
from pathlib import Path
from string import Template

from aiohttp import web

from web_companion.room import Json
from web_companion.wording import DeniedError

_PAGES = Path(__file__).with_name("pages")
_ART = Path(__file__).with_name("art")
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".mp4": "video/mp4",
}


class Asset:
    def __init__(self, content_type: str, body: bytes) -> None:
        self.content_type, self.body, self.gzipped = content_type, body, gzip.compress(body)
        self.etag = f'W/"{hashlib.sha256(body).hexdigest()[:16]}"'

    def respond(self, request: web.Request, status: int = 200) -> web.Response:
        headers = {
            "Content-Type": self.content_type,
            "ETag": self.etag,
            "Cache-Control": "no-cache",
            "Vary": "Accept-Encoding",
        }
        if status == 200 and request.headers.get("If-None-Match") == self.etag:
            return web.Response(status=304, headers=headers)
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            headers["Content-Encoding"] = "gzip"
            return web.Response(status=status, body=self.gzipped, headers=headers)
        return web.Response(status=status, body=self.body, headers=headers)


@cache
def _files() -> dict[str, Path]:
    return {path.relative_to(_PAGES).as_posix(): path for path in _PAGES.rglob("*") if path.suffix in _TYPES}


def respond(request: web.Request, name: str) -> web.StreamResponse:
    """Serve a file by its listed name, so that no request can name another path."""
    if name != "art.svg" and name not in _files():
        raise DeniedError(404, "no_page")
    content_type = _TYPES[Path(name).suffix]
    if content_type.startswith("video/"):  # Safari plays only from a server that takes ranges
        return web.FileResponse(_files()[name], headers={"Content-Type": content_type})
    return _load(name).respond(request)


@cache
def _load(name: str) -> Asset:
    body = _sprite().encode() if name == "art.svg" else _files()[name].read_bytes()
    return Asset(_TYPES[Path(name).suffix], _without_jsdoc(body) if name.endswith(".js") else body)


def _without_jsdoc(script: bytes) -> bytes:
    """A phone has no use for the types. The line breaks stay, so that an error names the right line."""
    return re.sub(rb"(?s)/\*\*.*?\*/", lambda comment: b"\n" * comment[0].count(b"\n"), script)


@cache
def page(name: str, language: str, needs_script: str) -> Asset:
    """Scripts write every other word on a page."""
    text = (_PAGES / name).read_text(encoding="utf-8")
    filled = Template(text).substitute(language=language, needs_script=html.escape(needs_script))
    return Asset("text/html; charset=utf-8", filled.encode())


def of_json(value: Json) -> Asset:
    return Asset("application/json", json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode())


def _sprite() -> str:
    """Join all the art into one file, so that no phone's requests depend on its role."""
    symbols = [_inside(sheet) for sheet in sorted(_ART.glob("*.svg"))]
    symbols += [
        f'<symbol id="role-{picture.stem}" viewBox="0 0 96 96">{_inside(picture)}</symbol>'
        for picture in sorted((_ART / "roles").glob("*.svg"))
    ]
    return f'<svg xmlns="http://www.w3.org/2000/svg">{"".join(symbols)}</svg>'


def _inside(picture: Path) -> str:
    return re.sub(r"^<svg[^>]*>|</svg>\s*$|\n\s*", "", picture.read_text(encoding="utf-8"))
