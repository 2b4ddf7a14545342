"""One module per drill, named for its id and holding it as `DRILL`."""
