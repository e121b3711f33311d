import json
import re
from pathlib import Path
from typing import get_args

import pytest

from pidesk.policy.verdict import Mode, Risk
from pidesk.sessions.views import ProblemCode
from pidesk.transcript.items import NoticeCode

CATALOGUES = Path(__file__).parents[2] / "web" / "src" / "i18n"


def placeholders(language):
    paths = (CATALOGUES / language).glob("*.json")
    parts = [json.loads(path.read_bytes(), object_pairs_hook=list) for path in paths]
    catalogue = {key: text for part in parts for key, text in part}
    assert len(catalogue) == sum(map(len, parts)), "a key stands twice"
    return {key: set(re.findall(r"\{\w+\}", text)) for key, text in catalogue.items() if text}


@pytest.mark.parametrize("language", ["zh-CN", "ja"])
def test_every_language_has_every_key_with_the_same_placeholders(language):
    assert placeholders(language) == placeholders("en")


def test_every_code_of_the_server_has_words():
    keys = {f"problem.{code}" for code in get_args(ProblemCode)} | {f"notice.{code}" for code in get_args(NoticeCode)}
    keys |= {f"risk.{risk}" for risk in get_args(Risk)} | {f"mode.{mode}.help" for mode in get_args(Mode)}
    assert keys - placeholders("en").keys() == set()
