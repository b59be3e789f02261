"""Tables: who sits where, what each device sees, and the one way that anything at a table changes.

A table is its log. `requests` turns what a device asks for into `entries`, `table` applies them, `hall` has them
stored before anyone is told, and `showing` makes each device's `screen`.
"""
