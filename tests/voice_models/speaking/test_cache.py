import os

import numpy as np

from voice_models.speaking.cache import SpeechCache

SOUND = np.linspace(-0.9, 0.9, 500, dtype=np.float32)


def test_the_least_used_line_makes_way_at_the_limit(tmp_path):
    cache = SpeechCache(tmp_path, limit=2500)
    cache.put("used", SOUND)
    cache.put("unused", SOUND)
    for path in tmp_path.iterdir():
        os.utime(path, (0, 0))
    assert np.allclose(cache.get("used"), SOUND, atol=1e-4)
    cache.put("new", SOUND)
    assert [cache.get(key) is not None for key in ("used", "unused", "new")] == [True, False, True]
    assert sum(path.stat().st_size for path in tmp_path.iterdir()) <= 2500


def test_an_emptied_file_or_an_unwritable_folder_is_only_a_miss(tmp_path):
    SpeechCache(tmp_path).put("line", SOUND)
    (file,) = tmp_path.iterdir()
    file.write_bytes(b"")
    assert SpeechCache(tmp_path).get("line") is None
    blocked = SpeechCache(file / "folder")
    blocked.put("line", SOUND)
    assert blocked.get("line") is None
