"""From a click to the local content of each page that manages pi: `python -m benchmarks.manage`."""

import asyncio
import json
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import click

from benchmarks.products import signed_in
from benchmarks.report import machine
from pidesk.manage.services import DEFAULTS
from pidesk.runtime import ensure_pi
from pidesk.testing import ScriptedModel

# Until the frame that shows the text.
OPEN = """async ([name, text]) => {
  const button = [...document.querySelectorAll("nav[aria-label=Pages] button")].find((b) => b.innerText === name);
  const start = performance.now();
  button.click();
  do await new Promise(requestAnimationFrame);
  while (!document.querySelector(`section[aria-label="${name}"]`)?.textContent.includes(text));
  return performance.now() - start;
}"""


def fill(agent: Path, count: int) -> None:
    for number in range(count):
        skill, package = agent / "skills" / f"skill-{number}", agent / "packages" / f"package-{number}"
        skill.mkdir(parents=True)
        (skill / "SKILL.md").write_text(f"---\nname: skill-{number}\ndescription: Does one thing.\n---\nDo it.\n")
        package.mkdir(parents=True)
        manifest = {"name": package.name, "version": "1.0.0", "pi": {"extensions": ["index.js"]}}
        (package / "package.json").write_text(json.dumps(manifest))
        (package / "index.js").write_text("export default () => {};")
    settings = json.loads((agent / "settings.json").read_bytes())
    settings["packages"] = [str(package) for package in (agent / "packages").iterdir()]
    (agent / "settings.json").write_text(json.dumps(settings))
    servers = {f"server-{number}": {"command": "true", "enabled": False} for number in range(count)}
    (agent / "mcp.json").write_text(json.dumps({"mcpServers": servers}))
    (agent / "auth.json").write_text(json.dumps({"groq": {"type": "api_key", "key": "none"}}))


async def measure(folder: Path, count: int, runs: int) -> None:
    pages = {"Sign-in": "roq", "Models": "scripted", "pi's settings": "defaultProvider", "Extensions": "package-0"}
    pages |= {"MCP": "server-0", "Skills": "skill-0", "About pi": ensure_pi().version}
    samples: dict[str, list[float]] = {name: [] for name in pages}
    with ScriptedModel() as model:
        env = model.install(folder / "agent") | {f"PIDESK_{n.upper()}_URL": "http://127.0.0.1:9" for n in DEFAULTS}
        fill(folder / "agent", count)
        async with signed_in(folder, env) as page:
            await page.get_by_role("button", name="Settings", exact=True).click()
            for _ in range(1 + runs):
                for name, text in pages.items():
                    await asyncio.sleep(2)  # The pis that the page before started come to rest.
                    samples[name].append(await asyncio.wait_for(page.evaluate(OPEN, [name, text]), 30))
    click.echo(f"| Page, with {count} packages, servers and skills | First opening | Later (median) |\n|---|--:|--:|")
    for name, (first, *later) in samples.items():
        click.echo(f"| {name} | {first:.0f} ms | {median(later):.0f} ms |")


@click.command()
@click.option("--count", default=30, show_default=True, type=click.IntRange(1))
@click.option("--runs", default=3, show_default=True, type=click.IntRange(1))
def main(count: int, runs: int) -> None:
    """Measure each page, and print a Markdown table."""
    click.echo(f"{machine()}\n")
    with TemporaryDirectory(prefix="pidesk-manage-") as scratch:
        asyncio.run(measure(Path(scratch), count, runs))


if __name__ == "__main__":
    main()
