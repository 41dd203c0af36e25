"""The peer stack: pyswarms with one batched float32 product, then FANN's incremental BP."""

import contextlib
import ctypes
import ctypes.util
import tempfile
import time

import numpy as np

INCREMENTAL, SIGMOID, LINEAR_ERROR = 0, 3, 0  # from fann_data.h


class Connection(ctypes.Structure):
    _fields_ = (("source", ctypes.c_uint), ("target", ctypes.c_uint), ("weight", ctypes.c_float))


def swarm(x, y, hidden, particles=30, iterations=1500):
    """The best flat weights, in the engine's order."""
    inputs = np.column_stack([x, np.ones(len(x))]).astype(np.float32).T.copy()
    target, first = y.astype(np.float32), len(inputs) * hidden

    def loss(positions):
        weights = positions.astype(np.float32)
        layer = weights[:, :first].reshape(particles, -1, hidden).transpose(0, 2, 1)
        # sigmoid(z) = (1 + tanh(z / 2)) / 2, with the constants folded into the weights
        sums = (0.5 * layer).reshape(particles * hidden, -1) @ inputs
        np.tanh(sums, out=sums)
        outgoing = 0.5 * weights[:, None, first:-1]
        total = (outgoing @ sums.reshape(particles, hidden, -1))[:, 0]
        total += outgoing.sum(axis=2) + weights[:, -1:]
        return ((0.5 + 0.5 * np.tanh(0.5 * total) - target) ** 2).mean(axis=1)

    size = first + hidden + 1
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):  # it writes a log
        from pyswarms.single import GlobalBestPSO

        np.random.seed(0)
        optimiser = GlobalBestPSO(
            particles,
            size,
            {"c1": 1.5, "c2": 1.5, "w": 0.729},
            bounds=(np.full(size, -5.0), np.full(size, 5.0)),
            bh_strategy="nearest",
            velocity_clamp=(-3, 3),
            init_pos=np.random.uniform(-1, 1, (particles, size)),
        )
        return optimiser.optimize(loss, iterations, verbose=False)[1]


def backpropagate(x, y, hidden, start, epochs=10_000):
    """The mean squared error met in the last epoch."""
    fann = ctypes.CDLL(ctypes.util.find_library("floatfann") or "libfloatfann.so.2")
    fann.fann_create_standard_array.restype = fann.fann_read_train_from_file.restype = (
        ctypes.c_void_p
    )
    fann.fann_train_epoch.restype = ctypes.c_float
    inputs = x.shape[1]
    net = ctypes.c_void_p(
        fann.fann_create_standard_array(3, (ctypes.c_uint * 3)(inputs, hidden, 1))
    )
    fann.fann_set_training_algorithm(net, INCREMENTAL)
    fann.fann_set_train_error_function(net, LINEAR_ERROR)
    fann.fann_set_activation_function_hidden(net, SIGMOID)
    fann.fann_set_activation_function_output(net, SIGMOID)  # its default steepness is the paper's
    fann.fann_set_learning_rate(net, ctypes.c_float(0.15))
    fann.fann_set_learning_momentum(net, ctypes.c_float(0.9))
    first = (inputs + 1) * hidden
    links = (Connection * len(start))()
    fann.fann_get_connection_array(net, links)
    for link, weight in zip(
        links, [*start[:first].reshape(-1, hidden).T.ravel(), *start[first:]], strict=True
    ):
        link.weight = weight
    fann.fann_set_weight_array(net, links, len(links))
    with tempfile.NamedTemporaryFile() as rows:
        np.savetxt(rows.name, np.column_stack([x, y]), header=f"{len(x)} {inputs} 1", comments="")
        data = ctypes.c_void_p(fann.fann_read_train_from_file(rows.name.encode()))
    errors = [fann.fann_train_epoch(net, data) for _ in range(epochs)]
    fann.fann_destroy_train(data)
    fann.fann_destroy(net)
    return errors[-1]


def fit(x, y, hidden=15):
    """Seconds in the swarm, seconds in BP, and the final training error."""
    started = time.perf_counter()
    start = swarm(x, y, hidden)
    searched = time.perf_counter()
    error = backpropagate(x, y, hidden, start)
    return searched - started, time.perf_counter() - searched, error
