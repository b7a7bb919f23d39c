"""What a game fills in to be played on the table: its piles, drafts and narration."""
