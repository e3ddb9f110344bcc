"""What is true of the user, each fact once. docs/internals/library.md has the design."""
