"""The Textual app. Scenes paint onto a canvas, and one screen, the stage, shows it and feeds them input."""
