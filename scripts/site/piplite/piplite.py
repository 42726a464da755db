"""JupyterLite's kernel writes its settings into this module as it starts."""
