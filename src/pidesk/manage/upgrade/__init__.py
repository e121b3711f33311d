"""pi itself: its version, its changelog, and the upgrade."""
