"""The manual. It ships with the app as lvbgui.docs, and F1 shows its pages."""
