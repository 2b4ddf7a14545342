"""One module for each area of the site. A page reads a form, calls a service and renders."""
