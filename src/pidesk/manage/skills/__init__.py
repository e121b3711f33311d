"""Skills: those that pi loads, installing and removing them, and their store."""
