"""Values, dice, the types of rule and the roster: what everything else is made of."""
