"""What the computer players of every game share. They are given views, never states."""
