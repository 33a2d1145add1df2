"""`narrator play`: hosts games."""

from contextlib import nullcontext
from typing import Annotated

import typer

from narrator.cli import options
from narrator.cli.options import DEFAULT_PORT, EVERY_ADDRESS
from narrator.cli.sound_options import MakeSound, with_sound


@with_sound()
def play(
    rules: options.Rules = None,
    sets: options.Sets = None,
    bots: Annotated[int, typer.Option(min=0, max=23, help="Computer players to seat.")] = 0,
    seed: options.Seed = None,
    pack: options.PackFile = None,
    new: Annotated[bool, typer.Option("--new", help="Start afresh, and don't resume.")] = False,
    host: options.Host = EVERY_ADDRESS,
    port: options.Port = DEFAULT_PORT,
    code: options.Code = None,
    public_url: options.PublicUrl = None,
    no_browser: options.NoBrowser = False,
    data_dir: options.DataDir = None,
    language: options.LanguageName = None,
    time_scale: options.TimeScale = 1.0,
    *,
    make_sound: MakeSound,
) -> None:
    """Host games: show the QR code, speak, and listen."""
    from narrator.daemon.audio.failure import spoken_failure
    from narrator.daemon.box.machine import this_box
    from narrator.daemon.launch import open_folder, serve
    from narrator.daemon.web.network import Network
    from narrator.modes.party import Party
    from narrator.show.ports import Config

    options.choose_language(language)
    network = Network(host, port, public_url, code, opens_page=not no_browser, box=this_box())
    with (
        spoken_failure(make_sound) if network.box else nullcontext(),
        open_folder(options.data_folder(data_dir), resume=not new) as (folder, found),
    ):
        found.preferences = options.with_language(found.preferences, language)
        found.preferences = options.with_choices(found.preferences, rules, sets)
        sound = make_sound()
        config = Config(rate=time_scale, seed=seed, pack=options.own_pack(pack))
        serve(folder, found, network, sound, config, Party(), bots)
