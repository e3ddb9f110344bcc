"""What a pull history says: its 5★s, where it leaves the player, and how lucky it was."""
