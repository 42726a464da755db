"""``python -m vint`` is the ``vint`` command."""

from vint.launcher import main

main()
