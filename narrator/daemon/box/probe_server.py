"""Port 80 on the box's own Wi-Fi. It tells each phone's test for the internet that all is well, so that the
phone stays and shows no sign-in sheet, and it sends someone who types the box's address to the game.

The system runs a root-owned copy of this file with its own Python, so it uses the standard library alone.
Arguments: the game's port and its room code.
"""

import sys
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer

ADDRESS = "10.42.0.1"
# What every name resolves to. Some Androids distrust a private address. This one is nobody's (RFC 5737).
EVERY_NAME = "192.0.2.1"

_APPLE = "<HTML><HEAD><TITLE>Success</TITLE></HEAD><BODY>Success</BODY></HTML>\n"
_FIREFOX = '<meta http-equiv="refresh" content="0;url=https://support.mozilla.org/kb/captive-portal"/>'
# Any other path gets status 204, which is what Android and Ubuntu want.
_ANSWERS = {
    "/hotspot-detect.html": _APPLE,
    "/library/test/success.html": _APPLE,
    "/connecttest.txt": "Microsoft Connect Test",
    "/ncsi.txt": "Microsoft NCSI",
    "/success.txt": "success\n",
    "/canonical.html": _FIREFOX,
}


def game_url(host: str, port: int, code: str) -> str:
    return f"http://{host}:{port}/?code={code}"


class _Handler(BaseHTTPRequestHandler):
    server: "_Server"
    timeout = 5

    def do_GET(self) -> None:
        path = self.path.partition("?")[0]
        from_apple = self.headers.get("User-Agent", "").startswith("CaptiveNetworkSupport")
        body = _ANSWERS.get(path, _APPLE * from_apple).encode()
        if path == "/" and self.headers.get("Host") == ADDRESS:
            self.send_response(302)
            self.send_header("Location", self.server.game)
        else:
            self.send_response(200 if body else 204)
        self.send_header("Content-Type", "text/plain" if path.endswith(".txt") else "text/html")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(body)

    def do_HEAD(self) -> None:
        self.do_GET()

    def handle(self) -> None:
        if self.connection.getsockname()[0] in (ADDRESS, EVERY_NAME):  # Other networks don't get the code.
            super().handle()

    def log_message(self, *_: object) -> None:
        """What the guests' phones ask for is their own affair."""


class _Server(ThreadingTCPServer):
    allow_reuse_address = daemon_threads = True
    request_queue_size = 64
    game = ""


def main(port: str, code: str) -> None:
    with _Server(("0.0.0.0", 80), _Handler) as server:  # The hotspot's addresses come and go.
        server.game = game_url(ADDRESS, int(port), code)
        server.serve_forever()


if __name__ == "__main__":
    main(*sys.argv[1:])
