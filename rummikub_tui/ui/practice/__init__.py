"""The felt scenes of practice: lessons, puzzles, the rush, any position, and the review of a round."""
