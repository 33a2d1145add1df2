"""`narrator doctor`: checks what a game needs, and says how to mend each thing that is wrong."""

import os

import typer

from narrator.cli import options
from narrator.cli.options import DEFAULT_PORT, EVERY_ADDRESS
from narrator.cli.sound_options import MakeSound, with_sound
from narrator.daemon.wording import text


@with_sound()
def doctor(
    language: options.LanguageName = None,
    host: options.Host = EVERY_ADDRESS,
    port: options.Port = DEFAULT_PORT,
    *,
    make_sound: MakeSound,
) -> None:
    """Check the speaker, microphone, models and network, and say how to mend each."""
    from voice_models.hearing.ears import ONE_THREAD

    os.environ.update(ONE_THREAD)  # As in live play. It must be set before numpy loads.

    from narrator.daemon.box.machine import installed_box
    from narrator.daemon.checkup.box import check_box
    from narrator.daemon.checkup.commands import check_spoken_commands
    from narrator.daemon.checkup.network import check_network
    from narrator.daemon.checkup.result import Mark
    from narrator.daemon.checkup.sound import check_microphone, check_models, check_speaker

    options.choose_language(language)
    sound = make_sound()
    speaking, hearing = sound.voice_config(), sound.ears_config()
    sections = {
        "models": check_models(sound),
        "speaker": check_speaker(speaking),
        "microphone": check_microphone(hearing),
        "commands": check_spoken_commands(sound),
        # A box's own game has the port.
        **({"box": check_box(box)} if (box := installed_box()) else {"network": check_network(host, port)}),
    }
    failed = []
    for section, findings in sections.items():
        print(text("doctor.title", section=section), flush=True)
        for finding in findings:
            for line in finding.text.splitlines():
                print(f"  {text('doctor.mark', mark=finding.mark.name):<5} {line}", flush=True)
            if finding.mark is Mark.fail:
                failed.append(text("doctor.subject", section=section))
    if failed:
        print("\n" + text("doctor.to_mend", subjects=", ".join(dict.fromkeys(failed))))
        raise typer.Exit(1)
    print("\n" + text("doctor.ready"))
