"""Documents and the library on disk. docs/formats/ describes both."""
