"""The frame around the steps: start-up, the window, menus, opening, saving and recovery."""
