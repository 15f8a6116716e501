"""Running rooms and classes on an event loop, with no thread, socket or database of their own."""
