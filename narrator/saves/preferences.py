"""The format of settings.json. Format 1 lacks the language, the host's roles and the kept set-ups."""

from pathlib import Path
from typing import Any

from pydantic import ValidationError

from narrator.game.powers import EFFECTS
from narrator.game.roles.writer import as_table
from narrator.game.setup import Setup
from narrator.saves import schema
from narrator.saves.files import MISSHAPEN, DamagedError, check_format, read_object
from narrator.saves.records import Preferences, RoleDraft
from narrator.table.draft import Draft
from narrator.words.typed_text import STEERING_CHARACTER, printable

FORMAT = 2
_MOST_MEGABYTES = 8
_MOST_BYTES = _MOST_MEGABYTES * 1_000_000


def read_preferences(path: Path) -> Preferences:
    """Raises OSError, DamagedError or NewerFormatError."""
    with path.open("rb") as file:
        return load_preferences(file.read(_MOST_BYTES + 1))


def load_preferences(data: bytes) -> Preferences:
    if len(data) > _MOST_BYTES:
        raise DamagedError("saves.too_large", most=_MOST_MEGABYTES)
    try:
        preferences = schema.load(Preferences, _defused(check_format(read_object(data), FORMAT)))
    except ValidationError as error:
        raise _wrong(".".join(map(str, error.errors()[0]["loc"]))) from None
    if not 0.25 <= preferences.settings.speed <= 4:
        raise _wrong("settings.speed")
    if not 0 <= preferences.settings.volume <= 1:
        raise _wrong("settings.volume")
    setups = {"setup": preferences.setup, "roles": Setup(roles=preferences.roles)}
    setups |= {f"named.{name}": setup for name, setup in preferences.named.items()}
    setups |= {f"remembered.{name}": setup for name, setup in preferences.remembered.items()}
    try:
        for key in setups:
            _try_out(setups[key])
        key = "draft"
        _try_draft(preferences.draft or RoleDraft(), preferences.setup)
    except MISSHAPEN:
        raise _wrong(key) from None
    return preferences


def _defused(value: Any) -> Any:
    """Earlier releases stored names with overrides of direction. Each becomes a visible mark."""
    if isinstance(value, dict):
        return {_defused(key): _defused(each) for key, each in value.items()}
    if isinstance(value, list):
        return list(map(_defused, value))
    return STEERING_CHARACTER.sub("\ufffd", value) if isinstance(value, str) else value


def _try_out(setup: Setup) -> None:
    setup.with_roles({name: as_table(role) for name, role in setup.roles.items()})
    for key, value in (setup.options | setup.counts).items():
        setup.changed(key, value)
    setup.draft(8)


def _try_draft(stored: RoleDraft, setup: Setup) -> None:
    """It need not be a playable role yet, but the role maker must be able to show it."""
    draft = Draft(stored.id, stored.table, stored.powers)
    draft.written(setup, dict.fromkeys(EFFECTS, ""))
    for power in draft.powers:
        draft.power_lists(power)


def _wrong(key: str) -> DamagedError:
    return DamagedError("saves.wrong_value", key=printable(key[:80]))


def dump_preferences(preferences: Preferences) -> bytes:
    return b'{"format":%d,%s\n' % (FORMAT, schema.dump(preferences)[1:])
