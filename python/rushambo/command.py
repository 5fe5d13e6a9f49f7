"""Finds the `rushambo` command."""

import json
import os
import shlex
import shutil
from collections.abc import Iterator
from importlib.metadata import distributions
from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

SCRIPT = "dist/cli/rushambo.js"


def package_folders() -> Iterator[Path]:
    """Where the npm package may be: round this file, round the folder that pip installed, or in a project."""
    yield from Path(__file__).resolve().parents[2:3]
    for distribution in distributions(name="rushambo"):
        source = json.loads(distribution.read_text("direct_url.json") or "{}").get("url", "")
        if source.startswith("file:"):
            yield Path(url2pathname(urlparse(source).path)).parent
    for folder in (Path.cwd(), *Path.cwd().parents):
        yield folder / "node_modules/rushambo"


def find_command() -> list[str] | None:
    given = os.environ.get("RUSHAMBO_COMMAND", "").strip()
    if given and not os.path.isfile(given):
        program, *rest = (word.strip('"') for word in shlex.split(given, posix=os.name != "nt"))
        return [shutil.which(program) or program, *rest]
    scripts = (str(folder / SCRIPT) for folder in package_folders())
    path = given or next(filter(os.path.isfile, scripts), None) or shutil.which("rushambo")
    if path is None:
        return None
    return ["node", path] if path.endswith(".js") else [path]
