"""Shows that neither a kill nor a damaged file loses anything in silence."""
