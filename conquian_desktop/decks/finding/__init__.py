"""Finding cards in a picture that holds several. It uses NumPy, so the window never imports it."""
