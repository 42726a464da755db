"""Build the static site: python -m scripts.site [FOLDER]."""

import argparse
import subprocess
import sys
from pathlib import Path

from scripts.site.build import build
from scripts.site.tools import ROOT, BuildError


def main() -> None:
    """Build into the folder that is named, or else into site/."""
    parser = argparse.ArgumentParser(prog="python -m scripts.site", description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=ROOT / "site")
    folder = parser.parse_args().folder
    try:
        build(folder.resolve())
    except (BuildError, subprocess.CalledProcessError) as error:
        sys.exit(f"The site was not built. {error}")
    print(f"The site is in {folder}. To try it: python3 -m http.server --directory {folder}")


if __name__ == "__main__":
    main()
