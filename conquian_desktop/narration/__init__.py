"""Each game's moves as a seat sees them: steps, each with its piles and its sentence."""
