"""Small parts that the table, the panels and the dialogs share."""
