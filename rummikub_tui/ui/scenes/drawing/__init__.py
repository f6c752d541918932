"""Pure drawing: functions from values to characters on a canvas. Nothing here handles input."""
