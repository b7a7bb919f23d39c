"""Takes the pictures of the guide, the reference and the README."""
