"""A room where people play each other, in their own browsers. ``docs/room.md`` describes it."""
