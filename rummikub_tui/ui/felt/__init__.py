"""The screens on which tiles lie, which are painted on a canvas."""
