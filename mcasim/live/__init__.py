"""Watch mode: noticing saves, building, keeping earlier builds, and serving the page."""
