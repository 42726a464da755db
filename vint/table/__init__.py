"""What every activity shares: its base class, the scene, and the session that runs it."""
