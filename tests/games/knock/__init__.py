"""Knock: a whole, tiny third rummy. It shows that shared code needs no edit for another game.

Four cards each. A turn either swaps a card for the top of the stock, or knocks. The knock ends the
deal: the knocker's lowest card goes to the kitty, and the lowest hand wins.
"""
