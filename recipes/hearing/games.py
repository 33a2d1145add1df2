"""Lines of dialogue from three free adventure games that Debian ships. Dozens of actors speak them."""

import io
import struct
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import numpy as np
import soundfile
import soxr

from voice_models.hearing.config import RATE
from voice_models.hearing.tape import Audio

_GAMES = Path("/usr/share/scummvm")
_THEIR_RATE = 11_025
_SKY_SPEECH, _SKY_HEADER = range(50_000, 60_000), 22

Recording = Callable[[], Audio]


def recordings() -> list[Recording]:
    return [*_amazon_queen(), *_steel_sky(), *_drascula()]


def _amazon_queen() -> Iterator[Recording]:
    """One archive of MP3 files. The hero's own are left out, since he has half the lines."""
    archive = (_GAMES / "flight-of-the-amazon-queen" / "queen.1c").read_bytes()
    (count,), entry = struct.unpack_from(">H", archive, 13), struct.Struct(">12sxII")
    for name, start, size in entry.iter_unpack(archive[15 : 15 + count * entry.size]):
        if b".SB" in name and b"J" not in name:
            yield partial(_from_mp3, archive[start : start + size])


def _steel_sky() -> Iterator[Recording]:
    """One archive with an index. A place whose top bit is set is counted in sixteens."""
    folder = _GAMES / "beneath-a-steel-sky"
    archive, index = (folder / "sky.dsk").read_bytes(), (folder / "sky.dnr").read_bytes()
    for number, place, flagged_size in struct.iter_unpack("<H3s3s", index[4:]):
        coarse, start = divmod(int.from_bytes(place, "little"), 1 << 23)
        start, size = start * 16**coarse, int.from_bytes(flagged_size, "little") % (1 << 22)
        if number in _SKY_SPEECH and archive.startswith(b"RNC", start + _SKY_HEADER):
            yield partial(_from_packed, archive[start + _SKY_HEADER : start + size])


def _drascula() -> Iterator[Recording]:
    for path in sorted((_GAMES / "drascula" / "en").glob("*.ALS")):
        yield partial(_from_bytes, path.read_bytes()[32:-32])


def _from_mp3(sound: bytes) -> Audio:
    return soxr.resample(*soundfile.read(io.BytesIO(sound), dtype="float32"), RATE)


def _from_packed(sound: bytes) -> Audio:
    with tempfile.TemporaryDirectory() as folder:
        packed, plain = Path(folder, "packed"), Path(folder, "plain")
        packed.write_bytes(sound)
        subprocess.run(["ancient", "decompress", packed, plain], capture_output=True, check=True)
        return _from_bytes(plain.read_bytes())


def _from_bytes(sound: bytes) -> Audio:
    samples = np.frombuffer(sound, np.uint8).astype(np.float32) / 128
    return soxr.resample(samples - samples.mean(), _THEIR_RATE, RATE)
