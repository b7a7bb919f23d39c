"""What the game needs from the system: a second process, sound, the language and the settings."""
