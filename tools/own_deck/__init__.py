"""Made-up photos and sheets of cards: to measure the import on, and for the manual."""
