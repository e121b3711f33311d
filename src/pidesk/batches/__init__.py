"""What a batch is on disk: its tasks, its results and its progress."""
