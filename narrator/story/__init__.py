"""Public events to spoken lines."""
