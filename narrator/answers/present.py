"""Questions about where the game stands now, and about the evening."""

from narrator.answers import chronicle
from narrator.answers.facts import Facts
from narrator.answers.question import Answer, question, says
from narrator.game.steps import STEPS
from narrator.game.views import PublicView
from narrator.words.durations import time_left as clock_reading
from narrator.words.phrase import Phrase

_MOST_NAMED = 5


@question()
def today(facts: Facts, day: int | None = None) -> Answer:
    game = facts.game
    if game.result or not game.round:
        return says("answer.game_over" if game.result else "answer.no_night")
    phase = "discussion" if game.step.kind == "discussion" else game.step.phase
    holds = day == game.round if day and day > 0 else None
    return says("answer.today", round=game.round, phase=phase, holds=holds)


@question()
def paused(facts: Facts) -> Answer:
    if not facts.playing:
        return says("refuse.no_game", holds=False)
    return says("answer.waiting_paused" if facts.paused else "refuse.not_paused", holds=facts.paused)


@question()
def time_left(facts: Facts) -> Answer:
    if not facts.playing:
        return says("refuse.no_game")
    left = facts.seconds_left
    return Answer(Phrase("say.no_clock") if left is None else clock_reading(left))


def _to_speak(game: PublicView) -> tuple[int, ...]:
    """Those whose speeches are still to come, after the present one."""
    seat = game.step.seat
    if game.step.kind in ("defence", "tie_speech"):
        order = game.candidates
        waiting = order[order.index(seat) + 1 :] if seat in order else order
    else:
        waiting = game.speakers[game.step.kind == "speech" :] if game.step.phase == "day" else ()
    return tuple(each for each in waiting if each in game.living and each not in game.silenced)


@question()
def speaker(facts: Facts) -> Answer:
    game = facts.game
    if game.step.seat is not None:
        return says("step.floor", name=facts.name(game.step.seat))
    return says("answer.open_talk" if game.step.kind == "discussion" else "refuse.no_speaker")


@question()
def up_next(facts: Facts, player: int | None = None) -> Answer:
    if not (game := facts.playing):
        return says("answer.next_deal")
    waiting = _to_speak(game)
    if player is not None and game.rules.options.talk == "turns":
        return Answer(*spoken(facts, player).sentences, holds=waiting[:1] == (player,))
    if waiting:
        return says("answer.speaks_next", name=facts.name(waiting[0]))
    kind, phase = game.step.kind, game.step.phase
    if phase == "day" and kind not in ("last_words", "best_move"):
        voting = kind in ("defence", "tie_speech", "point", "pointed")
        coming = "cancelled" if game.vote_cancelled else "ballot" if voting else game.rules.options.day
        open_talk = [Phrase("answer.open_talk")] * (kind == "discussion")
        return Answer(Phrase("answer.after_the_talk", coming=coming), *open_talk)
    return says("answer.after_the_phase", phase="dawn" if phase == "day" else phase)


@question(which=("done", "first"))
def spoken(facts: Facts, player: int | None = None, which: str | None = None) -> Answer:
    game = facts.game
    if game.rules.options.talk == "open":
        return says("answer.open_talk")
    if game.step.phase in ("deal", "night", "dawn"):
        return says("answer.speeches_to_come", holds=False)
    waiting, order = _to_speak(game), chronicle.order_of_speeches(game)
    if player is None and which == "first" and order:
        return says("answer.opener", name=facts.name(order[0]))
    if player is None and which == "done":
        done = [seat for seat in order if seat not in game.speakers]
        return says("answer.have_spoken" if done else "answer.none_spoken", names=facts.names(done))
    if player is None:
        return says("answer.yet_to_speak" if waiting else "answer.all_spoken", names=facts.names(waiting))
    name = facts.name(player)
    if player == game.step.seat:
        return says("step.floor", name=name)
    if player in waiting:
        ahead = waiting.index(player)
        return says(
            "answer.speaks_later" if ahead else "answer.speaks_next", name=name, count=ahead, holds=False
        )
    had_one = player in game.living and player not in game.silenced
    return says("answer.has_spoken" if had_one else "answer.has_no_speech", name=name, holds=had_one)


@question()
def waiting(facts: Facts) -> Answer:
    """Only in a step whose screens mark who has acted, or that is one player's."""
    if facts.paused:
        return says("answer.waiting_paused")
    if not (game := facts.playing):
        return Answer(facts.obstacle or Phrase("answer.waiting_to_start"))
    marked = game.actors if STEPS[game.step.kind].mark else ()
    awaited = [seat for seat in marked if seat not in game.acted]
    seats = awaited if game.step.seat is None else [game.step.seat]
    if facts.telling or not seats:
        return says("answer.waiting_for_nobody")
    if len(seats) > _MOST_NAMED:
        return says("answer.waiting_for_many", count=len(seats))
    return says("answer.waiting_for", names=facts.names(seats))


@question()
def what_now(facts: Facts) -> Answer:
    if facts.paused:
        return waiting(facts)
    if not (game := facts.playing):
        return Answer(facts.obstacle or Phrase("step.over" if facts.public else "step.lobby"))
    step, seat, options = game.step, facts.asker, game.rules.options
    if seat is not None and seat not in game.living and seat != step.seat:
        mine = [Phrase("step.standing_out" if seat < facts.seated else "step.standing_watching")]
    else:
        mine = [Phrase("step.standing_silenced")] * (seat in game.silenced)
    if step.phase == "night":
        return Answer(Phrase("advice.now_night"), *mine)
    if step.kind == "discussion":
        return Answer(Phrase("advice.now_discussion", day=options.day), *mine)
    about = game.asked if step.seat is None else step.seat
    return Answer(Phrase(f"step.{step.kind}", **{} if about is None else {"name": facts.name(about)}), *mine)


@question()
def seat(facts: Facts, player: int) -> Answer:
    return says("answer.seat", name=facts.name(player), number=player + 1)


@question()
def host(facts: Facts) -> Answer:
    return Answer(
        Phrase("answer.no_host") if facts.host is None else Phrase("answer.host", name=facts.name(facts.host))
    )


@question()
def winner(facts: Facts) -> Answer:
    game = facts.game
    if not game.result:
        return says("answer.no_winner_yet", count=len(game.living), holds=False)
    winners = chronicle.winners(game)
    return says("answer.winners" if winners else "answer.drawn", names=facts.names(winners), holds=True)


@question(of_watchers=True)
def score(facts: Facts, player: int | None = None) -> Answer:
    people = facts.people
    if player is not None:
        person = people[player]
        won = Phrase("answer.wins_of", name=person.name, count=person.wins)
        if person.points is None:
            return Answer(Phrase("answer.no_points", name=person.name), *[won] * bool(person.wins))
        return Answer(
            Phrase("answer.points_of", name=person.name, points=person.points, place=person.place), won
        )
    told = [Phrase("answer.no_score")]
    if most := max((each.wins for each in people), default=0):
        leaders = [seat for seat, each in enumerate(people) if each.wins == most]
        told = [Phrase("answer.leaders", names=facts.names(leaders), count=len(leaders), wins=most)]
    if best := max((each.points or 0 for each in people), default=0):
        leaders = [seat for seat, each in enumerate(people) if each.points == best]
        told.append(Phrase("answer.league_leaders", names=facts.names(leaders), points=best))
    return Answer(*told)
