"""Building the course as a static JupyterLite site. docs/site.md says how the parts fit."""
