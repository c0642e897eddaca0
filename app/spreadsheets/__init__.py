"""Cards to and from CSV and XLSX: a row for each card, a column for each field."""
