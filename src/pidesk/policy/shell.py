"""Walks the syntax tree of a bash command, keeping track of the folder and the variables that each part sees."""

import os
import re
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path

import tree_sitter_bash
from tree_sitter import Language, Node, Parser

from pidesk.policy import programs
from pidesk.policy.call import Call, Record, Span, World
from pidesk.policy.expansion import Expansion, text
from pidesk.policy.notes import Note
from pidesk.policy.places import Places
from pidesk.policy.shell_state import Ends, after_builtin, either, widest, worlds_of
from pidesk.policy.tool_paths import home_of
from pidesk.policy.verdict import Finding
from pidesk.policy.words import CONTENTS, MARKS, SOME, UNKNOWN, vague
from pidesk.policy.wrappers import assign, positional

MAX_LENGTH, MAX_DEPTH, MAX_STEPS = 200_000, 100, 3000
SEQUENCES = ("program", "do_group", "compound_statement", "else_clause")
BRANCHES = ("if_statement", "elif_clause", "case_statement", "case_item")
ASSIGNMENTS = ("variable_assignment", "variable_assignments", "declaration_command", "unset_command")


@cache
def _bash() -> Language:
    return Language(tree_sitter_bash.language())


def shell_notes(command: str, places: Places, cwd: Path) -> list[Note]:
    walk = Walk(places)
    known = {name: places.env[name] for name in ("USER", "PI_CODING_AGENT_DIR") if name in places.env}
    known |= {"HOME": home_of(places.env), "TMPDIR": places.temp}
    try:
        if len(command) > MAX_LENGTH:
            raise ValueError(f"it is longer than {MAX_LENGTH:,} characters")
        if MARKS.search(command):
            raise ValueError("it holds control characters")
        walk.script(command, World(os.path.abspath(cwd), frozenset(known.items())), None, None)
    except ValueError as error:
        walk.record.notes.append(Note(Finding("unresolved", str(error))))
    return walk.record.notes


