"""What the show is told from outside, only to put it on the screens."""

from typing import Literal

from narrator.game.setup import Setup
from narrator.saves.club.league import League
from narrator.snapshot.public import Forecast
from narrator.words.phrase import Value

Simulated = Literal["next_game", "draft"]


class Reports:
    def __init__(self) -> None:
        self.league: League | None = None
        self._notices: dict[str, Value] = {}
        self._forecasts: dict[Simulated, Forecast] = {}

    @property
    def notices(self) -> tuple[Value, ...]:
        return tuple(self._notices.values())

    def set_notice(self, topic: str, notice: Value | None) -> bool:
        """Puts up a standing notice, or with None takes it down. Returns whether there was one."""
        stood = self._notices.pop(topic, None) is not None
        if notice:
            self._notices[topic] = notice
        return stood

    def take_notices_from(self, earlier: "Reports") -> None:
        self._notices = dict(earlier._notices)

    def set_league(self, league: League) -> None:
        self.league = league

    def set_forecast(self, of: Simulated, forecast: Forecast) -> None:
        self._forecasts[of] = forecast

    def forecast(self, of: Simulated, setup: Setup, seats: int) -> Forecast | None:
        """None while the newest is for another table."""
        newest = self._forecasts.get(of)
        return newest if newest and (newest.setup, newest.seats) == (setup, seats) else None
