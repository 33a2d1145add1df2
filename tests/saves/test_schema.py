import gc

import pytest

from narrator.game import events
from narrator.game.actions import Action
from narrator.saves import schema
from tests.benchmarks import journal
from tests.saves import schema_file

WRITTEN = schema_file.written()
CODED = schema_file.in_the_code(WRITTEN)


def test_no_two_events_or_actions_share_a_tag():
    kinds = {*events.Event.__subclasses__(), *Action.__subclasses__()} - {events.Briefing}
    assert kinds == {*(schema.EVENTS | schema.ACTIONS).values()}


@pytest.mark.parametrize("base", [events.Event, Action])
def test_an_event_or_action_cannot_be_written_without_its_tag(base):
    with pytest.raises(TypeError, match="'tag'"):
        type("Untagged", (base,), {})
    gc.collect()  # Until then the half-made class is among its base's subclasses.


def test_every_stored_field_is_written_down():
    missing = sorted(CODED.keys() - WRITTEN.keys())
    assert not missing, f"Run `python -m tests.saves.schema_file` to add {missing}"


def test_no_stored_field_is_renamed_or_given_another_type_or_default():
    changed = {key: CODED.get(key) for key, shape in WRITTEN.items() if CODED.get(key) != shape}
    assert not changed, f"Older files hold these as schema.txt says. Migrate them, then edit it: {changed}"


def test_the_journal_grows_linearly():
    _, sizes, _ = journal.play(rounds=24)
    assert sizes[24] - sizes[12] < 1.2 * sizes[12]
