"""Lets the apps above hear of what has just happened, inside the transaction that saves it.

A correction, an undo, an import and a restore send nothing, since they only rewrite the past.
"""

from django.dispatch import Signal

# With `entry`, and its `changes` by each warband's uid.
entry_recorded = Signal()
# With `battle`, when its result is first recorded.
battle_ended = Signal()
# With `user`, when its password has been set and somebody else may have held the account.
account_handed_over = Signal()
# With `previous` and `campaign`, when a campaign's next season has been made.
season_started = Signal()
