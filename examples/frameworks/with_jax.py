import jax
from jax.experimental import multihost_utils

jax.distributed.initialize()
rank = jax.process_index()
# One step down the mean of the ranks' gradients.
gradient = jax.grad(lambda weight: (weight - rank) ** 2)(0.0)
after = -0.1 * multihost_utils.process_allgather(gradient).mean()
print(f"\nrank {rank} of {jax.process_count()}: weights 0.0 -> {after:.6f}\n", end="", flush=True)
