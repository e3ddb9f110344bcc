"""The banners and courses that ship in resources/."""
