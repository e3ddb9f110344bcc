"""The model of a banner that every gacha tab shares: its rule, and a player's place in it."""
