"""`narrator stories`: checks a story pack, and prints or speaks samples of it."""

import sys
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from queue import SimpleQueue
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from narrator.cli import options
from narrator.cli.sound_options import MakeSound, with_sound
from narrator.daemon.audio.choices import VoiceChoice
from narrator.daemon.wording import worded
from narrator.story import samples
from narrator.story.packs.kinds import Length
from narrator.story.packs.pack import THEMES, Pack, built_in
from narrator.story.text.lines import Line
from narrator.words.language import WordedError
from narrator.words.phrase import Phrase

if TYPE_CHECKING:
    from narrator.daemon.audio.sound import Sound


Theme = Literal["mafia", "werewolf", "gentle"]


@with_sound("voice", "speaker")
def stories(
    file: Annotated[Path | None, typer.Argument(metavar="[FILE]", help="A pack of your own.")] = None,
    theme: Annotated[Theme | None, typer.Option(help="A built-in pack, in place of a file.")] = None,
    language: options.LanguageName = None,
    length: Annotated[Length, typer.Option(help="How much is told.")] = "normal",
    everything: Annotated[bool, typer.Option("--all", help="Every story, not a short game.")] = False,
    seed: Annotated[int, typer.Option(help="Another number gives other samples.")] = 1,
    speak: Annotated[bool, typer.Option("--speak", help="Say the samples aloud as well.")] = False,
    *,
    make_sound: MakeSound,
) -> None:
    """Check a story pack, and print or speak samples of it."""
    chosen = options.choose_language(language)
    if file and theme:
        raise WordedError("stories.file_and_theme")
    if speak and make_sound().voice is VoiceChoice.none:
        raise WordedError("stories.no_voice")
    if file and (file.exists() or str(file) not in THEMES):
        pack = options.read_pack(file)
    else:
        pack, file = built_in(str(file or theme or THEMES[0]), chosen), None
    options.choose_language(pack.language.id)  # a pack is never read in another language's voice
    passages = [] if everything else list(samples.short_game(pack, seed, length))
    if everything or file:
        passages += samples.catalogue(pack, seed, length, only_own=not everything)
    print(_summary(pack, own=file is not None))
    if speak:
        _speak(passages, make_sound(), pack.theme)
    else:
        for passage in passages:
            _show(*passage)


def _summary(pack: Pack, own: bool) -> str:
    told = [story for _, story, _, _ in samples.every_story(pack)]
    sizes = {"stories": told, "towns": pack.towns, "trades": pack.trades}
    counts = Phrase("stories.counts", **{key: str(len(each)) for key, each in sizes.items()})
    key, owned = "stories.valid" if own else "stories.built_in", str(sum(story.own for story in told))
    return pack.language.text(key, theme=pack.theme, counts=counts, own=owned)


def _show(heading: str, lines: Sequence[Line]) -> None:
    print(f"\n[{heading}]\n{' '.join(line.text for line in lines)}", flush=True)


def _speak(passages: Sequence[samples.Passage], sound: "Sound", theme: str) -> None:
    from narrator.daemon.audio.performance import script_of
    from voice_models.speaking.voice import LiveVoice

    config = sound.voice_config()
    assert config is not None
    sounded: SimpleQueue[bool] = SimpleQueue()
    with closing(LiveVoice(config, lambda notice: print(worded(notice), file=sys.stderr))) as narrator:
        narrator.tune(None, speed=1, volume=1, theme=theme)
        for heading, lines in passages:
            _show(heading, lines)
            for at, line in enumerate(lines, 1):
                if line.cue:
                    narrator.cue(line.cue)
                narrator.speak(script_of(line), sounded.put, line.pause_before)
                narrator.prepare([script_of(each) for each in lines[at:]])
                if not sounded.get():
                    raise WordedError("stories.unheard")
