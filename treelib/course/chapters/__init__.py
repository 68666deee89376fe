"""One folder a chapter. Programs reach these by key or name, through `treelib.course`."""
