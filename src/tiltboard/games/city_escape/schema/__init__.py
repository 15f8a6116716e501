"""The pack's models, its checks, and its columns in a spreadsheet."""
