"""A golfer's record: the index that their rounds earn, and where their strokes go."""
