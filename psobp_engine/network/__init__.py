"""The network, its swarm and its backpropagation: arrays in, arrays out.

Only `architecture` is free of numba, so it is the only module that prediction may import.
"""
