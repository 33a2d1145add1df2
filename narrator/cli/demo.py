"""`narrator demo`: computer players only, aloud or recorded."""

from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from narrator.cli import options
from narrator.cli.reading.house_rules import at_table
from narrator.cli.sound_options import MakeSound, with_sound
from narrator.daemon.audio.choices import VoiceChoice
from narrator.saves.records import Preferences
from narrator.words.language import WordedError


@with_sound("voice", "speaker")
def demo(
    players: options.Seats = None,
    games: Annotated[int, typer.Option(min=1, help="How many games in a row.")] = 1,
    rules: options.Rules = None,
    sets: options.Sets = None,
    seed: options.Seed = None,
    pack: options.PackFile = None,
    language: options.LanguageName = None,
    wav: Annotated[Path | None, typer.Option(metavar="FILE", help="Record the sound here.")] = None,
    transcript: Annotated[Path | None, typer.Option(metavar="FILE", help="Write JSON lines here.")] = None,
    data_dir: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Remember here which stories have been told.")
    ] = None,
    time_scale: options.TimeScale = 1.0,
    *,
    make_sound: MakeSound,
) -> None:
    """Have computer players play whole games, aloud or into a file."""
    from narrator.daemon.demo import Demo
    from narrator.daemon.launch import open_folder
    from narrator.saves.preferences import dump_preferences
    from narrator.show.ports import Config

    preferences = options.with_choices(options.with_language(Preferences(), language), rules, sets)
    seats = at_table(preferences.setup, players).seats
    sound = make_sound()
    if wav and sound.voice is VoiceChoice.none:
        raise WordedError("usage.wav_needs_voice")
    config = Config(rate=time_scale, seed=seed, pack=options.own_pack(pack))
    with ExitStack() as stack:
        kept = stack.enter_context(open_folder(data_dir, resume=False)) if data_dir else None
        if kept:
            preferences = replace(preferences, heard=kept[1].preferences.heard)
        performance = Demo(config, preferences, seats, games)
        if wav or transcript:
            performance.record(sound, wav, transcript)
        else:
            performance.perform(sound)
        if kept:
            kept[0].save_preferences(dump_preferences(replace(kept[1].preferences, heard=performance.heard)))
