"""The card that a golfer carries: what it says, how it is laid out, and printing it."""
