"""The settings for an install: what was asked for, else what the box has already, else a default."""

import re
import secrets
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from babel.core import get_global

from narrator.daemon.box.machine import BoxSettings
from narrator.table.roster import new_code
from narrator.words.language import WordedError
from narrator.words.phrase import Phrase
from narrator.words.typed_text import quoted

_MOST_NAME_BYTES = 32
_EASY_LETTERS = "abcdefghjkmnpqrstuvwxyz"
_INTERFACES = Path("/sys/class/net")
_COUNTRY = Path("/sys/module/cfg80211/parameters/ieee80211_regdom")  # Raspberry Pi Imager sets it.


def settings_for(before: BoxSettings | None, default_port: int, **asked: Any) -> BoxSettings:
    """What is None was not asked for."""
    given = {key: value for key, value in asked.items() if value is not None}
    settings = replace(before or _defaults(default_port), **given)
    settings = replace(settings, code=settings.code.upper(), country=settings.country.strip().upper())
    if fault := _fault(settings):
        raise WordedError.of(fault)
    return settings


def _defaults(port: int) -> BoxSettings:
    country = ""
    with suppress(OSError):
        country = _COUNTRY.read_text()
    radio = min((each.parent.name for each in _INTERFACES.glob("*/wireless")), default="")
    password = "".join(secrets.choice(_EASY_LETTERS) for _ in range(12))
    return BoxSettings("Mafia", password, new_code(), port, country, radio)


def _fault(settings: BoxSettings) -> Phrase | None:
    name, interface = settings.wifi_name, settings.interface
    if not (name.strip() and name.isprintable() and len(name.encode()) <= _MOST_NAME_BYTES):
        return Phrase("box.bad_name", name=quoted(name))
    if not re.fullmatch("[ -~]{8,63}", settings.password):
        return Phrase("box.bad_password")
    if not re.fullmatch("[A-Z]{4}", settings.code):
        return Phrase("usage.code", code=repr(settings.code))
    if settings.country not in get_global("territory_zones").keys() - {"001", "ZZ"}:  # World, unknown
        return Phrase("box.bad_country")
    if not (re.fullmatch(r"\w[\w.-]*", interface, re.ASCII) and (_INTERFACES / interface).exists()):
        return Phrase("box.no_interface", name=quoted(interface)) if interface else Phrase("box.no_radio")
    return None
