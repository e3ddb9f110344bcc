"""The window around the tabs: menus, files, undo, and starting up."""
