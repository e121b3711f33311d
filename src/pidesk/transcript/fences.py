"""Text that Markdown shows to the letter."""

import re


def fenced(text: str, language: str = "") -> str:
    """The fence is longer than any inside, so the text cannot close it."""
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("```+", text))])
    return f"{fence}{language}\n{text}\n{fence}"
