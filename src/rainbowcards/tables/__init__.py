"""Tables: who sits where, what each device sees, and the one way that anything at a table changes.

A table is its `log`. `requests` and `seating` turn what a device asks for into entries, `table` applies them, `tables`
has them stored before anyone is told, and `screens` says what each device sees. There is no SQL, thread or HTTP here:
`Tables` is given a `store` and `workers`.
"""
