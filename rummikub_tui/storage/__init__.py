"""Everything that touches the disk: saved matches, practice progress and files that players write."""
