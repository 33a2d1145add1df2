"""The lines that are always said in the same words."""

from narrator.story.script.night_calls import NightCalls
from narrator.story.script.plain_script import PlainScript
from narrator.story.text import mentions
from narrator.story.text.template import slots_of

_ROUNDS_AHEAD = 6


def fixed_lines(plain: PlainScript) -> list[str]:
    """What a voice can render ahead. Once the cards are dealt, it leaves out what this game can't say."""
    words, options = plain.words, plain.briefing.options
    roles = ["mafia", *(dict(plain.briefing.roles) or words.pack.roles)]
    called = [(role, 0) for role in roles if words.about(role, "call")]
    called += [("mafia", 1), ("mafia", 2)] * (options.get("gangs") == 2)
    lines = []
    for role, gang in called:
        lines += NightCalls(plain).to_render_ahead(role, gang)
    for key, (template, *_) in words.pack.script.items():
        slots = {slot.partition(".")[0] for slot in slots_of(template)}
        unsaid = (key.endswith("_brisk") and not plain.brisk) or (
            key.endswith("_shared") and not plain.passed_round
        )
        if key.startswith("script.") and words.vocabulary.keys() >= slots and not unsaid:
            lines += words.say(key)
    for count in range(1, _ROUNDS_AHEAD + 1):
        lines += plain.say("night", count=count) + plain.say("day", count=count)
    if seconds := options.get("discussion_seconds"):
        lines += plain.say("clock", time=mentions.duration(int(seconds)))
    return list(dict.fromkeys(line.spoken for line in lines))
