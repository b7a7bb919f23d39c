"""What Home and the dialogs show, and the operations that they ask for."""
