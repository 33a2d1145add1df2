"""Says aloud why a box can't start, since nobody sees its terminal."""

import queue
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress

from narrator.daemon.audio.sound import Sound
from narrator.daemon.wording import complain, text
from narrator.words.language import WordedError

_PATIENCE_SECONDS = 120
_QUIET_SECONDS = 60  # The service starts it again at once, and it would never stop talking.


@contextmanager
def spoken_failure(make_sound: Callable[[], Sound]) -> Iterator[None]:
    try:
        yield
    except WordedError as error:
        with suppress(WordedError, queue.Empty):
            if config := make_sound().voice_config():
                from voice_models.speaking.voice import LiveVoice

                heard: queue.SimpleQueue[bool] = queue.SimpleQueue()
                with closing(LiveVoice(config, complain)) as voice:
                    voice.speak(text("groups.cannot_start", cause=error.phrase), heard.put)
                    heard.get(timeout=_PATIENCE_SECONDS)
                time.sleep(_QUIET_SECONDS)
        raise
