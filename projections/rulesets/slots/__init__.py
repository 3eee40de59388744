"""Inventory, mental and social slots, from the GLOG hack at glog.hestia.network."""

# isort: off
from projections.rulesets.slots import inventory as inventory
from projections.rulesets.slots import mind as mind
from projections.rulesets.slots import society as society
from projections.rulesets.slots import body as body
from projections.rulesets.slots import rolls as rolls
