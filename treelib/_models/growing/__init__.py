"""The fast grower. It makes the same trees as ``treelib.textbook``; start reading at ``grower.py``.

Why it is faster:

1. All the nodes of one depth lie end to end in one array, so each NumPy call serves them all.
2. Along values in order, one running sum gives the no side of every threshold, with no recounting.
3. It sorts each feature once. Cutting a sorted list of rows in two leaves both halves sorted.
4. Where many rows share a value, it adds them up in a histogram and scores one cut for them all.

``samplers.py`` chooses between 3 and 4. The running sums are of 64-bit integers. They never round, so no
node's sums can spoil its neighbour's, and both searches find the same cuts.
"""
