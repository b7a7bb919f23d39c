"""Reading a deck from the files that a player brings."""
