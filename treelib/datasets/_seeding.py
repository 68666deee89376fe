"""The source of chance for a made-up sample."""

import numpy as np


def generator_for(n_samples: int, random_state: int) -> np.random.Generator:
    if not isinstance(n_samples, int | np.integer) or n_samples < 1:
        raise ValueError(f"n_samples counts dots, so it cannot be {n_samples!r}. Use 1 or more, such as 100.")
    return np.random.default_rng(random_state)
