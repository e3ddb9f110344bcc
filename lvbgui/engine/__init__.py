"""The mathematics: numpy and msgspec only, with no Qt, no files and no printing."""
