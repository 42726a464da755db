"""The anywidget table, the ipywidgets controls, plots and still pictures."""
