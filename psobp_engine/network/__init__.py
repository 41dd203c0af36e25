"""The network, its swarm and its backpropagation: arrays in, arrays out.

Only `architecture` is free of numba, so it is the only module that prediction may import.

The paper's two algorithms are `swarm` and `backpropagation`. Both minimise the loss in `losses`.
`search` and `descent` drive them from Python, a few milliseconds at a time. Kernels compute with
the vector type in `lanes`, on rows laid out by `examples` and weights laid out by `pack`.
"""
