"""The command by which 1.0.0 printed the exercises: ``python -m vint.learn.exercises``."""

import sys

from vint.exercises.__main__ import main

if __name__ == "__main__":
    main(sys.argv[1:])
