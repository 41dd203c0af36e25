"""What is open. Steps talk through this, never to each other."""
