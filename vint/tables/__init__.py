"""What each intent does, and the description of what to show. No widget library is imported."""
