"""From a file to the sections of an event. A reader never ranks."""
