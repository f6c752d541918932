"""The scenes of a match. `flow` says which one shows each phase."""
