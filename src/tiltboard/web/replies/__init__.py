"""What routes reply with: problems, pages and files."""
