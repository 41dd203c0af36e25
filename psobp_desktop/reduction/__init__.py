"""Step 2: a preview of attribute reduction."""
