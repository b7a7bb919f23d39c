"""Who plays what: a match, its seats, and the stack of modes. Free of Qt."""
