"""The main window, its menus, and what connects its parts."""
