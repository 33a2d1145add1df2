"""What phones send. Importing a family enters its messages, so that `read` knows them."""

from narrator.show.inputs import hosting, playing
from narrator.show.inputs.message import Sender, read

__all__ = ["Sender", "hosting", "playing", "read"]
