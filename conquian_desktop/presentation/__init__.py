"""What one viewer sees of a mode, and what they can do there. Free of Qt."""
