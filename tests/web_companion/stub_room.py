"""A GameRoom with no game behind it, for testing the server alone."""

import secrets
from contextlib import asynccontextmanager

from narrator.words.catalogue import PageWords, installed
from web_companion.room import RefusedError
from web_companion.server import Companion

CODE = "WXYZ"


def view(step, seat=0, **fields):
    return {"type": "view", "step": step, "you": seat, **fields}


class StubRoom:
    code = CODE

    def __init__(self):
        self.views = {}
        self.table = view("lobby", seat=None)
        self.joined = []
        self.received = []
        self.presences = []
        self.refusal = None
        self.companion = None
        self.port = None

    async def join(self, name, beside, phone=""):
        if self.refusal:
            raise RefusedError(self.refusal)
        token = secrets.token_urlsafe()
        self.joined.append((name, beside))
        self.views[token] = view("lobby")
        return token

    def group(self, action, tokens):
        return {"afresh": False, "changing": False, "kept": [], "seated": []}

    def view(self, token, language=None):
        return (self.views[token], {}) if self.views.get(token) else None

    def farewell(self, token):
        return None

    def table_view(self, language=None):
        return self.table, {}

    async def submit(self, token, message):
        if self.refusal:
            raise RefusedError(self.refusal)
        self.received.append((token, message))
        return True

    def presence(self, token, online):
        self.presences.append((token, online))

    def clocks(self, token):
        return {"clock": None}

    def wifi(self):
        return None

    def show(self, *views):
        """Give the first tokens these views."""
        self.views.update(zip(list(self.views), views, strict=False))
        self.companion.refresh()


@asynccontextmanager
async def serving(**options):
    room = StubRoom()
    room.companion = Companion(room, PageWords(installed()), **options)
    room.port = await room.companion.start("127.0.0.1", 0)
    try:
        yield room
    finally:
        await room.companion.stop()
