"""From a pack to a workbook."""
