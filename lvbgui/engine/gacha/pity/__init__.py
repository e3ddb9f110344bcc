"""Banner rules and the exact wait for what they give."""
