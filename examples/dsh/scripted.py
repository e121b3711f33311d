"""Runs headless DSH on a scripted model, which puts each argument on the shopping list."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from pidesk.testing import Request, ScriptedModel, Step, ToolCall

items = sys.argv[1:]


def respond(request: Request) -> Step:
    results = request.tool_results
    if len(results) < len(items):
        return ToolCall("shopping_add", {"item": items[len(results)]})
    return results[-1] if results else "Name some items."


with ScriptedModel(respond) as model, tempfile.TemporaryDirectory() as folder:
    provider = {
        "api": "openai-completions",
        "baseURL": model.url,
        "apiKeyEnv": "SCRIPTED_KEY",
        "models": [{"id": "scripted", "contextWindow": 1_000_000, "maxTokens": 1000}],
    }
    online = ("llm-deepseek", "web-search-deepseek", "tool-web", "session-title-llm")
    rows = [
        {"id": "llm-pi-ai", "config": {"providers": {"lab": provider}}},
        {"id": "agent-default-model", "config": {"provider": "lab", "model": "scripted"}},
        *({"id": name, "disabled": True} for name in online),
    ]
    patch = Path(folder, "patch.yml")
    patch.write_text(json.dumps(rows))
    command = ["dsh", "--profile", "headless", "--patch", str(patch), "Write my shopping list."]
    sys.exit(subprocess.call(command, env={**os.environ, "SCRIPTED_KEY": "none", "DSH_TELEMETRY_DISABLED": "1"}))
