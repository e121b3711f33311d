"""Characters that draw nothing or turn text around, and so can make a command look like another."""

# Python calls these printable, yet they draw nothing: fillers, and the combining grapheme joiner.
_BLANK = frozenset("\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0")


def is_hidden(character: str) -> bool:
    return character in _BLANK or not (character.isprintable() or character in "\n\t")


def code_of(character: str) -> str:
    return f"U+{ord(character):04X}"


def visible(text: str) -> str:
    if text.isprintable() and (text.isascii() or _BLANK.isdisjoint(text)):
        return text
    return "".join(f"<{code_of(character)}>" if is_hidden(character) else character for character in text)
