"""All of Konkan and Hand: the rules, the table, the computer players and the lessons."""
