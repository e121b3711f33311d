"""The models to cycle through: `enabledModels` of pi's global settings. pi says what each pattern matches."""

import asyncio

from pidesk.errors import FeatureError
from pidesk.manage import documents
from pidesk.manage.endpoints.views import CycleEntry, ModelCycle
from pidesk.manage.home import Home


async def look(home: Home, *, ask_pi: bool) -> ModelCycle:
    """Without `ask_pi`, the models are those of pi's last answer, if there is one."""
    patterns = await _patterns(home)
    if ask_pi:
        scope = await home.steward.call("models.scope", remember=True, patterns=patterns)
    else:
        scope = home.steward.remembered("models.scope", patterns=patterns)
    matches = scope["matches"] if scope else [None] * len(patterns)
    return ModelCycle(
        entries=[CycleEntry(pattern=p, matches=m) for p, m in zip(patterns, matches, strict=True)],
        available=scope["available"] if scope else None,
    )


async def choose(home: Home, patterns: list[str], seen: list[str]) -> ModelCycle:
    if await _patterns(home) != seen:
        raise FeatureError("changed_meanwhile", "enabledModels")
    await home.steward.call("models.enable", patterns=list(dict.fromkeys(patterns)) or None)
    await home.changed()
    return await look(home, ask_pi=True)


async def _patterns(home: Home) -> list[str]:
    document = await asyncio.to_thread(documents.read, home.agent_dir / "settings.json")
    patterns = document.data.get("enabledModels") or []
    if not isinstance(patterns, list) or not all(isinstance(pattern, str) for pattern in patterns):
        raise FeatureError("bad_file", document.path, '"enabledModels" must be a list of strings.')
    return list(dict.fromkeys(patterns))
