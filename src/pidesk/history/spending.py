"""Cost and tokens, added up by day, project and model."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, tzinfo
from operator import itemgetter

from pidesk.history.index import SLOT, Index
from pidesk.history.places import PATH_CODEC

_FIRST_SLOT = "SELECT min(slot) FROM totals WHERE slot >= ? AND slot < ?"
_SUMS = """
SELECT project_of(holders), model, sum(cost), sum(input), sum(output), sum(cache_read), sum(cache_write), sum(requests)
FROM totals WHERE slot >= ? AND slot < ? GROUP BY 1, 2
"""
_OLDEST_FIRST = "SELECT CAST(id AS TEXT) FROM files WHERE id IN (SELECT value FROM json_each(?)) ORDER BY began, path"


@dataclass(frozen=True)
class Amount:
    name: str
    """A day (2026-01-31), a project's folder, or provider/model. The model of tools and summaries is empty."""
    cost: float
    """In US dollars, as pi reckoned it."""
    tokens: int
    input: int
    output: int
    cache_read: int
    cache_write: int
    requests: int


@dataclass(frozen=True)
class UsageReport:
    total: Amount
    days: list[Amount]
    """Oldest first, without those on which nothing was used."""
    projects: list[Amount]
    """Dearest first, as are the models."""
    models: list[Amount]


def add_up(
    index: Index, projects: Mapping[str, str], since: date | None, until: date | None, zone: tzinfo | None
) -> UsageReport:
    """`projects` has the folder of each file that counts. Both days are included; no `zone` means the local one."""
    run = index.database.execute
    start = _midnight(since, 0, zone) / SLOT if since else 0
    end = _midnight(until, 1, zone) / SLOT if until else 2**62
    groups: list[dict[str, list[Sequence[float]]]] = [defaultdict(list) for _ in range(3)]
    rows = []
    with index.database:
        run("BEGIN")  # All as of one moment, since a file's id can pass to another.
        index.database.create_function("project_of", 1, _folders(index, projects).get)
        while (slot := run(_FIRST_SLOT, (start, end)).fetchone()[0]) is not None:
            day = datetime.fromtimestamp(slot * SLOT / 1000, zone).date()
            start = max(slot + 1, _midnight(day, 1, zone) / SLOT)
            for project, model, *figures in run(_SUMS, (slot, min(start, end))):
                if project is not None:
                    rows.append(figures)
                    for group, name in zip(groups, (str(day), project, model), strict=True):
                        group[name].append(figures)
    days, *others = ([_amount(name, group[name]) for name in sorted(group)] for group in groups)
    by_project, by_model = (sorted(amounts, key=lambda a: (-a.cost, -a.tokens)) for amounts in others)
    return UsageReport(_amount("", rows), days, by_project, by_model)


def _folders(index: Index, projects: Mapping[str, str]) -> dict[str, str]:
    """The project that each value of `holders` counts for: that of the oldest file among them which is asked about."""
    run = index.database.execute
    files = run("SELECT CAST(id AS TEXT), path FROM files WHERE NOT output")
    folders = {file: folder for file, path in files if (folder := projects.get(path.decode(*PATH_CODEC))) is not None}
    for (holders,) in run("SELECT DISTINCT holders FROM totals WHERE instr(holders, ',')"):
        if counted := [file for (file,) in run(_OLDEST_FIRST, [f"[{holders}]"]) if file in folders]:
            folders[holders] = folders[counted[0]]
    return folders


def _midnight(day: date, later: int, zone: tzinfo | None) -> float:
    day = min(max(day, date(1970, 1, 3)), date(3000, 1, 1))
    return datetime.combine(day + timedelta(later), time(), zone).timestamp() * 1000


def _amount(name: str, rows: list[Sequence[float]]) -> Amount:
    cost, *counts = (sum(map(itemgetter(column), rows)) for column in range(6))
    return Amount(name, round(cost, 8), int(sum(counts[:4])), *map(int, counts))
