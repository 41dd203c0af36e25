"""The peer stack: pyswarms with one batched float32 product, then FANN's incremental BP."""

import contextlib
import ctypes
import ctypes.util
import tempfile
import time
from typing import NamedTuple

import numpy as np

# The paper's parameters.
PARTICLES = 30
ITERATIONS = 1500
SWARM_OPTIONS = {"c1": 1.5, "c2": 1.5, "w": 0.729}
MAX_POSITION = 5.0
MAX_VELOCITY = 3
EPOCHS = 10_000
LEARNING_RATE = 0.15
MOMENTUM = 0.9

# From fann_data.h.
FANN_TRAIN_INCREMENTAL = 0
FANN_SIGMOID = 3
FANN_ERRORFUNC_LINEAR = 0


class FannConnection(ctypes.Structure):
    _fields_ = (("source", ctypes.c_uint), ("target", ctypes.c_uint), ("weight", ctypes.c_float))


class PeerFit(NamedTuple):
    swarm_seconds: float
    bp_seconds: float
    squared_error: float  # the mean, in the last epoch


def fit(inputs, target, hidden=15):
    """The paper's method, on inputs and a target that are scaled from 0 to 1."""
    started = time.perf_counter()
    start = swarm(inputs, target, hidden)
    searched = time.perf_counter()
    squared_error = backpropagate(inputs, target, hidden, start)
    finished = time.perf_counter()
    return PeerFit(searched - started, finished - searched, squared_error)


def swarm(inputs, target, hidden):
    """The best flat weights, in the engine's order."""
    size = (inputs.shape[1] + 1) * hidden + (hidden + 1)
    fitness = _batched_fitness(inputs, target, hidden)
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):  # it writes a log
        from pyswarms.single import GlobalBestPSO

        np.random.seed(0)
        optimiser = GlobalBestPSO(
            PARTICLES,
            size,
            SWARM_OPTIONS,
            bounds=(np.full(size, -MAX_POSITION), np.full(size, MAX_POSITION)),
            bh_strategy="nearest",
            velocity_clamp=(-MAX_VELOCITY, MAX_VELOCITY),
            init_pos=np.random.uniform(-1, 1, (PARTICLES, size)),
        )
        _best_fitness, best_position = optimiser.optimize(fitness, ITERATIONS, verbose=False)
    return best_position


def _batched_fitness(inputs, target, hidden):
    """A function that gives every particle's mean squared error, as fast as NumPy can.

    It uses sigmoid(z) = (1 + tanh(z / 2)) / 2, with the constants folded into the weights.
    """
    with_bias = np.column_stack([inputs, np.ones(len(inputs))]).astype(np.float32).T.copy()
    target = target.astype(np.float32)
    hidden_weights = len(with_bias) * hidden

    def fitness(positions):
        weights = positions.astype(np.float32)
        incoming = weights[:, :hidden_weights].reshape(PARTICLES, -1, hidden).transpose(0, 2, 1)
        outgoing = 0.5 * weights[:, None, hidden_weights:-1]
        output_bias = weights[:, -1:]
        nodes = (0.5 * incoming).reshape(PARTICLES * hidden, -1) @ with_bias
        np.tanh(nodes, out=nodes)
        total = (outgoing @ nodes.reshape(PARTICLES, hidden, -1))[:, 0]
        total += outgoing.sum(axis=2) + output_bias
        output = 0.5 + 0.5 * np.tanh(0.5 * total)
        return ((output - target) ** 2).mean(axis=1)

    return fitness


def backpropagate(inputs, target, hidden, start):
    """The mean squared error met in the last epoch."""
    fann = _load_fann()
    network = _create_network(fann, inputs.shape[1], hidden)
    _set_weights(fann, network, _in_fann_order(start, hidden))
    rows = _training_rows(fann, inputs, target)
    for _ in range(EPOCHS):
        squared_error = fann.fann_train_epoch(network, rows)
    fann.fann_destroy_train(rows)
    fann.fann_destroy(network)
    return squared_error


def _load_fann():
    fann = ctypes.CDLL(ctypes.util.find_library("floatfann") or "libfloatfann.so.2")
    fann.fann_create_standard_array.restype = ctypes.c_void_p
    fann.fann_read_train_from_file.restype = ctypes.c_void_p
    fann.fann_train_epoch.restype = ctypes.c_float
    return fann


def _create_network(fann, inputs, hidden):
    layers = (ctypes.c_uint * 3)(inputs, hidden, 1)
    network = ctypes.c_void_p(fann.fann_create_standard_array(len(layers), layers))
    fann.fann_set_training_algorithm(network, FANN_TRAIN_INCREMENTAL)
    fann.fann_set_train_error_function(network, FANN_ERRORFUNC_LINEAR)
    # The default steepness of its sigmoid is the paper's.
    fann.fann_set_activation_function_hidden(network, FANN_SIGMOID)
    fann.fann_set_activation_function_output(network, FANN_SIGMOID)
    fann.fann_set_learning_rate(network, ctypes.c_float(LEARNING_RATE))
    fann.fann_set_learning_momentum(network, ctypes.c_float(MOMENTUM))
    return network


def _in_fann_order(weights, hidden):
    """The engine lists the hidden layer's weights input by input, and FANN node by node."""
    incoming, outgoing = np.split(weights, [len(weights) - (hidden + 1)])
    return [*incoming.reshape(-1, hidden).T.ravel(), *outgoing]


def _set_weights(fann, network, weights):
    connections = (FannConnection * len(weights))()
    fann.fann_get_connection_array(network, connections)
    for connection, weight in zip(connections, weights, strict=True):
        connection.weight = weight
    fann.fann_set_weight_array(network, connections, len(connections))


def _training_rows(fann, inputs, target):
    rows, columns = inputs.shape
    with tempfile.NamedTemporaryFile() as file:
        header = f"{rows} {columns} 1"
        np.savetxt(file.name, np.column_stack([inputs, target]), header=header, comments="")
        return ctypes.c_void_p(fann.fann_read_train_from_file(file.name.encode()))
