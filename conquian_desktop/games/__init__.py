"""A folder for each game, the registry that lists them, and the protocols that they fill in."""

import os

# Before NumPy loads. The matrices are too small to share out, and with another count of threads
# the sums round differently, so that a close choice could fall the other way.
for _name in ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
    os.environ[_name] = "1"
