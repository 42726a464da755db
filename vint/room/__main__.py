"""``python -m vint.room`` is ``vint room``."""

import sys

from vint.room.command import main

if __name__ == "__main__":
    main(sys.argv[1:])
