"""Make each passage a statement that stands alone, or else a quotation."""
