"""Every parameter, declared once. The panel, `--set` and the saved files derive from this."""

from typing import Any, Literal

from pydantic import Field

from psobp_engine.runtime.frozen import Frozen
from psobp_engine.runtime.messages import Refusal

Preset = Literal["recommended", "paper"]


def setting(
    group: str, title: str, text: str, default: Any, symbol: str = "", **limits: Any
) -> Any:
    extra: dict[str, Any] = {"group": group, "symbol": symbol}
    return Field(default, title=title, description=text, json_schema_extra=extra, **limits)


class Settings(Frozen):
    """The defaults are the Recommended preset. None means "choose it from the data"."""

    preset: Preset = "recommended"

    reducer: Literal["stable", "johnson", "greedy", "genetic", "none"] = setting(
        "reduction", "Reducer", "How attributes are chosen. Exact reducers keep noise.", "stable"
    )
    completion: Literal["mean", "drop"] = setting(
        "reduction", "Completion", "Fill gaps with the mean or mode, or drop their rows.", "mean"
    )
    discretiser: Literal["frequency", "entropy", "boolean"] = setting(
        "reduction",
        "Discretiser",
        "How numbers are cut into intervals for the reducer.",
        "frequency",
    )
    bins: int = setting(
        "reduction", "Bins", "Intervals for equal frequency, and for the decision.", 4, ge=2, le=20
    )
    coverage: float = setting(
        "reduction",
        "Coverage",
        "The share of conflicts at which approximate Johnson stops.",
        0.95,
        ge=0.5,
        le=1,
    )
    reduct_number: int = setting(
        "reduction", "Reduct number", "Which of the genetic reducts to use.", 1, ge=1, le=20
    )
    force_in: tuple[str, ...] = ()
    force_out: tuple[str, ...] = ()
    cuts: dict[str, tuple[float, ...]] = Field(default_factory=dict)

    hidden: int = setting(
        "network", "Hidden nodes", "The size of the one hidden layer.", 16, "b", ge=1, le=256
    )
    activation: Literal["tanh", "sigmoid"] = setting(
        "network", "Hidden activation", "The transfer function of the hidden nodes.", "tanh", "f"
    )
    output: Literal["linear", "sigmoid"] = setting(
        "network", "Output activation", "The transfer function of the output node.", "linear"
    )
    scaling: Literal["standard", "minmax"] = setting(
        "network",
        "Scaling",
        "Standard scores and one input a level, or the paper's 0 to 1 and ordered codes.",
        "standard",
    )
    ramps: int = setting(
        "network",
        "Ramps",
        "Some networks read each number as this many ramps, to follow sharp bends. 0: none do.",
        12,
        ge=0,
        le=32,
    )
    inner_folds: int = setting(
        "network",
        "Inner folds",
        "Networks are trained on each and averaged. 1: one network learns from all rows.",
        4,
        ge=1,
        le=10,
    )

    search: Literal["swarm", "genetic", "ants", "random"] = setting(
        "swarm", "Starting weights", "What finds the weights that BP starts from.", "swarm"
    )
    particles: int = setting("swarm", "Particles", "The size of the swarm.", 12, "N", ge=2, le=500)
    iterations: int = setting(
        "swarm", "Iterations", "The most steps that the swarm takes.", 15, "Tmax", ge=0, le=20_000
    )
    inertia: float = setting(
        "swarm",
        "Inertia",
        "The share of its velocity that a particle keeps.",
        0.729,
        "w",
        ge=0,
        le=1,
    )
    k1: float = setting(
        "swarm",
        "Own pull",
        "Where c1, the pull to a particle's best, starts.",
        1.5,
        "k1",
        ge=0,
        le=4,
    )
    k2: float = setting(
        "swarm",
        "Swarm pull",
        "Where c2, the pull to the swarm's best, starts.",
        1.5,
        "k2",
        ge=0,
        le=4,
    )
    drift: float = setting(
        "swarm",
        "Drift",
        "c1 rises by a and c2 falls by b, each drawn between 0 and this.",
        0.3,
        "a, b",
        ge=0,
        le=2,
    )
    start_range: float = setting(
        "swarm",
        "Start range",
        "Positions and velocities start within ± this.",
        0.3,
        ge=0.001,
        le=10,
    )
    max_velocity: float = setting(
        "swarm", "Velocity limit", "The longest step in any weight.", 0.3, "Vmax", ge=0.001, le=20
    )
    max_position: float = setting(
        "swarm", "Position limit", "The largest starting weight.", 0.6, "Xmax", ge=0.001, le=50
    )
    swarm_rows: int = setting(
        "swarm",
        "Rows scored",
        "Fitness is taken on this many rows. 0: all.",
        256,
        ge=0,
        le=5_000_000,
    )
    swarm_penalty: float = setting(
        "swarm", "Fitness penalty", "Adds this × the sum of squared weights.", 0.0, ge=0, le=1
    )

    epochs: int | None = setting(
        "bp", "Epochs", "The most passes over the rows.", None, "q", ge=0, le=1_000_000
    )
    learning_rate: float = setting(
        "bp", "Learning rate", "The size of each row's step.", 0.003, "η", ge=0.000001, le=2
    )
    momentum: float = setting(
        "bp", "Momentum", "The share of the last step that carries on.", 0.9, "α", ge=0, le=0.999
    )
    schedule: Literal["cosine", "constant", "adaptive"] = setting(
        "bp", "Rate schedule", "The rate fades out, stays, or follows the error.", "cosine"
    )
    batch: int = setting("bp", "Batch", "Rows in each update.", 16, ge=1, le=16)
    weight_decay: float | None = setting(
        "bp",
        "Weight decay",
        "The penalty on squared weights. Automatic blends several penalties.",
        None,
        "λ",
        ge=0,
        le=10_000,
    )
    target_error: float = setting(
        "bp",
        "Target error",
        "Stop at this mean squared error on the scaled age. 0: never.",
        0.0,
        "Emin",
        ge=0,
        le=1,
    )
    keep: Literal["last", "best"] = setting(
        "bp", "Epoch kept", "The last one, or the one with the least validation error.", "last"
    )

    folds: int = setting(
        "validation",
        "Folds",
        "The whole pipeline is repeated in each. 0: no validation.",
        5,
        ge=0,
        le=20,
    )
    seed: int = setting(
        "validation", "Seed", "One seed gives one result.", 0, ge=0, le=4_294_967_295
    )

    def within(self, columns: list[str]) -> "Settings":
        """These settings without their references to other columns."""
        return self.but(
            force_in=tuple(name for name in self.force_in if name in columns),
            force_out=tuple(name for name in self.force_out if name in columns),
            cuts={name: cuts for name, cuts in self.cuts.items() if name in columns},
        )


def require_known_columns(settings: Settings, columns: list[str]) -> None:
    for name in (*settings.force_in, *settings.force_out, *settings.cuts):
        if name not in columns:
            raise Refusal(
                "unknown_in_settings", "The settings name “{name}”, which is no column.", name=name
            )


PRESETS: dict[Preset, Settings] = {
    "recommended": Settings(),
    "paper": Settings(
        preset="paper",
        reducer="johnson",
        bins=3,
        hidden=15,
        activation="sigmoid",
        output="sigmoid",
        scaling="minmax",
        ramps=0,
        inner_folds=1,
        particles=30,
        iterations=1500,
        start_range=1,
        max_velocity=3,
        max_position=5,
        swarm_rows=0,
        swarm_penalty=0,
        epochs=10_000,
        learning_rate=0.15,
        schedule="constant",
        batch=1,
        weight_decay=0,
        target_error=0.005,
    ),
}
