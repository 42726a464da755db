"""Putting what release 1.0.0 saved in a learner's folder."""

from vint.storage.migration import OldSlotFile, migrate_home


def import_slot(store, slot, state):
    """Write a version 1 slot, and have it taken in as at a kernel's start."""
    with store.home.locked():
        store.home.write(OldSlotFile(store.learner, store.era, slot, 1, state))
    store.home.migrated = False
    migrate_home(store.home)
