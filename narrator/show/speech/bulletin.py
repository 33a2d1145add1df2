"""Changes at the table. Each is kept in the journal until it has been said, so that no mishap swallows it."""

from functools import partial

from narrator.show.speech.queue import Mark, SpeechQueue
from narrator.table.members import News, Room
from narrator.words.phrase import Phrase, Said


class Bulletin:
    def __init__(self, room: Room, speech: SpeechQueue) -> None:
        self._room, self._speech = room, speech
        self._number = max((news.number for news in room.news), default=0)
        self._marks: dict[int, Mark] = {}  # by the number of the news that each follows

    def post(self, key: str, /, **names: Said) -> None:
        self._number += 1
        self._room.news.append(News(self._number, key, {slot: (*name,) for slot, name in names.items()}))
        self.queue_unsaid()

    def queue_unsaid(self) -> None:
        for news in self._room.news:
            mark = self._marks.setdefault(news.number, partial(self._told, news))
            if not self._speech.will_reach(mark):
                phrase = Phrase(news.key, **{slot: Said(*name) for slot, name in news.names.items()})
                self._speech.tell_despite_pause(phrase, mark, vital=True)

    def _told(self, news: News) -> None:
        self._room.news.remove(news)
        del self._marks[news.number]
