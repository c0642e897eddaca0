"""The Lark grammar of the card language."""
