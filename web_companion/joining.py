"""Taking a seat, or asking for one back. The same forms come over HTTP and as a socket's first message."""

from aiohttp import web

from web_companion.guard import Guard
from web_companion.room import GameRoom, Json
from web_companion.wording import DeniedError

_LONGEST_PHONE_ID = 64
_MOST_TOKENS = 48


class Joining:
    def __init__(self, room: GameRoom, guard: Guard) -> None:
        self._room = room
        self._guard = guard
        self._last_addresses: dict[str, str] = {}  # by the token of each seat that is offline

    async def answer(self, request: web.Request, hello: Json) -> Json | None:
        """Return the reply to a first message that is about joining, or None for any other."""
        match hello.get("type"):
            case "join" | "reclaim" as action:
                return {"type": "joined", "token": await self.token_for(action, request, hello)}
            case "recall":
                self._guard.check_code(request, hello.get("code"))
                return {"type": "recalled", "name": self._name_last_at(self._guard.address_of(request))}
            case "group":
                return {"type": "group", **self._group(request, hello)}
        return None

    def _group(self, request: web.Request, form: Json) -> Json:
        self._guard.check_code(request, form.get("code"))
        self._guard.count_join(request)
        action, tokens = form.get("action"), form.get("tokens", [])
        are_tokens = isinstance(tokens, list) and all(isinstance(each, str) for each in tokens)
        if action not in (None, "afresh", "old_game") or not are_tokens or len(tokens) > _MOST_TOKENS:
            raise DeniedError(400, "unreadable")
        return self._room.group(action, tokens)

    def note_online(self, token: str) -> None:
        self._last_addresses.pop(token, None)

    def note_offline(self, token: str, request: web.Request) -> None:
        self._last_addresses[token] = self._guard.address_of(request)

    def _name_last_at(self, address: str) -> str | None:
        """For a phone whose browser lost its token. An address can be borrowed, so it earns no seat."""
        for token, last_address in list(self._last_addresses.items()):
            view = self._room.view(token)
            if view is None:
                del self._last_addresses[token]
            elif last_address == address:
                return str(view[1]["you"]["name"])
        return None

    async def token_for(self, action: str, request: web.Request, form: Json) -> str:
        """`action` is "join" or "reclaim". The form's `beside` is a seat whose device will be shared."""
        self._guard.check_code(request, form.get("code"))
        self._guard.count_join(request)
        name, beside, phone = form.get("name"), form.get("beside"), form.get("phone", "")
        if not isinstance(name, str):
            raise DeniedError(400, "no_name")
        if beside is not None and (not isinstance(beside, str) or self._room.view(beside) is None):
            raise DeniedError(400, "no_seat_to_share")
        if action == "reclaim":
            return await self._room.reclaim(name, beside)
        if not isinstance(phone, str) or len(phone) > _LONGEST_PHONE_ID:
            raise DeniedError(400, "bad_phone_id")
        return await self._room.join(name, beside, phone)
