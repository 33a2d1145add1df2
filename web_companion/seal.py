"""The sealed socket's bytes: keys, frames of one size, and the messages that are packed into them.

There is no I/O here. pages/shared/seal.js is the other end, and docs/protocol.md gives the format.
"""

import struct
import zlib
from enum import IntEnum
from functools import cached_property

from nacl import bindings
from nacl.exceptions import CryptoError
from nacl.public import PrivateKey

FROM_DAEMON_BYTES = 2048
TO_DAEMON_BYTES = 512

_NONCE = struct.Struct("<B15xQ")  # the direction, and how many frames have gone that way
_TO_DAEMON, _FROM_DAEMON = 0, 1
_FRAME_HEAD = struct.Struct("<?H")  # whether it is on the beat, and how many bytes are not padding
_MESSAGE_HEAD = struct.Struct("<BI")  # its kind and its length
_CAPACITY = FROM_DAEMON_BYTES - bindings.crypto_aead_xchacha20poly1305_ietf_ABYTES - _FRAME_HEAD.size


class Kind(IntEnum):
    """What a message holds."""

    JSON = 0
    VIEW = 1  # JSON too, but deflated under the seal
    SOUND = 2


class BrokenSealError(Exception):
    """A key or a frame is malformed, altered, repeated or out of order. The socket can't go on."""


class Seal:
    """The daemon's end of one socket, with a key pair that is never used again."""

    def __init__(self, their_key: bytes, longest_message: int) -> None:
        if len(their_key) != bindings.crypto_scalarmult_BYTES:
            raise BrokenSealError
        own = PrivateKey.generate()
        try:
            self._key = bindings.crypto_scalarmult(bytes(own), their_key)
        except CryptoError:  # a key of low order, which would give a secret that anyone knows
            raise BrokenSealError from None
        self.public_key = bytes(own.public_key)
        self._longest_message = longest_message
        self._sent = self._received = 0
        self._outgoing, self._incoming = bytearray(), bytearray()

    @property
    def is_empty(self) -> bool:
        """Whether the next frame would be nothing but padding."""
        return not self._outgoing

    @property
    def has_room(self) -> bool:
        """Whether a message that is packed now would begin in the next frame."""
        return len(self._outgoing) < _CAPACITY

    @cached_property
    def _deflater(self) -> "zlib._Compress":
        """One stream for all views, so that each costs little more than what has changed since the last."""
        return zlib.compressobj(wbits=-zlib.MAX_WBITS, memLevel=5)  # As small as the default, and quicker.

    def pack(self, kind: Kind, body: bytes) -> None:
        """Put a message in line for the coming frames."""
        if kind is Kind.VIEW:
            body = self._deflater.compress(body) + self._deflater.flush(zlib.Z_SYNC_FLUSH)
        self._outgoing += _MESSAGE_HEAD.pack(kind, len(body)) + body

    def next_frame(self, on_beat: bool) -> bytes:
        payload = bytes(self._outgoing[:_CAPACITY])
        del self._outgoing[:_CAPACITY]
        padded = _FRAME_HEAD.pack(on_beat, len(payload)) + payload.ljust(_CAPACITY, b"\0")
        nonce = _NONCE.pack(_FROM_DAEMON, self._sent)
        self._sent += 1
        return bindings.crypto_aead_xchacha20poly1305_ietf_encrypt(padded, None, nonce, self._key)

    def open(self, frame: bytes) -> tuple[bool, list[bytes]]:
        """Return whether a frame is on the beat, and the messages that it completes."""
        if len(frame) != TO_DAEMON_BYTES:
            raise BrokenSealError
        nonce = _NONCE.pack(_TO_DAEMON, self._received)
        try:
            padded = bindings.crypto_aead_xchacha20poly1305_ietf_decrypt(frame, None, nonce, self._key)
        except CryptoError:
            raise BrokenSealError from None
        self._received += 1
        on_beat, used = _FRAME_HEAD.unpack_from(padded)
        self._incoming += padded[_FRAME_HEAD.size :][:used]
        return on_beat, list(iter(self._whole_message, None))

    def _whole_message(self) -> bytes | None:
        if len(self._incoming) < _MESSAGE_HEAD.size:
            return None
        kind, length = _MESSAGE_HEAD.unpack_from(self._incoming)
        if kind != Kind.JSON or length > self._longest_message:
            raise BrokenSealError
        end = _MESSAGE_HEAD.size + length
        if len(self._incoming) < end:
            return None
        message = bytes(self._incoming[_MESSAGE_HEAD.size : end])
        del self._incoming[:end]
        return message
