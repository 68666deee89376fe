"""A simulated fleet of pumps, for fault-finding with several classes."""

import numpy as np

from treelib.datasets._seeding import generator_for
from treelib.datasets._tables import Dataset, as_dataset

READINGS = ["vibration_mm_s", "temperature_c", "flow_l_s", "current_a"]
SPREAD = [0.8, 4, 3, 1.2]  # how far each reading typically strays

# Each condition's share of the fleet, and its typical readings. All are invented.
CONDITIONS = {
    "healthy": (0.6, [3, 60, 40, 15]),
    "bearing": (0.15, [6.5, 72, 40, 15.5]),  # worn, so it shakes and runs hot
    "blockage": (0.15, [6, 61, 28, 14]),  # starved of water, so it shakes and delivers less
    "motor": (0.1, [3, 66, 39, 20]),  # failing, so it draws more current
}


def make_pump_fleet(n_samples: int = 1000, *, random_state: int = 0) -> Dataset:
    """Simulated pumps with four readings each. Most are healthy, and the rest have one of three faults.

    >>> X, y = treelib.datasets.make_pump_fleet()
    >>> sorted(set(y))
    ['bearing', 'blockage', 'healthy', 'motor']
    """
    rng = generator_for(n_samples, random_state)
    shares, typical = zip(*CONDITIONS.values(), strict=True)
    conditions = rng.choice(len(CONDITIONS), n_samples, p=shares)
    readings = rng.normal(np.array(typical)[conditions], SPREAD).clip(min=0).round(1)
    labels = np.array(list(CONDITIONS))[conditions]
    return as_dataset({**dict(zip(READINGS, readings.T, strict=True)), "condition": labels})
