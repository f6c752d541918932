"""Everything that is not the felt: Textual screens, made of its widgets and styled by `app.tcss`."""
