"""Explains one game's rules and roles."""

from narrator.game.events import Briefing
from narrator.story.text import mentions
from narrator.story.text.lines import Line, seconds_aloud
from narrator.story.wording.words import Words
from narrator.words.phrase import Listed

MOST_SECONDS = 84

# Options that are worth a sentence when they have this value, and that role (if any) is in play.
# The last are the first to be left out of a long explanation.
_TWISTS: tuple[tuple[str, object, str | None], ...] = (
    ("gangs", 2, None),
    ("godfather_is_vital", True, "godfather"),
    ("jester_ends_game", True, "jester"),
    ("gang_choice", "unanimous", None),
    ("gang_choice", "blind", None),
    ("vote_order", "in_turn", None),
    ("fouls", True, None),
    ("first_night_kill", False, None),
    ("detective_arrests", True, "detective"),
    ("detective_reveal", True, "detective"),
    ("reveal_roles", False, None),
    ("best_move", True, None),
    ("announce_saves", False, None),
    ("voting", "hands", None),
    ("ballots", "secret", None),
    ("doctor_repeat", False, "doctor"),
    ("doctor_self", False, "doctor"),
    ("detective_result", "instant", "detective"),
    ("lawyer_repeat", False, "lawyer"),
    ("swap_nights", "some", "drag_queen"),
)
_ONE_NIGHT_TWISTS = ("voting", "ballots")


def explain(words: Words, briefing: Briefing) -> list[Line]:
    words.learn(briefing.invented)
    core = _how_it_goes(words, briefing)
    roles = [role for role, count in briefing.roles if count and _is_explained(words, role)]
    twists, closing = _twists(words, briefing), words.say("rules.closing")
    explained, kept = len(roles), len(twists)
    while True:
        lines = core + _roles(words, briefing, roles, explained) + [*twists[:kept]] + closing
        if seconds_aloud(lines) <= MOST_SECONDS or not (explained or kept):
            return lines
        # Too long: cut roles and options evenly. A role is no great loss, since every phone lists them.
        if explained > kept:
            explained -= 1
        else:
            kept -= 1


def _is_explained(words: Words, role: str) -> bool:
    return words.definition(role).invented or bool(words.about(role, "gist"))


def roles_in_play(words: Words, briefing: Briefing) -> list[Line]:
    cards = [(role, count) for role, count in briefing.roles if count]
    if briefing.options.get("open_roles", True):
        lines = words.state("script.roles", roles=Listed(tuple(mentions.several(*card) for card in cards)))
        return lines + (words.state("script.spares_set_aside") if briefing.one_night else [])
    pool = Listed(tuple(mentions.role(role) for role, _ in cards))
    return words.state("script.role_pool", roles=pool, count=briefing.gang_members)


def _how_it_goes(words: Words, briefing: Briefing) -> list[Line]:
    options = briefing.options
    night = words.say(f"rules.night_{options.get('night', 'called')}")
    if briefing.one_night:
        lines = words.say("rules.one_night", count=briefing.gang_members) + night
        lines += words.say("rules.one_night_win")
        return lines + words.say(f"rules.day_{options.get('day', 'ballot')}")
    day, lives = options.get("day", "nominate"), int(options.get("lives", 1))
    count = options.get("count", "plurality")
    in_speeches = day == "nominate" and options.get("talk") == "turns"
    runs_off = count == "plurality" and options.get("ties") == "run_off"
    gang = "rules.gang_of_one" if briefing.gang_members == 1 else "rules.gang"
    return [
        *words.say(gang, count=briefing.gang_members),
        *night,
        *words.say("rules.day_turns" if in_speeches else f"rules.day_{day}"),
        *(words.say("rules.count_run_off" if runs_off else f"rules.count_{count}") if day != "trial" else ()),
        *(words.say("rules.lives", count=lives) if lives > 1 else ()),
        *words.say("rules.ghosts_talk" if options.get("ghosts_talk") else "rules.ghosts_silent"),
        *words.say(f"rules.win_{options.get('mafia_win', 'parity')}"),
    ]


def _roles(words: Words, briefing: Briefing, roles: list[str], explained: int) -> list[Line]:
    counts = dict(briefing.roles)
    lines = [] if briefing.options.get("open_roles", True) else words.say("rules.open_roles")
    for role in roles[:explained]:
        if words.definition(role).invented:
            lines += words.say(
                "rules.own_role", role=mentions.role(role), about=mentions.about(role, "blurb")
            )
            continue
        key = "rules.role" if counts[role] == 1 else "rules.role_each"
        lines += words.say(key, role=mentions.role(role), gist=mentions.about(role, "gist"))
    if rest := roles[explained:]:
        lines += words.say("rules.other_roles", roles=Listed(tuple(map(mentions.role, rest))))
    return lines


def _twists(words: Words, briefing: Briefing) -> list[Line]:
    roles = {role for role, count in briefing.roles if count}
    options = briefing.options
    if options.get("night") == "together":
        options = {**options, "detective_result": "dawn"}
    lines = [
        line
        for key, value, role in _TWISTS
        if options.get(key) == value and (role is None or role in roles)
        if key in _ONE_NIGHT_TWISTS or not briefing.one_night
        for line in words.say("rules.gang_blind" if value == "blind" else f"rules.{key}")
    ]
    if nights := options.get("draw_after_nights"):
        lines += words.say("rules.draw_after_nights", count=nights)
    return lines + (words.say("rules.last_words") if options.get("last_words_seconds") else [])
