"""How names, dialogs and notices are fitted to what DSH takes."""

import random
import re

import pytest

from pidesk.hosts.dsh.commands import palette_names
from pidesk.hosts.dsh.questions import answer_to
from pidesk.hosts.dsh.status import Board
from pidesk.hosts.host import CannotCarryError
from pidesk.models.dialogs import ConfirmDialog, EditorDialog, InputDialog, SelectDialog


def test_each_command_gets_a_free_name_and_keeps_one_that_fits():
    chance = random.Random(11)
    for _ in range(300):
        names, taken = (
            {"".join(chance.choices(["a", "A", "pi-", ":", "-", "1", "語"], k=chance.randint(1, 3))) for _ in range(12)}
            for _ in range(2)
        )
        given = palette_names(names, taken)
        assert given.keys() == names and len(set(given.values()) - taken) == len(names)
        for own, name in given.items():
            assert re.fullmatch("[a-z][a-z0-9_-]*", name)
            assert name == own or own in taken or not re.fullmatch("[a-z][a-z0-9_-]*", own)


async def asked(dialog, *replies):
    questions, left = [], iter(replies)

    async def put(question):
        questions.append(question)
        reply = next(left)
        return reply if "code" in reply else {"answers": [{"selected": []} | reply]}

    return await answer_to(dialog, put), questions


@pytest.mark.parametrize(
    ("dialog", "replies", "answer"),
    [
        (ConfirmDialog(id="1"), [{}], False),
        (ConfirmDialog(id="1"), [{"custom": "yes, but not that file"}] * 3, False),
        (ConfirmDialog(id="1"), [{"custom": " yes"}], True),
        (SelectDialog(id="1", options=["a", "\x1b[1ma"]), [{"selected": ["a (2)"]}], "\x1b[1ma"),
        (SelectDialog(id="1", options=[""]), [{"selected": ["(1)"]}], ""),
        (InputDialog(id="1"), [{}], ""),
        (InputDialog(id="1"), [{"code": "ASK_CANCELLED"}], None),
        (EditorDialog(id="1", prefill="draft"), [{"selected": ["Keep this text"]}], "draft"),
        (EditorDialog(id="1", prefill="draft"), [{}], None),
    ],
)
async def test_a_package_gets_only_an_answer_that_its_dialog_allows(dialog, replies, answer):
    assert (await asked(dialog, *replies))[0] == answer


async def test_a_detail_stays_text_and_a_child_agents_question_is_passed_on():
    for message, detail in ("They ate at 9.", "They ate at 9."), ("```\n![](x)", "````\n```\n![](x)\n````"):
        _, (question,) = await asked(ConfirmDialog(id="1", message=message), {})
        assert question["detail"] == detail
    with pytest.raises(CannotCarryError):
        await asked(InputDialog(id="1"), {"code": "DELEGATED_CALLER"})


def test_the_board_is_bounded_and_keeps_a_notice_that_came_after_those_dismissed():
    board = Board()
    for number in range(60):
        board.add_notice(str(number))
    board.show_status("long", "x" * 1000)
    seen = board.read("nonsense")
    assert len(seen["notices"]) == 50 and len(seen["statuses"][0]) == 300
    board.add_notice("new")
    board.show_status("long", None)
    assert board.read(seen["notices"][-1]["id"]) == {"statuses": [], "notices": [{"id": 61, "text": "new"}]}
