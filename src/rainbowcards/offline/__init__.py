"""The offline app: its shell, service worker and store, and the command that builds it."""
