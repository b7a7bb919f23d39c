"""The commands that open no window. Each prints lines of JSON."""
