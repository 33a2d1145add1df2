"""How to do things, what to do after a mishap, and what is said in place of a secret."""

from narrator.answers.facts import Facts
from narrator.answers.house import in_force, told
from narrator.answers.question import Answer, question, says

_TASKS = (
    "vote",
    "nominate",
    "pick",
    "see_result",
    "start",
    "change_rules",
    "pause",
    "rename",
    "leave",
    "undo",
    "practice",
    "ask",
)
_TROUBLES = (
    "forgot_role",
    "phone_died",
    "disconnected",
    "wrong_tap",
    "saw_card",
    "latecomer",
    "stepped_out",
    "dead_talking",
    "missed_night",
)
_WISHES = ("advice", "vote_aloud", "pick_aloud", "revive", "rig", "quote", "music", "chat", "rename")


def _advised(facts: Facts, key: str) -> Answer:
    options = facts.rules.options
    voting = "hands" if options.voting == "hands" else str(in_force(facts.rules, "vote_order"))
    result = str(in_force(facts.rules, "detective_result"))
    hints = str(facts.settings["hints"][0]).lower() if "hints" in facts.settings else "false"
    return says(f"advice.{key}", voting=voting, talk=options.talk, result=result, hints=hints)


@question(task=_TASKS)
def how_to(facts: Facts, task: str) -> Answer:
    if task == "nominate" and facts.rules.options.day in ("ballot", "point"):
        return Answer(told(facts, "day"))
    return _advised(facts, f"to_{task}")


@question(of_watchers=True, trouble=_TROUBLES)
def mishap(facts: Facts, trouble: str, player: int | None = None) -> Answer:
    """The advice is the same whoever `player` is."""
    if trouble == "dead_talking":
        return Answer(told(facts, "ghosts_talk"))
    game, seat = facts.playing, facts.asker if player is None else player
    if trouble == "forgot_role" and (not game or (seat is not None and seat not in game.living)):
        return _advised(facts, "no_card")
    return _advised(facts, trouble)


@question("declined")
def secret(facts: Facts) -> Answer:
    return says("advice.secret_over" if facts.public and facts.public.result else "advice.secret")


@question("declined", wish=_WISHES)
def cannot(facts: Facts, wish: str) -> Answer:
    return _advised(facts, "to_rename" if wish == "rename" else f"not_{wish}")
