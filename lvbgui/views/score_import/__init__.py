"""The dialog that brings courses and rounds into the library, for any tab."""
