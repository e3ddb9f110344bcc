"""What is the user's, and outlives any one question. docs/internals/library.md has the design."""
