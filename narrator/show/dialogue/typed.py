"""Requests that are typed: the host's and the terminal's, and any player's private questions."""

from dataclasses import dataclass, replace
from functools import partial

from narrator.requests.request import Request
from narrator.show.control import Control
from narrator.show.dialogue.conversation import Conversation, Response
from narrator.show.ports import Ears
from narrator.snapshot.seat import TypedRequest, joined
from narrator.story.text.lines import Line
from narrator.table.members import Member
from narrator.table.refusal import RefusalError
from narrator.words.phrase import Phrase, Value

LONGEST_TYPED = 200  # characters
# A question can betray its asker's role, so it doesn't stay on their phone.
_PRIVATE_SECONDS = 90


@dataclass(frozen=True)
class Exchange:
    """A typed request, and what came of it."""

    number: int
    text: str
    conversation: Conversation
    sentences: tuple[Value | Line, ...] = ()  # of the reply; none until it has been understood
    aloud: bool = False  # all of the reply was spoken too
    asked: Request | None = None  # the reply asks about this

    @property
    def reply(self) -> Value | None:
        """For the terminal, which has the voice's language."""
        return joined([each.text if isinstance(each, Line) else each for each in self.sentences])

    @property
    def shown(self) -> TypedRequest:
        return TypedRequest(self.number, self.text, self.sentences, self.asked is not None)

    def answered(self, response: Response) -> "Exchange":
        said = (*response.written, *filter(None, [response.question]))
        return replace(self, sentences=said, aloud=len(response.aloud) == len(said), asked=response.asked)


class HostRequests:
    def __init__(self, control: Control, ears: Ears) -> None:
        self._control, self._ears = control, ears
        self.exchange: Exchange | None = None

    def typed_by(self, member: Member | None) -> TypedRequest | None:
        typed = self.exchange
        return typed.shown if typed and typed.conversation.giver is member else None

    def typed(self, text: str, giver: Member | None) -> None:
        """With no giver, it comes from the terminal."""
        last = self.exchange
        own = last if last and last.conversation.giver is giver else None
        conversation = own.conversation if own else Conversation(self._control, giver)
        exchange = self.exchange = Exchange(last.number + 1 if last else 1, text, conversation)
        asked = own.asked if own else None
        self._ears.understand(text, partial(self._understood, exchange, asked), asked)

    def _understood(self, exchange: Exchange, asked: Request | None, request: Request | None) -> None:
        control, conversation = self._control, exchange.conversation
        if conversation.giver in (None, control.guests.host):
            response = conversation.take(request, asked)
        else:  # The host has changed since it was typed.
            response = Response([Phrase("refuse.host_only")])
        if response.unspoken:
            control.speech.reply(response.aloud)
        if self.exchange is exchange:
            self.exchange = exchange.answered(response)


class PrivateQuestions:
    """The room gets no sign of these: no sound, no caption, and no change on any other screen."""

    def __init__(self, control: Control, ears: Ears) -> None:
        self._control, self._ears, self._evening = control, ears, control.evening
        self._guests, self._timers = control.guests, control.timers
        self._exchanges: dict[str, Exchange] = {}  # by the member's id

    def asked_by(self, member: Member) -> TypedRequest | None:
        exchange = self._exchanges.get(member.id)
        return exchange.shown if exchange and not self._evening.dark else None

    def ask(self, text: str, member: Member) -> None:
        if self._evening.dark:
            raise RefusalError("order.ask_by_day")
        last = self._exchanges.get(member.id)
        if last and last.reply is None:
            raise RefusalError("refuse.one_at_a_time")
        conversation = last.conversation if last else Conversation(self._control, member, private=True)
        exchange = self._exchanges[member.id] = Exchange(last.number + 1 if last else 1, text, conversation)
        self._timers.set_real(f"asked-{member.id}", _PRIVATE_SECONDS, partial(self.forget, member))
        asked = last.asked if last else None
        self._ears.understand(text, partial(self._understood, member, exchange, asked), asked)

    def forget(self, member: Member) -> None:
        self._exchanges.pop(member.id, None)

    def _understood(
        self, member: Member, exchange: Exchange, asked: Request | None, request: Request | None
    ) -> None:
        if self._exchanges.get(member.id) is exchange and member in self._guests.members:
            self._exchanges[member.id] = exchange.answered(exchange.conversation.take(request, asked))
