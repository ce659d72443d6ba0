"""From tables and games to what a person is shown. Nothing hidden gets past this package."""
