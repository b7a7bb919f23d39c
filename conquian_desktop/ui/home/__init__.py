"""The home page, which lies over the table. It is imported when it is first opened."""
