"""The rules of the treasure hunt, and the tree that holds its field."""
