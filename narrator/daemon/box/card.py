"""The card that stands beside the box, as a page to print. Nothing on it changes between evenings."""

from html import escape
from pathlib import Path
from string import Template

from narrator.daemon.box.machine import BoxSettings
from narrator.daemon.box.probe_server import ADDRESS, game_url
from narrator.show.invitations import WifiNetwork
from narrator.words.language import Language, english
from web_companion.qr import svg_qr


def card_page(settings: BoxSettings, hostname: str, language: Language) -> str:
    # On a known Wi-Fi the router picks the box's address, so only its name is sure to last.
    elsewhere = game_url(f"{hostname.partition('.')[0]}.local", settings.port, settings.code)
    phrases = english().fixed_phrases("card")
    texts = {each.key.removeprefix("card."): language.written(each) for each in phrases}
    texts |= {
        "language": language.code,
        "name": settings.wifi_name,
        "password": settings.password,
        "address": ADDRESS,
        "code": settings.code,
        "elsewhere_url": elsewhere,
        "elsewhere_hidden": "hidden" * settings.own_wifi_only,
    }
    return Template(Path(__file__).with_suffix(".html").read_text("utf-8")).substitute(
        {slot: escape(text) for slot, text in texts.items()},
        wifi_qr=svg_qr(WifiNetwork(settings.wifi_name, settings.password, hidden=False).qr_text()),
        page_qr=svg_qr(game_url(ADDRESS, settings.port, settings.code)),
        elsewhere_qr=svg_qr(elsewhere),
    )
