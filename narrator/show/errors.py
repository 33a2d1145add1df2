"""The show's one refusal."""


class RefusalError(Exception):
    """Nothing was changed. The message is a sentence for whoever asked."""


def sentence(reason: object) -> str:
    text = str(reason)
    return f"{text[:1].upper()}{text[1:]}."
