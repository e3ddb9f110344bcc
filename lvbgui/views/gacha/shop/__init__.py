"""The cost of savings that fall short, as both Pity and Pull plan show it."""
