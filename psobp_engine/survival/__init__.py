"""Times to onset that are known only between bounds, and what can be estimated from them."""
