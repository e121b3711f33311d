"""JSON of tiny values takes up to thirty times its size once it is parsed, so they are counted first."""

import re
from itertools import islice

MOST_VALUES = 1_000_000
TOO_MANY = f"more than {MOST_VALUES:,} JSON values"
_TOKEN = re.compile(rb'"[^"]*"?|([,\[{])')


def is_crowded(data: bytes | str, most: int = MOST_VALUES) -> bool:
    """Whether its lists and objects hold more than `most` values together. An empty one counts as holding one."""
    if len(data) <= most:
        return False
    data = data.encode(errors="replace") if isinstance(data, str) else data
    if sum(map(data.count, b",[{")) <= most:
        return False
    if b"\0" in data:  # UTF-16 or UTF-32, whose strings are not told apart below.
        return True
    tokens = _TOKEN.finditer(data.replace(b"\\\\", b"").replace(b'\\"', b""))
    # Each value brings two strings at most. Where there are more, it is no JSON, and the parser stops there.
    return sum(token.lastindex or 0 for token in islice(tokens, 3 * most + 3)) > most
