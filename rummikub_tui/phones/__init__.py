"""Racks on phones: a small web server, and the page that it serves. Start at `hub.py`."""
