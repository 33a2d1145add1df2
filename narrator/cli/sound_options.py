"""The options for the voice and the ears, which several commands share."""

import inspect
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Option

from narrator.daemon.audio.choices import EarsChoice, VoiceChoice
from voice_models.engines import ENGINES

if TYPE_CHECKING:
    from narrator.daemon.audio.sound import Sound

MakeSound = Callable[[], "Sound"]
_Command = Callable[..., None]

_DEVICE = Annotated[str | None, Option(metavar="NAME", help="A device that `narrator doctor` lists.")]
_FOLDER = Annotated[Path | None, Option(metavar="DIR", help="A folder of your own with this model.")]
_TYPES: dict[str, Any] = {
    "voice": Annotated[VoiceChoice, Option(help="Who speaks. With none, there are captions alone.")],
    "ears": Annotated[EarsChoice, Option(help="The recogniser. With none, there are buttons alone.")],
    "wake": Annotated[str | None, Option(metavar="WORDS", help="The wake word, in place of 'narrator'.")],
    "speaker": _DEVICE,
    "microphone": _DEVICE,
    "offline": Annotated[bool, Option("--offline", help="Download no models.")],
}
_DEFAULTS = {"voice": VoiceChoice.auto, "ears": EarsChoice.auto, "offline": False}
_CHOSEN_BY = {"voice": "voice", "recogniser": "ears"}


def with_sound(*names: str) -> Callable[[_Command], _Command]:
    """Gives a command these options (by default, all), --offline, and a --NAME-model for their engines.

    They take the place of its last parameter, `make_sound`, which it calls once the language is chosen.
    """
    names = (*names, "offline") if names else tuple(_TYPES)
    models = {
        f"{name}_model": name
        for name, each in ENGINES.items()
        if each.model and _CHOSEN_BY.get(each.job) in names
    }

    def decorate(command: _Command) -> _Command:
        @wraps(command)
        def run(**given: Any) -> None:
            chosen = {name: given.pop(name) for name in names}
            folders = {name: folder for option, name in models.items() if (folder := given.pop(option))}

            def make_sound() -> "Sound":
                from narrator.daemon.audio.sound import Sound

                return Sound(**chosen, folders=folders)

            command(**given, make_sound=make_sound)

        *own, slot = inspect.signature(command).parameters.values()
        added = [
            slot.replace(name=name, annotation=_TYPES.get(name, _FOLDER), default=_DEFAULTS.get(name))
            for name in (*names, *models)
        ]
        vars(run)["__signature__"], run.__annotations__ = inspect.Signature([*own, *added]), {}
        return run

    return decorate
