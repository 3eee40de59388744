"""The games. Each line registers one, and they hear an event in this order."""

# isort: off
from projections import bookkeeping as bookkeeping
from projections.rulesets import ironsworn as ironsworn
from projections.rulesets import metabolism as metabolism
from projections.rulesets import slots as slots
from projections.rulesets import resistances as resistances
from projections.rulesets import progress as progress
from projections.rulesets import house as house
