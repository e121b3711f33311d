"""The states that a statement may leave the shell in, and the built-in commands that change them."""

import os
from collections.abc import Iterable

from pidesk.policy.call import Call, World
from pidesk.policy.options import Options
from pidesk.policy.words import SOME, UNKNOWN
from pidesk.policy.wrappers import assign, positional

Ends = list[tuple[World, bool | None]]
"""Each way that a statement can end: the state after it, and whether it succeeded (None for either)."""


def worlds_of(ends: Ends, *, unless: bool | None = None) -> list[World]:
    return list(dict.fromkeys(world for world, ok in ends if ok is None or ok != unless))


def either(worlds: Iterable[World]) -> Ends:
    return [(world, None) for world in dict.fromkeys(worlds)]


def widest(worlds: list[World]) -> World:
    """One that stands for them all: what differs between them is not known."""
    shared = frozenset.intersection(*(world.variables for world in worlds))
    differing = {name: UNKNOWN for world in worlds for name, _ in world.variables - shared}
    return World(worlds[0].cwd if len({world.cwd for world in worlds}) == 1 else UNKNOWN, shared).having(differing)


def after_builtin(call: Call, world: World) -> Ends | None:
    """None unless it changes the folder or variables. `world` lacks the assignments that stand before the command."""
    name, args = call.argv[0], call.args
    if name in ("cd", "pushd", "popd"):
        return _change_folder(call, world)
    if name in ("read", "mapfile", "readarray", "getopts") or call.argv[:2] == ["printf", "-v"]:
        listed = call.stdin if name == "read" and call.stdin and SOME in call.stdin else UNKNOWN
        for variable in filter(str.isidentifier, args):
            world = assign(Call([""], world, call.record, call.span), variable, listed)
        return [(world, None)]
    if name == "shift" or (name == "set" and "--" in args):
        return [(world.having(positional([UNKNOWN] * 9)), None)]
    return None


def _change_folder(call: Call, world: World) -> Ends:
    name, args = call.argv[0], call.args
    folder = [*Options(args).operands, (call.world.get("HOME") if name == "cd" else None) or UNKNOWN][0]
    if folder == "-" or name == "popd":
        folder = world.get("OLDPWD" if name == "cd" else " pushed") or UNKNOWN
    path = UNKNOWN if UNKNOWN in folder or call.world.get("CDPATH") else call.path(folder)
    if UNKNOWN not in path:
        path = os.path.realpath(path) if "-P" in args else os.path.normpath(path)
    back = {} if name == "cd" else {" pushed": world.cwd if name == "pushd" else UNKNOWN}
    return [(World(path, world.variables).having({"OLDPWD": world.cwd, **back}), True), (world, False)]
