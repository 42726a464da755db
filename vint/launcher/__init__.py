"""The ``vint`` command, and the settings that JupyterLab runs the course with."""

from vint.launcher.command import main

__all__ = ["main"]
