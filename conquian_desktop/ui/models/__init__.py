"""Qt item models of the table. They are all that the scene and the screen reader are given."""
