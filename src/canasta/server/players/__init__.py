"""Who somebody is: their devices, and what they keep."""
