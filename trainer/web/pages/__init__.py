"""One module per area of the site, each with its `blueprint`. The app finds them by itself."""
