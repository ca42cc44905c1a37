def assert_same_weights(first, second, key=None):
    import torch

    states = [torch.load(path) for path in (first, second)]
    torch.testing.assert_close(*(state[key] if key else state for state in states), atol=1e-4, rtol=1e-4)
