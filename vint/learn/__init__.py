"""Import paths that the manual of 1.0.0 showed. They forward to the present ones."""
