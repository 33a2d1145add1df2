"""`narrator daily`: one game a day, the same for everyone."""

from datetime import timedelta
from typing import Annotated

import typer

from narrator.cli import options
from narrator.cli.options import DEFAULT_PORT, EVERY_ADDRESS
from narrator.cli.sound_options import MakeSound, with_sound
from narrator.daemon.wording import text, worded
from narrator.words.language import WordedError


@with_sound()
def daily(
    yesterday: Annotated[bool, typer.Option("--yesterday", help="Finish a game begun yesterday.")] = False,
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
    """Play today's game against seven computer players. There is one try."""
    from narrator.daemon.box import machine
    from narrator.daemon.launch import open_folder, serve
    from narrator.daemon.web.network import Network
    from narrator.modes.daily import BOTS, Daily
    from narrator.saves.files import journals
    from narrator.saves.wall_clock import WALL_CLOCK
    from narrator.show.ports import Config

    options.choose_language(language)
    network = Network(host, port, public_url, code, opens_page=not no_browser)
    evenings = options.data_folder(data_dir)
    if machine.FOLDER.is_dir() or machine.this_box():  # The newest journal has the date from a phone.
        WALL_CLOCK.go_on_from(max((path.stat().st_mtime for path in journals(evenings)[-1:]), default=0))
    game = Daily(evenings, WALL_CLOCK.today() - timedelta(days=yesterday))
    with open_folder(game.folder, resume=True) as (folder, found):
        game.prepare(found)
        found.preferences = options.with_language(found.preferences, language)
        found.reports += game.catch_up()
        if result := game.result():
            print(*map(worded, found.reports), text("terminal.daily_played"), "", worded(result), sep="\n")
            return
        if yesterday and not (found.saved and found.saved.game):
            raise WordedError("usage.no_game_yesterday")
        sound = make_sound()
        config = Config(rate=time_scale, seed=game.seed)
        serve(folder, found, network, sound, config, game, BOTS)
