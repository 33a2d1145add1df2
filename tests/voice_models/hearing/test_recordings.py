import io

import av
import numpy as np
import pytest
import soundfile
import soxr

from tests.support.voices import scene
from voice_models.hearing.config import RATE, HearingError
from voice_models.hearing.events import Heard
from voice_models.hearing.files import listen
from voice_models.hearing.recordings import read_audio


@pytest.mark.parametrize("gain", [40, 32768])
def test_a_float_recording_may_pass_full_scale(tmp_path, listening, whisper, gain):
    loud = gain * scene("Narrator, pause.")
    soundfile.write(tmp_path / "loud.wav", loud, RATE, "FLOAT")
    read = list(read_audio(tmp_path / "loud.wav"))
    assert np.allclose(np.concatenate(read), loud, atol=gain * 1e-4)
    events = listen(listening(whisper), read)
    assert [event.meaning.command for _, event in events if isinstance(event, Heard)] == ["pause"]


@pytest.mark.parametrize(("suffix", "options"), [("mp4", {"movflags": "faststart"}), ("mkv", {})])
def test_a_video_whose_sound_ends_early_is_whole_unless_the_file_is_cut(tmp_path, suffix, options):
    path, random = tmp_path / f"party.{suffix}", np.random.default_rng(0)
    with av.open(path, "w", options=options) as video:
        pictures = video.add_stream("mpeg4", 5, width=64, height=64)
        track = video.add_stream("aac", RATE, layout="mono")
        sound = av.AudioFrame.from_ndarray(np.zeros((1, RATE), np.float32), "fltp", "mono")
        sound.sample_rate, sound.pts = RATE, 0
        video.mux([*track.encode(sound), *track.encode(None)])
        for _ in range(25):
            picture = random.integers(256, size=(64, 64, 3), dtype=np.uint8)
            video.mux(pictures.encode(av.VideoFrame.from_ndarray(picture)))
        video.mux(pictures.encode(None))
    assert sum(map(len, read_audio(path))) == pytest.approx(RATE, rel=0.15)
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    with pytest.raises(HearingError, match="cut_short"):
        list(read_audio(path))


def assert_holds(path, speech):
    """Somewhere in the file is all of this sound, at its own level."""
    audio = np.concatenate(list(read_audio(path)))
    size = len(audio) + len(speech)
    match = np.fft.irfft(np.fft.rfft(audio, size) * np.fft.rfft(speech, size).conj(), size)
    found = audio[match.argmax() :][: len(speech)]
    assert len(found) == len(speech), path.name
    assert np.std(found - speech) < 0.3 * np.std(speech), path.name


def test_every_format_rate_and_channel_count(tmp_path):
    speech = scene("Narrator, pause.", 0.1)
    files = {"a.wav": (96_000, 6), "b.flac": (16_000, 1), "c.ogg": (22_050, 2), "d.mp3": (44_100, 2)}
    for name, (rate, channels) in files.items():
        soundfile.write(tmp_path / name, np.tile(soxr.resample(speech, RATE, rate)[:, None], channels), rate)
        assert_holds(tmp_path / name, speech[: -RATE // 20])


def encoded(text, kind, rate=RATE, codec=None, **options):
    """A file as FFmpeg writes it, tags and all."""
    file = io.BytesIO()
    samples = soxr.resample(scene(text, 1.5), RATE, rate)
    with av.open(file, "w", kind, options=options) as container:
        track = container.add_stream(codec or kind, rate, layout="mono")
        frame = av.AudioFrame.from_ndarray(samples[None], "fltp", "mono")
        frame.sample_rate = rate
        container.mux([*track.encode(frame), *track.encode(None)])
    return bytearray(file.getvalue())


def test_ordinary_recordings_are_read_whole(tmp_path):
    crashed = encoded("Narrator, pause.", "wav", codec="pcm_s16le")
    size = crashed.index(b"data") + 4
    crashed[4:8] = crashed[size : size + 4] = bytes(4)
    streamed = encoded("Narrator, pause.", "flac")
    streamed[22:26] = bytes(4)  # How many samples it holds.
    files = {
        "crashed.wav": crashed,
        "stale.wav": crashed[:size] + (2000).to_bytes(4, "little") + crashed[size + 4 :],
        "streamed.flac": streamed,
        "memo.m4a": encoded("Narrator, pause.", "ipod", 44_100, "aac"),
        "joined.mp3": encoded("Good evening.", "mp3") + encoded("Narrator, pause.", "mp3", 22_050),
        "joined.ogg": encoded("Good evening.", "ogg", codec="libopus")
        + encoded("Narrator, pause.", "ogg", codec="libopus"),
    }
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
        assert_holds(tmp_path / name, scene("Narrator, pause.", 1.4))


def test_a_tag_that_is_not_utf_8_does_no_harm(tmp_path):
    path = tmp_path / "memo.wav"
    with soundfile.SoundFile(path, "w", RATE, 1) as file:
        file.title = "Jos_ speaks"
        file.write(np.zeros(RATE))
    path.write_bytes(path.read_bytes().replace(b"Jos_", "José".encode("latin-1")))
    assert sum(map(len, read_audio(path))) == RATE