class Walk:
    def __init__(self, places: Places) -> None:
        self.record = Record(places, lambda code, call: self.script(code, call.world, call.stdin, call.span), self.call)
        self.source = b""
        self.outer: Span | None = None
        """In a script inside a word, such as that of `sh -c`, findings point at the command that runs it."""
        self.functions: dict[str, list[str]] = {}
        self.jumps: list[World] = []
        self.printed: list[str] = []
        self.depth = self.steps = 0

    def script(self, code: str, world: World, stdin: str | None, outer: Span | None) -> Ends:
        before = self.source, self.outer
        self.source, self.outer = code.encode(), outer
        root = Parser(_bash()).parse(self.source).root_node
        if root.has_error:
            raise ValueError("it could not be parsed as bash")
        ends = self.run(root, world, stdin)
        self.source, self.outer = before
        return ends

    def call(self, call: Call) -> None:
        self._step()
        programs.judge_call(call)

    def _step(self) -> None:
        self.steps += 1
        if self.steps > MAX_STEPS or self.depth > MAX_DEPTH:
            raise ValueError("it has too many parts to follow")

    def _at(self, node: Node, world: World, argv: Sequence[str] = ("",), stdin: str | None = None) -> Call:
        start = len(self.source[: node.start_byte].decode())
        return Call(list(argv), world, self.record, self.outer or (start, start + len(text(node))), stdin)

    def _expansion(self, world: World, stdin: str | None = None) -> Expansion:
        def substitute(inner: Node | str, at: Node) -> str:
            mark = len(self.printed)
            if isinstance(inner, str):
                self.script(inner, world, stdin, self._at(at, world).span)
            else:
                self._sequence(inner.named_children, [world], UNKNOWN if text(inner).startswith(">") else stdin)
            return self._take(mark)

        return Expansion(world, substitute)

    def _take(self, mark: int) -> str:
        """What was printed since `mark`: known only if one command printed it."""
        printed, self.printed[mark:] = set(self.printed[mark:]), []
        return printed.pop() if len(printed) == 1 else UNKNOWN

    def run(self, node: Node, world: World, stdin: str | None, redirects: Sequence[Node] = ()) -> Ends:
        self.depth += 1
        self._step()
        parts = [child for child in node.named_children if child.type != "comment"]
        # The grammar hangs a redirection on a whole list or pipeline, where bash gives it to the last command.
        if node.type == "redirected_statement" and (body := node.child_by_field_name("body")):
            own = [part for part in parts if part != body]
            ends = self.run(body, world, stdin, [*own, *redirects])
            for redirect in own:
                if right := redirect.child_by_field_name("right"):
                    ends = self._chain(ends, redirect, right, stdin, ())
        elif node.type == "list":
            ends = self._chain(self.run(parts[0], world, stdin), node, parts[-1], stdin, redirects)
        elif node.type == "pipeline":
            for part in parts[:-1]:
                mark = len(self.printed)
                piped = self.run(part, world, stdin)
                stdin = self._take(mark)
                if part.type == "redirected_statement":  # may hold the start of a list, which is in no subshell
                    world = widest([world, *worlds_of(piped)]) if part.children[0].type == "list" else world
            self.run(parts[-1], world, stdin, redirects)
            ends = [(world, None)]
        elif node.type == "negated_command":
            ends = either(worlds_of(self.run(parts[0], world, stdin, redirects)))
        else:
            ends = self._redirected(node, parts, world, stdin, redirects)
        self.depth -= 1
        return ends

    def _chain(self, left: Ends, node: Node, right: Node, stdin: str | None, redirects: Sequence[Node]) -> Ends:
        skips = any(child.type == "||" for child in node.children)
        ends: Ends = [(world, skips) for world in worlds_of(left, unless=not skips)]
        for world in worlds_of(left, unless=skips) or worlds_of(left):
            ends += self.run(right, world, stdin, redirects)
        return ends

    def _sequence(self, nodes: Iterable[Node], worlds: list[World], stdin: str | None) -> Ends:
        ends = either(worlds)
        for node in nodes:
            if node.type != "comment":
                worlds = worlds_of(ends) or worlds  # what follows an `exit` is judged all the same
                ends = [end for world in worlds for end in self.run(node, world, stdin)]
                if node.next_sibling and node.next_sibling.type == "&":
                    ends = either(worlds)
        return ends

    def _redirected(
        self, node: Node, parts: list[Node], world: World, stdin: str | None, outer: Sequence[Node]
    ) -> Ends:
        todo = [part for part in parts if part.type.endswith("_redirect")] + list(outer)
        todo += [node] if node.type.endswith("_redirect") else []
        parts = [part for part in parts if not part.type.endswith("_redirect")]
        expand = self._expansion(world, stdin)
        targets: list[str] = []
        pipes: list[Node] = []
        for redirect in todo:
            at = self._at(redirect, world)
            if redirect.type == "heredoc_redirect":
                inner = {child.type: child for child in redirect.children}
                todo += redirect.children_by_field_name("redirect")
                parts += redirect.children_by_field_name("argument")
                pipes += [child for child in redirect.children if child.type == "pipeline"]
                body, quoted = inner.get("heredoc_body"), re.search(r"""['"\\]""", text(inner["heredoc_start"]))
                stdin = "" if not body else text(body) if quoted else expand.interpolate(body)
            elif redirect.type == "herestring_redirect":
                stdin = expand.value(redirect.named_children[-1])
            elif nodes := redirect.children_by_field_name("destination"):
                operator = next(child.type for child in redirect.children if not child.is_named)
                count = 0 if operator.endswith("-") else 1
                while 0 < count < len(nodes) and not self.source[
                    nodes[count - 1].end_byte : nodes[count].start_byte
                ].replace(b"\\\n", b""):
                    count += 1
                files = expand.arguments(nodes[:count], self.source)
                parts += nodes[count:]  # words after the file are arguments of the command
                if operator == "<":
                    at.read(files)
                    stdin = CONTENTS
                elif not (operator.endswith("&") and all(re.fullmatch(r"\d*-?", file) for file in files)):
                    at.write(files)
                    targets += files
        mark = len(self.printed)
        ends = either([world]) if node.type.endswith("_redirect") else self._statement(node, parts, world, stdin)
        if targets or pipes:
            output = self._take(mark)
            for target in targets:
                self._at(node, world).fill(target, output)
            for pipe in pipes:
                self.run(pipe, world, output)
            self.printed.append(output if set(targets) == {"/dev/null"} else UNKNOWN)
        return either([world, *worlds_of(ends)]) if pipes else list(ends)

    def _statement(self, node: Node, parts: list[Node], world: World, stdin: str | None) -> Ends:
        kind, expand = node.type, self._expansion(world, stdin)
        if kind == "command":
            return self._command(node, parts, world, stdin)
        if (kind in SEQUENCES and not text(node).startswith("((")) or kind == "program":
            return self._sequence(parts, [world], stdin)
        if kind == "subshell":
            self._sequence(parts, [world], stdin)
        elif kind in ASSIGNMENTS:
            for part in [node] if kind == "variable_assignment" else parts:
                world = self._assign(part, world, stdin)
        elif kind in BRANCHES:
            worlds = [world]
            for part in parts:
                worlds = worlds_of(either(worlds) + self._sequence([part], worlds, stdin))
            return either(worlds)
        elif kind in ("for_statement", "while_statement", "c_style_for_statement"):
            return self._loop(node, parts, world, stdin)
        elif kind == "function_definition":
            self.functions.setdefault(text(parts[0]), []).append(text(parts[1]))
            # Judged here too, since something that is not followed (a trap, an exported name) may call it.
            self.run(parts[1], world.having(positional([SOME] * 9)), stdin)
        elif kind in ("command_substitution", "process_substitution"):
            expand.word(node)
        else:
            expand.scan(node)
        return [(world, None)]

    def _assign(self, node: Node, world: World, stdin: str | None) -> World:
        expand = self._expansion(world, stdin)
        name, value = node.child_by_field_name("name"), node.child_by_field_name("value")
        if node.type != "variable_assignment" or not name:
            key, equals, given = expand.value(node).partition("=")
            if vague(key) or re.fullmatch(r"-\w*n\w*", key):
                raise ValueError("a variable is set through another")
            if equals:
                return assign(self._at(node, world), key, given)
            return world if node.parent and text(node.parent).startswith("export") else world.having({key: UNKNOWN})
        expand.scan(name)
        given = expand.value(value) if value else ""
        whole = name.type == "variable_name" and node.children[1].type == "="
        return assign(self._at(node, world), text(name).partition("[")[0], given if whole else UNKNOWN)

    def _loop(self, node: Node, parts: list[Node], world: World, stdin: str | None) -> Ends:
        mark, worlds = len(self.jumps), [world]
        rounds: list[dict[str, str]] = [{}]
        if variable := node.child_by_field_name("variable"):
            listed = node.children_by_field_name("value")
            values = self._expansion(world, stdin).arguments(listed, self.source) if listed else [UNKNOWN]
            rounds = [{text(variable): value} for value in values or [UNKNOWN]]
            assign(self._at(variable, world), text(variable), UNKNOWN)
            parts = parts[-1:]

        def once(start: list[World], values: dict[str, str]) -> list[World]:
            ends = self._sequence(parts, list(dict.fromkeys(each.having(values) for each in start)), stdin)
            return worlds_of(ends + either(self.jumps[mark:]))

        seen = list(worlds)
        for binding in rounds:
            worlds = once(worlds, binding) or worlds
            seen += worlds
        # The number of rounds is rarely known: if one more changes anything, that could be anything.
        more = once(worlds, rounds[-1])
        if not set(more) <= set(seen):
            seen += once([widest(worlds + more)], rounds[-1])
        self.printed.append(UNKNOWN)
        return either(seen)

    def _command(self, node: Node, parts: list[Node], world: World, stdin: str | None) -> Ends:
        inner = world
        for part in parts:
            if part.type == "variable_assignment":
                inner = self._assign(part, inner, stdin)
            elif part.type == "subshell":
                self.run(part, world, stdin)
        if re.search(rb"(?<!\\)\n", b"".join(self._gaps(node))):
            raise ValueError("it could not be parsed as bash")
        words = [part for part in parts if part.type not in ("variable_assignment", "subshell")]
        argv = self._expansion(world, stdin).arguments(words, self.source)
        while argv[1:] and argv[0] in ("builtin", "command", "time") and not argv[1].startswith("-"):
            del argv[0]
        if not argv:
            return [(inner, None)]
        call = self._at(node, inner, argv, stdin)
        ends: Ends = []
        for body in list(self.functions.get(argv[0], ())):
            mark = len(self.jumps)
            after = self.script(body, inner.having(positional(argv[1:])), stdin, call.span)
            ends += either([world, *worlds_of(after), *self.jumps[mark:]])
        # A definition may not have been reached, so the program of that name is judged as well.
        return ends + self._simple(call, world)

    def _gaps(self, node: Node) -> Iterable[bytes]:
        children = node.children
        return (self.source[a.end_byte : b.start_byte] for a, b in pairwise(children))

    def _simple(self, call: Call, world: World) -> Ends:
        """A built-in command, or else a program."""
        name = call.argv[0]
        if ends := after_builtin(call, world):
            return ends
        if name == "exit":
            return []
        if name == "eval" and not vague(code := " ".join(call.args)):
            return self.script(code, call.world, call.stdin, call.span)
        if name in ("break", "continue", "return"):
            self.jumps.append(world)
        else:
            self.call(call)
            self.printed.append(call.output)
        return [(world, None)]
