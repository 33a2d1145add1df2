"""The phone and table pages, and the server behind them. Knows no rules."""
