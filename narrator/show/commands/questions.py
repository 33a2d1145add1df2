"""Questions. An answer is drawn from the public snapshot, so it can hold no secret and change nothing."""

from narrator import answers
from narrator.answers.facts import Facts, Guest
from narrator.requests.definition import define
from narrator.requests.phrases import phrases
from narrator.show.commands.command import Call, Command, Plan
from narrator.story.script.briefing import explain
from narrator.table.refusal import RefusalError
from narrator.words.phrase import Listed, Phrase

_MOST_SUGGESTED = 5
_KEYS = {"time_left": "t", "status": "w"}
_AT_ANY_TIME = ("time_left",)


def _facts(call: Call) -> Facts:
    snapshot, clock, chosen = call.desk.snapshot(), call.evening.scene.countdown, call.choices.settings
    game, seated, league = snapshot.game, snapshot.dealt_in, snapshot.league
    people = {each.id: each for each in snapshot.people}
    ids, host = [*seated, *(id for id in people if id not in seated)], call.guests.host
    rows = {row.name: (row.points, row.place) for row in league.rows} if league else {}
    ranks = {each.id: rows.get(league.regulars.of(each)) for each in call.guests.members if league}
    # Once a game is over, its record can be asked about, but the rules that matter are the next game's.
    return Facts(
        snapshot.rules,
        snapshot.words,
        tuple(Guest(people[id].said, people[id].wins, *ranks.get(id) or (None, 0)) for id in ids),
        len(seated),
        game.public._replace(acted=snapshot.acted, done=snapshot.done) if game else None,
        game.words if game else None,
        asker=ids.index(call.giver.id) if call.giver else None,
        host=ids.index(host.id) if host else None,
        paused=snapshot.situation.paused,
        telling=bool(game and game.outcome_pending),
        seconds_left=clock.left if clock else None,
        obstacle=snapshot.next_game.problem if snapshot.next_game else None,
        own_roles={role.id: role for role in snapshot.words.invented},
        settings={key: (getattr(chosen, key), each) for key, each in call.desk.settings_on_offer().items()},
    )


def _answer(call: Call) -> Plan:
    if call.command.name in _AT_ANY_TIME:
        call.evening.game()
    else:
        call.need_lull()
    for slot, required in call.command.definition.slots.items():
        if required:
            call.slot(slot)
    return call.reply(lambda: answers.reply(_facts(call), call.request, call.most_words))


def _repeat(call: Call) -> Plan:
    if not call.evening.match and not call.evening.dark:
        return call.reply(call.desk.invitations.directions)
    if not (recent := call.speech.recent):
        raise RefusalError("refuse.nothing_to_repeat")
    return call.reply(lambda: list(recent))


def _rules(call: Call) -> Plan:
    call.need_lull("explain")
    return call.reply(lambda: explain(call.evening.words(), call.evening.rules_in_view().briefing()))


def _help(call: Call) -> Plan:
    def suggestions() -> list[Phrase]:
        if call.private:
            return [Phrase("order.help_in_private")]
        known = phrases(call.speech.language)
        usable = [known[name][0] for name in call.desk.usable() if name != "help"]
        return [Phrase("say.help", commands=Listed(tuple(usable[:_MOST_SUGGESTED]), "or"))]

    call.need_lull()
    return call.reply(suggestions)


def _join(call: Call) -> Plan:
    call.need_lull()
    if call.guests.host:
        call.need_permission("second_player")
    return call.reply(lambda: call.desk.invitations.directions(Phrase("answer.join")))


def _hello(call: Call) -> Plan:
    call.need_lull()
    return call.reply(lambda: [Phrase("ready.hello_line")])


def _never_mind(call: Call) -> Plan:
    call.need_lull()
    return call.reply(lambda: [Phrase("order.unchanged")])


def _asked(name: str) -> Command:
    return Command(answers.QUESTIONS[name].definition, _answer, _KEYS.get(name, ""))


# Those with a key are in the order of their buttons.
QUESTIONS = (
    _asked("time_left"),
    Command(define("repeat", "question"), _repeat, "a"),
    _asked("status"),
    Command(define("rules", "question"), _rules, "e"),
    Command(define("help", "question"), _help, "i"),
    Command(define("join", "question"), _join),
    Command(define("wifi", "question"), _join),
    Command(define("hello", "question"), _hello),
    Command(define("never_mind", "declined"), _never_mind),
    *map(_asked, answers.QUESTIONS),
)
# "And Boris?", and "no, I meant Chen".
FOLLOW_UPS = tuple(
    define(name, "follow_up", "player? role? day? seconds? count?") for name in ("same", "instead")
)
