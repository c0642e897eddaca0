"""The checked rules, from which Python, English and print are all made."""
