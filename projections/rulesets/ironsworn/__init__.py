"""Ironsworn, the classic edition, by Shawn Tomkin."""

from projections.rulesets.ironsworn import meters as meters
from projections.rulesets.ironsworn import moves as moves
