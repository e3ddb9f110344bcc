"""Operations on accounts and their pull histories."""
