"""What it would cost to make up for savings that fall short."""
