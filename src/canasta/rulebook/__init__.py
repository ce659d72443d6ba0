"""The rule files: loading and checking them, house rules, and telling a rule set in plain English."""
