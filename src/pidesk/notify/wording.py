"""What happened, in the few words of a notification."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from pidesk.needs import views
from pidesk.needs.preview import as_text
from pidesk.screens.ansi import plain_text
from pidesk.transcript.items import View

Language = Literal["en", "zh-CN", "ja"]
Kind = Literal["needs_you", "failed", "finished", "message", "test"]
_MOST_URGENT_FIRST: list[Kind] = ["needs_you", "failed", "finished", "message", "test"]
# Of four bytes each at worst, all of them stay well within the 4 KB of a push message.
_LONGEST_NAME, _LONGEST_DETAIL, _MOST_LINES = 60, 200, 4

_WORDS: dict[Language, dict[str, str]] = {
    "en": {
        "needs_you": "Needs you",
        "needs_you.body": "A request waits for your answer.",
        "failed": "Failed",
        "failed.body": "The run ended with an error.",
        "finished": "Finished",
        "finished.body": "The run is complete.",
        "message": "New message",
        "message.body": "A colleague has written to you.",
        "test": "Test",
        "test.body": "Notifications from pidesk reach you here.",
        "more": "and {count} more",
    },
    "zh-CN": {
        "needs_you": "需要你处理",
        "needs_you.body": "有一个请求在等你答复。",
        "failed": "失败",
        "failed.body": "运行因错误而结束。",
        "finished": "已完成",
        "finished.body": "运行已完成。",
        "message": "新消息",
        "message.body": "有同事给你发来了消息。",
        "test": "测试",
        "test.body": "pidesk 的通知可以送达这里。",
        "more": "另有 {count} 项",
    },
    "ja": {
        "needs_you": "要対応",
        "needs_you.body": "回答を待っているリクエストがあります。",
        "failed": "失敗",
        "failed.body": "実行がエラーで終了しました。",
        "finished": "完了",
        "finished.body": "実行が完了しました。",
        "message": "新着メッセージ",
        "message.body": "同僚からメッセージが届きました。",
        "test": "テスト",
        "test.body": "pidesk の通知はここに届きます。",
        "more": "ほか {count} 件",
    },
}


@dataclass(frozen=True)
class Happening:
    kind: Kind
    session: str | None = None
    project: str = ""
    title: str = ""
    """Like `detail`, it may hold what the user or the model wrote."""
    detail: str = ""
    room: str | None = None


class Notice(View):
    event: Kind
    title: str
    body: str
    session: str | None
    """The one that a tap opens."""
    room: str | None = None
    """The conversation with colleagues that it opens instead."""


def notice_of(happenings: Sequence[Happening], language: Language, *, details: bool) -> Notice:
    """Several make one notice, with a line for each session. The most urgent leads."""
    words = _WORDS[language]
    by_session: dict[tuple[str | None, bool], Happening] = {}
    for happening in sorted(happenings, key=lambda happening: _MOST_URGENT_FIRST.index(happening.kind)):
        by_session.setdefault((happening.session, happening.kind == "message"), happening)

    def headline(happening: Happening) -> str:
        name = _clip((details and happening.title) or happening.project, _LONGEST_NAME)
        return " · ".join(filter(None, [words[happening.kind], name]))

    first, *others = by_session.values()
    lines = [(details and _clip(first.detail, _LONGEST_DETAIL)) or words[f"{first.kind}.body"]]
    lines += map(headline, others[:_MOST_LINES])
    if len(others) > _MOST_LINES:
        lines.append(words["more"].format(count=len(others) - _MOST_LINES))
    return Notice(
        event=first.kind, title=headline(first), body="\n".join(lines), session=first.session, room=first.room
    )


def gist_of(asked: views.Asked) -> str:
    match asked:
        case views.Approval():
            return f"{asked.tool}: {as_text(asked.text)}"
        case views.Questions():
            return " ".join(question.text for question in asked.questions)
        case views.Panel():
            return asked.extension
        case _:
            return asked.title


def _clip(text: str, longest: int) -> str:
    spaced = " ".join(plain_text(text[: 20 * longest]).split())
    line = "".join(filter(str.isprintable, spaced))
    return line if len(line) <= longest else line[: longest - 1] + "…"
