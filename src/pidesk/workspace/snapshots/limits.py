"""How much snapshots hold, and for how long. docs/limits.md states the same."""

FILE_BYTES = 10 << 20
"""A larger file is left out."""
FILES = 100_000
FOLDER_BYTES = 1 << 30
LISTING_SECONDS = 10
KEPT_BYTES = 4 << 30
"""For all folders together."""
KEPT_SECONDS = 14 * 24 * 3600
