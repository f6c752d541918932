"""The felt: one canvas, its scenes and their input."""
