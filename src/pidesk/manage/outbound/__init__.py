"""/share and /bug. Each is first made into a parcel that the user sees, and only that parcel's bytes are sent."""
