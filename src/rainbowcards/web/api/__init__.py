"""The JSON API. A route reads a body, hands one request to the tables, and writes the answer."""
