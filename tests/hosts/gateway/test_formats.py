"""The conversions between OpenAI's, pi's and DSH's formats."""

import json
from itertools import groupby

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pidesk.hosts.dsh.model_formats import ChunkReader, ChunkWriter, from_request, to_request
from pidesk.hosts.gateway.prompts import read_request, to_prompt
from pidesk.hosts.gateway.source import End, ModelError, Words
from pidesk.models.messages import ToolCall, Usage

HELLO = {"model": "m", "messages": [{"role": "user", "content": "Hello"}]}
TEXT = st.lists(st.sampled_from(["a", " ", "\n", '"', "獺", "🦦"]), max_size=4).map("".join)


def prompt(**more):
    return to_prompt(read_request(json.dumps(HELLO | more).encode()))


def picture(url):
    return {"role": "user", "content": [{"type": "image_url", "image_url": {"url": url}}]}


@pytest.mark.parametrize(
    ("more", "named"),
    [
        ({"messages": []}, "messages"),
        ({"n": 2}, "request's n "),
        ({"stop": ["END"]}, "stop"),
        ({"tool_choice": "required"}, "tool_choice"),
        ({"response_format": {"type": "json_object"}}, "response_format"),
        ({"messages": [picture("http://127.0.0.1:9/a.png")]}, "data: URL"),
        ({"messages": [{"role": "tool", "tool_call_id": "lost", "content": "7"}]}, "lost"),
    ],
)
def test_what_cannot_be_honoured_is_refused_by_name(more, named):
    with pytest.raises(ModelError, match=named) as refusal:
        prompt(**more)
    assert refusal.value.status == 400


def test_a_conversation_survives_the_way_to_dsh_and_back():
    call = {"id": "1", "function": {"name": "look", "arguments": '{"at": "獺"}'}}
    messages = [
        {"role": "developer", "content": "Be brief"},
        picture("data:image/png;base64,AAAA"),
        {"role": "assistant", "content": None, "reasoning_content": "Hm.", "tool_calls": [call]},
        {"role": "tool", "tool_call_id": "1", "content": "7"},
    ]
    given = prompt(messages=messages, temperature=0, tools=[{"type": "function", "function": {"name": "look"}}])
    for turn in given.messages:
        turn.timestamp = 0
    assert [turn.role for turn in given.messages] == ["user", "assistant", "toolResult"]
    assert from_request(to_request(given, {"provider": "p", "model": "m"})) == given


@settings(max_examples=30, derandomize=True, deadline=None)
@given(st.lists(st.builds(Words, TEXT, st.booleans())), st.dictionaries(TEXT, st.integers(), max_size=2))
def test_an_answer_survives_dshs_stream(words, arguments):
    usage = Usage(input=1, output=2, cache_read=3, cache_write=4, reasoning=1)
    pieces = [*words, ToolCall(id="1", name="look", arguments=arguments), End("tool_calls", usage)]
    writer, reader = ChunkWriter(), ChunkReader()
    chunks = [chunk for piece in pieces for chunk in writer.write(piece)]
    assert [piece for chunk in chunks for piece in reader.read(chunk)] == pieces
    runs = ["".join(each.text for each in run) for _, run in groupby(words, lambda each: each.thinking)]
    assert [chunk["block"]["text"] for chunk in chunks if "text" in chunk.get("block", {})] == runs
