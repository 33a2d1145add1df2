"""`narrator card`: writes the box's card, to print."""

import socket
from pathlib import Path
from typing import Annotated

import typer

from narrator.cli import options
from narrator.daemon.box.machine import installed_box
from narrator.daemon.wording import text
from narrator.words.language import WordedError


def card(
    file: Annotated[Path, typer.Argument(help="The page to write.")] = Path("mafia-card.html"),
    language: options.LanguageName = None,
) -> None:
    """Write a card to print, with QR codes for the box's Wi-Fi and its page."""
    from narrator.daemon.box.card import card_page

    chosen = options.choose_language(language)
    if not (box := installed_box()):
        raise WordedError("box.not_a_box")
    if file.suffix.lower() not in (".html", ".htm"):
        raise WordedError("box.card_not_html", file=str(file))
    try:
        file.touch(mode=0o600)  # It holds the password.
        file.write_text(card_page(box.settings, socket.gethostname(), chosen), encoding="utf-8")
    except OSError as error:
        raise WordedError("box.card_unwritable", file=str(file), cause=str(error.strerror)) from None
    print(text("box.card_written", file=str(file.absolute())))
