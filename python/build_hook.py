"""Builds the engine from the TypeScript sources whenever the package is built in a checkout."""

import json
import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class EngineBuildHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        package = Path(self.root)
        if not (package / "PKG-INFO").exists():  # A source distribution has the engine already.
            build_engine(package)
        manifest = json.loads((package / "src/stitchguard/dist/package.json").read_text())
        if manifest["version"] != self.metadata.version:
            raise RuntimeError("pyproject.toml and package.json must give the same version")


def build_engine(package: Path) -> None:
    node = shutil.which("node")
    bundler = package.parent / "node_modules/tsdown/dist/run.mjs"
    if node is None or not bundler.exists() or not (package.parent / "dist/html-report").exists():
        raise RuntimeError(f"Building the engine needs Node 20.19+, and `npm ci` in {package.parent}")
    subprocess.run([node, bundler, "--config", package / "tsdown.config.ts"], cwd=package, check=True)
