"""What the show is told from outside, only to put it on the screens."""

from narrator.game.setup import Setup
from narrator.saves.club.league import League
from narrator.snapshot.public import Forecast
from narrator.words.phrase import Value

_FORECASTS_KEPT = 4


class Reports:
    def __init__(self) -> None:
        self.league: League | None = None
        self._notices: dict[str, Value] = {}
        self._forecasts: list[Forecast] = []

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

    def add_forecast(self, forecast: Forecast) -> None:
        others = [each for each in self._forecasts if each[:2] != forecast[:2]]
        self._forecasts = [forecast, *others][:_FORECASTS_KEPT]

    def forecast_for(self, setup: Setup, seats: int) -> Forecast | None:
        return next((each for each in self._forecasts if each[:2] == (setup, seats)), None)
