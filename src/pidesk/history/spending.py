"""Cost and tokens, added up by day, project and model."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, tzinfo

from pidesk.history.index import SLOT, Index
from pidesk.history.places import PATH_CODEC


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
    span = (_midnight(since, 0, zone) / SLOT if since else 0, _midnight(until, 1, zone) / SLOT if until else 2**62)
    cells: dict[tuple[date, str, str], list[Sequence[float]]] = defaultdict(list)
    with index.database:
        run("BEGIN")  # Both as of one moment, since a file's id can pass to another.
        files = run("SELECT CAST(id AS TEXT), path FROM files WHERE NOT output ORDER BY began, path")
        folders = {
            file: folder for file, path in files if (folder := projects.get(path.decode(*PATH_CODEC))) is not None
        }
        ranks = {file: rank for rank, file in enumerate(folders)}
        day, slot = date.min, None
        for row in run("SELECT * FROM totals WHERE slot >= ? AND slot < ?", span):
            if (owner := row[1]) not in folders:  # An entry counts for the oldest file that holds it.
                owner = min(ranks.keys() & owner.split(","), key=ranks.__getitem__, default=None)
            if owner:
                if slot != row[0]:
                    slot = row[0]
                    day = datetime.fromtimestamp(slot * SLOT / 1000, zone).date()
                cells[day, folders[owner], row[2]].append(row[3:])
    groups: list[dict[str, list[Sequence[float]]]] = [defaultdict(list) for _ in range(3)]
    rows = [_sums(figures) for figures in cells.values()]
    for names, sums in zip(cells, rows, strict=True):
        for group, name in zip(groups, names, strict=True):
            group[str(name)].append(sums)
    days, *others = ([_amount(name, group[name]) for name in sorted(group)] for group in groups)
    by_project, by_model = (sorted(amounts, key=lambda a: (-a.cost, -a.tokens)) for amounts in others)
    return UsageReport(_amount("", rows), days, by_project, by_model)


def _midnight(day: date, later: int, zone: tzinfo | None) -> float:
    day = min(max(day, date(1970, 1, 3)), date(3000, 1, 1))
    return datetime.combine(day + timedelta(later), time(), zone).timestamp() * 1000


def _sums(rows: list[Sequence[float]]) -> Sequence[float]:
    return tuple(map(sum, zip(*rows, strict=True))) or (0,) * 6


def _amount(name: str, rows: list[Sequence[float]]) -> Amount:
    cost, *counts = _sums(rows)
    return Amount(name, round(cost, 8), int(sum(counts[:4])), *map(int, counts))
