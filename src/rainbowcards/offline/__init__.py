"""The offline app: the same routes and pages, on Pyodide in a browser.

The modules here run on the device. `static/` has the scripts around them, and `building/` makes the folder to publish.
"""
