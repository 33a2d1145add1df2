"""What every screen shows alike."""

from collections import defaultdict
from collections.abc import Iterable

from narrator.game import events
from narrator.game.steps import STEPS
from narrator.game.views import PublicView
from narrator.saves.club.league import League
from narrator.screens import setup
from narrator.screens.board import board
from narrator.screens.host_views import PlayerView, SeatMark
from narrator.screens.night import night_view
from narrator.screens.reader import Reader, reader
from narrator.screens.views import (
    CommonView,
    EndingView,
    LeagueRow,
    LeagueView,
    ProgressView,
    ScoreRow,
    SpeechesView,
    StageView,
    TrialView,
)
from narrator.snapshot.caching import cached
from narrator.snapshot.public import Person, Situation, Snapshot, ToldGame, ToldStory
from narrator.story.text.lines import Line
from narrator.words.language import Language

_LOG_LINES = 60


@cached
def common_view(snapshot: Snapshot, language: Language) -> CommonView:
    view = _before_anyone_acts(snapshot._replace(acted=(), done=0), language)
    if not (snapshot.game and (progress := view["progress"])):
        return view
    waiting = view["players"]
    marked = _with_mark(waiting, snapshot.situation.kind.mark or "ready")
    players = [marked[seat] if seat in snapshot.acted else each for seat, each in enumerate(waiting)]
    return {**view, "players": players, "progress": {**progress, "count": snapshot.done}}


@cached
def _with_mark(players: list[PlayerView], mark: SeatMark) -> list[PlayerView]:
    return [{**each, "marks": [mark, *each["marks"]]} for each in players]


@cached
def _before_anyone_acts(snapshot: Snapshot, language: Language) -> CommonView:
    now, game, story, people = snapshot.situation, snapshot.game, snapshot.story, snapshot.people
    read, round = reader((game or snapshot).words, language), game.public.round if game else 0
    next_game, league = snapshot.next_game, snapshot.league
    return {
        "type": "view",
        "phase": game.step.phase if game else "lobby",
        "step": now.kind.id,
        "stage": _stage(now, game),
        "game": snapshot.games,
        "round": round,
        "paused": now.paused,
        "result": game.public.result if game else None,
        "code": snapshot.code,
        "join_url": snapshot.join_url,
        "wifi": snapshot.wifi,
        "theme": read.words.pack.theme,
        "language": read.spoken_in.code,
        "title": read.text(f"step.title_{game.step.phase if game else now.kind.id}", round=round),
        "caption": read.caption(snapshot.caption) if snapshot.caption else None,
        "heard": read(snapshot.heard) if snapshot.heard else None,
        "notices": list(map(read, snapshot.notices)),
        "dark": now.dark,
        "eyes_shut": now.kind.eyes_shut,
        "night": night_view(now, game, read),
        "clock": snapshot.clock,
        "progress": game and _progress(game, read),
        "players": _players(game, story, read) if game and story else _lobby(snapshot),
        "watchers": [each.name for each in people if each.id not in snapshot.dealt_in],
        "sitting_out": [
            each.name for each in people if next_game and not each.gone and each.id not in next_game.players
        ],
        "trial": game and _trial(game, read),
        "board": game and story and board(story.tally, game.players, read),
        "speeches": game and _speeches(game, read),
        "onlooking": {"cards": game.cards_open} if game and game.only_computers_left else None,
        "log": _log(story.facts, read) if game and story else [],
        "setup": setup.summary(snapshot.rules, next_game, reader(snapshot.words, language), read),
        "ending": game and story and story.recap and _ending(game, story, read),
        "scoreboard": _scoreboard(people),
        "league": league_view(league, snapshot.regulars) if league and next_game else None,
        "table_sound": snapshot.table_sound,
    }


@cached
def instruction(now: Situation, game: ToldGame | None, language: Language) -> str:
    if now.paused or not game:
        return language.text("step.paused" if now.paused else f"step.{now.kind.id}")
    step, read = game.step, reader(game.words, language)
    if step.role and game.outcome_pending:
        return read.text("step.between_calls")
    if step.role:
        return read.text("step.call", role=read.called(step, game.rules))
    seat = step.seat if step.seat is not None else game.public.asked
    wording = _speech_wording(game.public) if step.kind == "speech" else step.kind
    return read.text(f"step.{wording}", name="" if seat is None else game.players[seat].said)


def _speech_wording(public: PublicView) -> str:
    began = next((each for each in reversed(public.log) if isinstance(each, events.SpeechBegan)), None)
    if began and began.why == "muted":
        return "speech_muted"
    return "speech" if public.rules.options.day == "nominate" and not public.vote_cancelled else "floor"


def _stage(now: Situation, game: ToldGame | None) -> StageView:
    reading = now.kind.turns == "timed" and not now.dark
    return {
        "between_games": not now.under_way,
        "practice": now.dark and not now.under_way,
        "telling": bool(game and game.step.seconds == 0 and not now.dark),
        "reading": ("card" if now.kind.awaits else "note") if reading else None,
        "floor": game.players[game.step.seat].id if game and game.step.seat is not None else None,
        "turns": now.kind.turns,
    }


