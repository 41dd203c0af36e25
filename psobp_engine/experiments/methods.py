"""The paper's method and its rivals, each as changes to the settings."""

from dataclasses import dataclass
from typing import Any

from psobp_engine.runtime.messages import Message


@dataclass(frozen=True)
class Method:
    title: Message
    changes: dict[str, Any]

    @property
    def searches(self) -> bool:
        return bool(self.changes["search"] != "random")


METHODS = {
    "bp": Method(Message("bp", "Traditional BP"), {"search": "random", "momentum": 0.0}),
    "momentum_bp": Method(Message("momentum_bp", "Momentum BP"), {"search": "random"}),
    "adaptive_bp": Method(
        Message("adaptive_bp", "Adaptive-rate BP"), {"search": "random", "schedule": "adaptive"}
    ),
    "basic_pso_bp": Method(
        Message("basic_pso_bp", "Basic PSO-BP"),
        {"search": "swarm", "inertia": 1.0, "k1": 2.0, "k2": 2.0, "drift": 0.0},
    ),
    "inertia_pso_bp": Method(
        Message("inertia_pso_bp", "Inertia PSO-BP"), {"search": "swarm", "drift": 0.0}
    ),
    "improved_pso_bp": Method(Message("improved_pso_bp", "Improved PSO-BP"), {"search": "swarm"}),
    "ga_bp": Method(Message("ga_bp", "GA-BP"), {"search": "genetic"}),
    "aco_bp": Method(Message("aco_bp", "ACO-BP"), {"search": "ants"}),
}
