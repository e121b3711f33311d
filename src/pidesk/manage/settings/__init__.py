"""pi's global and project settings, and the files that instruct it."""