def player_view(person: Person) -> PlayerView:
    """As they are between games."""
    return {
        "id": person.id,
        "name": person.name,
        "alive": True,
        "role": None,
        "role_name": None,
        "avatar": person.avatar,
        "trade": person.trade,
        "bot": person.bot,
        "host": person.host,
        "offline": person.offline,
        "marks": [],
        "number": None,
        "fouls": 0,
    }


def _lobby(snapshot: Snapshot) -> list[PlayerView]:
    numbered = snapshot.dealt_in if snapshot.rules.options.seat_numbers else ()
    numbers = {id: number for number, id in enumerate(numbered, 1)}
    return [{**player_view(each), "number": numbers.get(each.id)} for each in snapshot.people]


def _players(game: ToldGame, story: ToldStory, read: Reader) -> list[PlayerView]:
    public, marks, numbered = game.public, _marks(game.public), game.rules.options.seat_numbers
    return [
        {
            **player_view(person),
            "alive": seat in public.living,
            "role": role,
            "role_name": role and read.words.heading(role),
            "trade": story.trades[seat],
            "marks": marks[seat],
            "number": seat + 1 if numbered else None,
            "fouls": public.fouls[seat],
        }
        for seat, (person, role) in enumerate(zip(game.players, game.cards, strict=True))
    ]


def _marks(public: PublicView) -> dict[int, list[SeatMark]]:
    step, last = public.step, public.log[-1]
    by_day = step.phase in ("dawn", "day", "vote")
    seats: dict[SeatMark, Iterable[int]] = {
        "nominated": _suspects(public),
        "speaking": () if step.seat is None else (step.seat,),
        "silenced": public.silenced if by_day else (),
        "cursed": public.cursed if by_day else (),
        "winner": last.winners if isinstance(last, events.GameOver) else (),
    }
    marks = defaultdict(list)
    for mark, marked in seats.items():
        for seat in marked:
            marks[seat].append(mark)
    return marks


def _suspects(public: PublicView) -> Iterable[int]:
    if public.candidates:
        return public.candidates if public.candidates != public.living else ()
    return {target for _, target in public.nominations} if public.step.phase == "day" else ()


def _progress(game: ToldGame, read: Reader) -> ProgressView | None:
    public = game.public
    if game.outcome_pending or not STEPS[public.step.kind].counts_done:
        return None
    return {"label": read.text(f"step.progress_{public.step.kind}"), "count": 0, "of": len(public.actors)}


def _trial(game: ToldGame, read: Reader) -> TrialView | None:
    public = game.public
    if public.accused is None or not public.votes_needed or game.step.phase not in ("day", "vote"):
        return None
    accused = game.players[public.accused]
    return {
        "player": accused.id,
        "note": read.text("label.on_trial", name=accused.said, count=public.votes_needed),
    }


def _speeches(game: ToldGame, read: Reader) -> SpeechesView | None:
    public = game.public
    if public.step.phase != "day" or not (public.speakers or public.vote_cancelled):
        return None
    return {
        "next": [game.players[seat].id for seat in public.speakers if seat != public.step.seat],
        "note": read.text("label.vote_cancelled") if public.vote_cancelled else None,
    }


@cached
def _log(facts: tuple[Line, ...], read: Reader) -> list[str]:
    if read.language is read.spoken_in:
        return [line.text for line in facts[-_LOG_LINES:]]
    return [
        read.words.written(line.phrase) for line in facts[-_LOG_LINES:] if line.phrase and line.ends_phrase
    ]


@cached
def _ending(game: ToldGame, story: ToldStory, read: Reader) -> EndingView:
    over, players = game.public.log[-1], game.players
    assert isinstance(over, events.GameOver) and story.recap
    recap = story.recap(read.words)
    return {
        "headline": read.words.result(over.result, over.gang),
        "timeline": [{"title": each.title, "lines": list(each.lines)} for each in recap.timeline],
        "awards": [{"title": each.title, "name": each.name, "why": each.why} for each in recap.awards],
        "predictions": [
            {"name": person.name, "right": sum(guesses), "of": len(guesses)}
            for person, guesses in zip(players, story.predictions, strict=True)
            if guesses
        ],
        "share": read(story.share) if story.share else None,
        "dealt": [
            {"player": players[seat].id, "role": role, "name": read.words.heading(role)}
            for seat, role in enumerate(over.dealt)
            if role != over.cards[seat].role
        ],
        "spares": [{"role": role, "name": read.words.heading(role)} for role in over.spares],
    }


def _scoreboard(people: tuple[Person, ...]) -> list[ScoreRow]:
    played = sorted((each for each in people if each.games), key=lambda each: -each.wins)
    return [{"name": each.name, "wins": each.wins, "games": each.games} for each in played]


@cached
def league_view(league: League, here: frozenset[str]) -> LeagueView | None:
    rows = [
        LeagueRow(
            place=r.place, name=r.name, games=r.games, wins=r.wins, points=r.points, here=r.name in here
        )
        for r in league.rows
    ]
    return {"games": league.games, "since": league.since, "rows": rows} if rows else None
