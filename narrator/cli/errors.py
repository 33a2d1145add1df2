"""The one error that commands raise for bad input."""


class UsageError(Exception):
    """Names the cause and how to mend it. Printed as plain text, with no traceback."""
