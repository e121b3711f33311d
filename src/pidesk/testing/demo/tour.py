"""The demo's script: whatever the prompt, find the project's bug, fix it and check the fix, with real tools."""

import re
from dataclasses import dataclass
from pathlib import Path

from pidesk.testing.demo.project import BUG, CHECK, FIX
from pidesk.testing.request import Request
from pidesk.testing.steps import Step, Text, Thinking, ToolCall

_SOURCE = "src/split.js"
_OPENING = (
    "I am a **scripted model**, so I give the same tour whatever you type. "
    "The rest is real: pi is about to work on files in a scratch project."
)
_ELSEWHERE = "I am a **scripted model**, and I touch no files outside the demo's project. For the tour, start in `{}`."
_FIXED = """\
## Every cent is accounted for

`split` rounded each share, so $100 between three came to $99.99. It now rounds down and hands out what is left:

```js
split(10000, 3); // [3334, 3333, 3333]
```

| File | Change |
|---|---|
| `src/split.js` | Gives the leftover cents to the first shares |
| `check.js` | Checks that the shares add up to the bill |

Send another message and try **Stop**, or reload the page while I talk. To use a real model, leave the demo and \
sign in with `/login`."""
_FAILED = "The check did not pass; its output is above. A real model would look into it, but my script ends here."


@dataclass(frozen=True)
class Tour:
    """Keeps no state: the tool results in a request say how far the tour has come, so Stop cannot derail it."""

    project: Path
    pace: float

    def __call__(self, request: Request) -> list[Step]:
        if not request.tools:  # pi wants a summary
            return ["A scripted tour of fairshare, in which the rounding in src/split.js was looked at."]
        if self.project.as_posix() not in request.system.replace("\\", "/"):
            return [self._say(_ELSEWHERE.format(self.project))]
        match request.results_since_prompt:
            case []:
                thought = "This project splits bills, and rounding is where that goes wrong. I'll read the code first."
                return [self._think(thought), self._say(_OPENING), ToolCall("read", {"path": _SOURCE})]
            case [source] if BUG in source:
                return [
                    self._think("10000 / 3 rounds to 3333, and three of those make 9999. The remainder needs a home."),
                    self._say("Rounding each share can lose a cent. I'll fix that and add a check."),
                    ToolCall("edit", {"path": _SOURCE, "edits": [{"oldText": BUG, "newText": FIX}]}),
                    ToolCall("write", {"path": "check.js", "content": CHECK}),
                ]
            case [source] if FIX not in source:
                return [self._say(f"`{_SOURCE}` is not the file that my script knows, so I'll leave it alone.")]
            case [_]:
                return [self._say("The fix is in from last time. I'll check it again."), self._check()]
            case [_, _, _]:
                return [self._check()]
            case results:
                return [self._say(_FIXED if results[-1].count("ok  ") == 3 else _FAILED)]

    def _check(self) -> ToolCall:
        return ToolCall("bash", {"command": "node check.js"})

    def _say(self, text: str) -> Text:
        return Text(re.findall(r"\S+\s*", text), self.pace)

    def _think(self, text: str) -> Thinking:
        return Thinking(self._say(text).chunks, self.pace)
