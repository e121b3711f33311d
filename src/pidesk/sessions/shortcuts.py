"""Which of the keys that extensions ask for the page may give them."""

from pidesk.client.names import extension_name
from pidesk.transcript.items import View

_MODIFIERS = ("ctrl", "alt", "shift", "super")
_ALIASES = {"esc": "escape", "return": "enter"}
_MOVES = ("left", "right", "home", "end", "backspace", "delete")
_BROWSER = {
    *(f"{modifier}+{key}" for modifier in ("ctrl", "super") for key in [*"acvxzlnqrtw0123456789+-=", "tab", *_MOVES]),
    *(f"ctrl+shift+{key}" for key in [*"ijnqrtvwz", "tab", *_MOVES]),
    *(f"shift+super+{key}" for key in [*"nqrtvwz", *_MOVES]),
    *("ctrl+pageup", "ctrl+pagedown", "alt+left", "alt+right", "alt+f4", "f5", "f11", "f12", "shift+tab"),
}
_PIDESK = {
    "ctrl+k",
    "super+k",
    "ctrl+f",
    "super+f",
    "alt+m",
    "alt+t",
    "alt+enter",
    "shift+enter",
    "ctrl+shift+b",
    "ctrl+`",
}
_TYPING = {"enter", "escape", "tab", "space", "up", "down", *_MOVES}


class Shortcut(View):
    key: str
    """As the extension wrote it."""
    chord: str | None
    """Modifiers in a fixed order, then the key. None if the key is taken, so that only the palette runs it."""
    description: str
    extension: str


def shortcut(key: str, description: str | None, path: str) -> Shortcut:
    return Shortcut(key=key, chord=chord_of(key), description=description or key, extension=extension_name(path))


def chord_of(key: str) -> str | None:
    *held, last = key.lower().split("+")
    last = _ALIASES.get(last, last) or "+"
    modifiers = [modifier for modifier in _MODIFIERS if modifier in held]
    chord = "+".join([*modifiers, last])
    types = modifiers in ([], ["shift"]) and len(last) == 1
    return None if types or chord in _BROWSER | _PIDESK | _TYPING else chord
