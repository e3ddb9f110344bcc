"""Operations on players and courses."""
