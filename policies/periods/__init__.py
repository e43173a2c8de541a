"""When a policy takes applications."""

from policies.periods.parsing import parse_period
from policies.periods.period import Period, Status, Window

__all__ = ["Period", "Status", "Window", "parse_period"]
