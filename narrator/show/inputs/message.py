"""How a message from a phone is defined, read and delivered."""

from collections.abc import Callable
from inspect import signature
from typing import Annotated, Any, NamedTuple

from pydantic import BaseModel, ConfigDict, Field, ValidationError, create_model

from narrator.show.parts import Parts
from narrator.snapshot.seat import SeatSnapshot
from narrator.table.members import Member
from narrator.table.refusal import RefusalError

_STRICT = ConfigDict(strict=True, defer_build=True)
_SEQ = Annotated[int, Field(ge=0, lt=2**63)] | None


class Sender(NamedTuple):
    member: Member
    seat: SeatSnapshot  # as it was when the message came


class Message(NamedTuple):
    type: str
    seq: int | None
    fields: dict[str, Any]

    def deliver(self, show: Parts, sender: Sender) -> None:
        _, apply = _KINDS[self.type]
        apply(show, sender, **self.fields)


_KINDS: dict[str, tuple[type[BaseModel], Callable[..., None]]] = {}


def message(
    host_only: bool = False, between_games: bool = False, permission: str = ""
) -> Callable[[Callable[..., None]], None]:
    """Defines the message whose `type` is the function's name.

    The parameters after the show and the sender are its fields. `permission` is what the mode must permit.
    """

    def enter(apply: Callable[..., None]) -> None:
        def deliver(show: Parts, sender: Sender, **fields: object) -> None:
            if host_only and not show.guests.is_host(sender.member):
                raise RefusalError("refuse.host_only")
            if between_games and show.evening.playing:
                raise RefusalError("refuse.between_games")
            show.mode.check(permission)
            apply(show, sender, **fields)

        _, _, *parameters = signature(apply).parameters.values()
        fields: dict[str, Any] = {"seq": (_SEQ, None)}
        fields |= {p.name: (p.annotation, ... if p.default is p.empty else p.default) for p in parameters}
        _KINDS[apply.__name__] = create_model(apply.__name__, __config__=_STRICT, **fields), deliver

    return enter


def read(data: object) -> Message:
    kind = data.get("type") if isinstance(data, dict) else None
    if not isinstance(kind, str) or kind not in _KINDS:
        raise RefusalError("refuse.unknown_message")
    try:
        fields = vars(_KINDS[kind][0].model_validate(data))
    except ValidationError as error:
        problem = error.errors()[0]
        field, wrong = str(problem["loc"][0]), problem["msg"].lower()
        raise RefusalError("refuse.bad_field", field=field, problem=wrong) from None
    return Message(kind, fields.pop("seq"), fields)
