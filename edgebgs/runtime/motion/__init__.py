"""From masks to objects and events."""
