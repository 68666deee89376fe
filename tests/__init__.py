"""A package, so that it comes before the stray `tests` folder that one of the dependencies installs."""
