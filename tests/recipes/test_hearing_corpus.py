from recipes.hearing.corpus import UNSEEN_WAKE, files

PARTS = ("train", "tune", "report")


def corpus(folder, name, stems):
    (folder / name).mkdir(parents=True)
    for stem in stems:
        (folder / name / f"{stem}.flac").touch()
    return {part: [path.stem for path in files(folder, part, name)] for part in PARTS}


def test_each_speaker_is_in_one_part_alone(tmp_path):
    parts = corpus(tmp_path, "speech", [f"{speaker}-{take}" for speaker in range(40) for take in range(3)])
    speakers = [{stem.split("-")[0] for stem in stems} for stems in parts.values()]
    assert all(speakers)
    assert sum(map(len, speakers)) == 40


def test_each_room_is_in_one_part_alone(tmp_path):
    assert corpus(tmp_path, "rooms", "abcdef") == {
        "train": ["a", "e"],
        "tune": ["c"],
        "report": ["b", "d", "f"],
    }


def test_the_unseen_wake_word_is_never_trained_on(tmp_path):
    parts = corpus(tmp_path, f"wake/{UNSEEN_WAKE}", range(40))
    assert (parts["train"], len(parts["tune"] + parts["report"])) == ([], 40)
