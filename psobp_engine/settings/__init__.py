"""Each parameter of reduction and training, declared once."""
