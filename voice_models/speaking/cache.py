"""Fixed lines, kept on disk within a size limit. It is only a shortcut, so a disk error is a miss."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path

from voice_models.speaking.config import Samples
from voice_models.speaking.loudness import from_pcm, to_pcm

LIMIT = 64_000_000  # About 24 minutes of speech.

# Raise this when the same text would be rendered differently. The old files age out.
_FORMAT = 1


class SpeechCache:
    def __init__(self, folder: Path, limit: int = LIMIT) -> None:
        self._folder = folder
        self._limit = limit

    def get(self, key: str) -> Samples | None:
        path = self._path(key)
        try:
            data = path.read_bytes()
        except OSError:
            return None
        with suppress(OSError):
            os.utime(path)
        return from_pcm(data) if data else None

    def put(self, key: str, samples: Samples) -> None:
        path = self._path(key)
        # It has the suffix too, so that one left by a crash ages out.
        partial = path.with_stem(f"{path.stem}-{os.getpid()}")
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            partial.write_bytes(to_pcm(samples))
            partial.replace(path)
            self._drop_least_used()

    def _drop_least_used(self) -> None:
        files = [(path.stat(), path) for path in self._folder.glob("*.pcm")]
        kept = 0
        for status, path in sorted(files, key=lambda file: -file[0].st_mtime_ns):
            kept += status.st_size
            if kept > self._limit:
                path.unlink(missing_ok=True)

    def _path(self, key: str) -> Path:
        return self._folder / f"{hashlib.sha256(f'{_FORMAT} {key}'.encode()).hexdigest()[:32]}.pcm"
