"""One definition for each request: its slots, when it applies, and what it does. A file holds one family.

Most questions are defined in `narrator.answers`, and `questions` makes commands of them.
"""

from narrator.show.commands.command import Command
from narrator.show.commands.computers import COMPUTERS
from narrator.show.commands.floor import FLOOR
from narrator.show.commands.fouls import FOULS
from narrator.show.commands.machine import MACHINE
from narrator.show.commands.next_game import NEXT_GAME
from narrator.show.commands.pacing import CALLING_OFF, PACING
from narrator.show.commands.people import PEOPLE
from narrator.show.commands.questions import FOLLOW_UPS, QUESTIONS
from narrator.show.commands.voice import VOICE

_FAMILIES = (PACING, QUESTIONS, VOICE, CALLING_OFF, FLOOR, FOULS, NEXT_GAME, PEOPLE, COMPUTERS, MACHINE)
COMMANDS: dict[str, Command] = {each.name: each for family in _FAMILIES for each in family}
BUTTONS = {name: each for name, each in COMMANDS.items() if each.key}
# All that an understander can give. A follow-up stands for another request, so it has no command.
DEFINITIONS = {each.name: each for each in (*(each.definition for each in COMMANDS.values()), *FOLLOW_UPS)}
