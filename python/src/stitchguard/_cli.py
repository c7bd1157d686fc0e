"""The `stitchguard` command: the wheel carries the command line, and hands the process to Node."""

import os
import subprocess
import sys
from pathlib import Path

from ._engine import find_node
from ._errors import EngineError

_SCRIPT = Path(__file__).parent / "dist" / "cli.js"
# They need a database driver that is compiled for each platform.
_NEED_NPM = ("serve", "worker")
_ERROR_STATUS = 2


def main() -> int:
    arguments = sys.argv[1:]
    try:
        if arguments and arguments[0] in _NEED_NPM:
            raise EngineError(f"the Python package lacks `stitchguard {arguments[0]}`: install the npm package for it.")
        command = [find_node(), str(_SCRIPT), *arguments]
    except EngineError as error:
        sys.stderr.write(f"error: {error}\n")
        return _ERROR_STATUS
    if sys.platform != "win32":
        os.execv(command[0], command)
    # On Windows, exec would return to the shell while Node still runs.
    return subprocess.run(command, check=False).returncode
