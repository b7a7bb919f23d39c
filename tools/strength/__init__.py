"""Scripts that measure the computer players and the coach."""
