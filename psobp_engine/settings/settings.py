"""Every parameter, declared once. The panel, `--set` and the saved files derive from this."""

from typing import Any, Literal

from pydantic import Field

from psobp_engine.runtime.frozen import Frozen
from psobp_engine.runtime.messages import Refusal
from psobp_engine.settings.slider_scales import LinearScale, LogScale, SliderScale

Preset = Literal["recommended", "paper"]


def setting(
    group: str,
    title: str,
    text: str,
    *,
    default: Any,
    low: float | None = None,
    high: float | None = None,
    symbol: str = "",
    slider: SliderScale | None = None,
) -> Any:
    """Declare a field that people can set. `title` and `text` are shown, and so translated.

    A number needs both `low` and `high`, which are inclusive. `symbol` is its letter in the paper.
    A `slider` spans the values that are worth trying, which may be fewer than those allowed.
    """
    extra: dict[str, Any] = {"group": group, "symbol": symbol, "slider": slider}
    return Field(default, title=title, description=text, ge=low, le=high, json_schema_extra=extra)


class Settings(Frozen):
    """The defaults are the Recommended preset. None means "choose it from the data"."""

    preset: Preset = "recommended"

    reducer: Literal["stable", "johnson", "greedy", "genetic", "none"] = setting(
        "reduction",
        "Reducer",
        "How attributes are chosen. Exact reducers keep noise.",
        default="stable",
    )
    completion: Literal["mean", "drop"] = setting(
        "reduction",
        "Completion",
        "Fill gaps with the mean or mode, or drop their rows.",
        default="mean",
    )
    discretiser: Literal["frequency", "entropy", "boolean"] = setting(
        "reduction",
        "Discretiser",
        "How numbers are cut into intervals for the reducer.",
        default="frequency",
    )
    bins: int = setting(
        "reduction",
        "Bins",
        "Intervals for equal frequency, and for the decision.",
        default=4,
        low=2,
        high=20,
    )
    coverage: float = setting(
        "reduction",
        "Coverage",
        "The share of conflicts at which approximate Johnson stops.",
        default=0.95,
        low=0.5,
        high=1,
    )
    reduct_number: int = setting(
        "reduction",
        "Reduct number",
        "Which of the genetic reducts to use.",
        default=1,
        low=1,
        high=20,
    )
    # These three name columns, so they are set beside the attributes rather than in the panel.
    force_in: tuple[str, ...] = ()
    force_out: tuple[str, ...] = ()
    cuts: dict[str, tuple[float, ...]] = Field(default_factory=dict)

    hidden: int = setting(
        "network",
        "Hidden nodes",
        "The size of the one hidden layer.",
        default=16,
        low=1,
        high=256,
        symbol="b",
        slider=LinearScale(1, 64, step=1),
    )
    activation: Literal["tanh", "sigmoid"] = setting(
        "network",
        "Hidden activation",
        "The transfer function of the hidden nodes.",
        default="tanh",
        symbol="f",
    )
    output: Literal["linear", "sigmoid"] = setting(
        "network",
        "Output activation",
        "The transfer function of the output node.",
        default="linear",
    )
    scaling: Literal["standard", "minmax"] = setting(
        "network",
        "Scaling",
        "Standard scores and one input a level, or the paper's 0 to 1 and ordered codes.",
        default="standard",
    )
    ramps: int = setting(
        "network",
        "Ramps",
        "Some networks read each number as this many ramps, to follow sharp bends. 0: none do.",
        default=12,
        low=0,
        high=32,
    )
    inner_folds: int = setting(
        "network",
        "Inner folds",
        "Networks are trained on each and averaged. 1: one network learns from all rows.",
        default=4,
        low=1,
        high=10,
    )

    search: Literal["swarm", "genetic", "ants", "random"] = setting(
        "swarm", "Starting weights", "What finds the weights that BP starts from.", default="swarm"
    )
    particles: int = setting(
        "swarm",
        "Particles",
        "The size of the swarm.",
        default=12,
        low=2,
        high=500,
        symbol="N",
        slider=LogScale(2, 500),
    )
    iterations: int = setting(
        "swarm",
        "Iterations",
        "The most steps that the swarm takes.",
        default=15,
        low=0,
        high=20_000,
        symbol="Tmax",
        slider=LogScale(1, 5000),
    )
    inertia: float = setting(
        "swarm",
        "Inertia",
        "The share of its velocity that a particle keeps.",
        default=0.729,
        low=0,
        high=1,
        symbol="w",
        slider=LinearScale(0, 1, step=0.01),
    )
    k1: float = setting(
        "swarm",
        "Own pull",
        "Where c1, the pull to a particle's best, starts.",
        default=1.5,
        low=0,
        high=4,
        symbol="k1",
        slider=LinearScale(0, 4, step=0.05),
    )
    k2: float = setting(
        "swarm",
        "Swarm pull",
        "Where c2, the pull to the swarm's best, starts.",
        default=1.5,
        low=0,
        high=4,
        symbol="k2",
        slider=LinearScale(0, 4, step=0.05),
    )
    drift: float = setting(
        "swarm",
        "Drift",
        "c1 rises by a and c2 falls by b, each drawn between 0 and this.",
        default=0.3,
        low=0,
        high=2,
        symbol="a, b",
    )
    start_range: float = setting(
        "swarm",
        "Start range",
        "Positions and velocities start within ± this.",
        default=0.3,
        low=0.001,
        high=10,
    )
    max_velocity: float = setting(
        "swarm",
        "Velocity limit",
        "The longest step in any weight.",
        default=0.3,
        low=0.001,
        high=20,
        symbol="Vmax",
        slider=LogScale(0.01, 20),
    )
    max_position: float = setting(
        "swarm",
        "Position limit",
        "The largest starting weight.",
        default=0.6,
        low=0.001,
        high=50,
        symbol="Xmax",
    )
    swarm_rows: int = setting(
        "swarm",
        "Rows scored",
        "Fitness is taken on this many rows. 0: all.",
        default=256,
        low=0,
        high=5_000_000,
    )
    swarm_penalty: float = setting(
        "swarm",
        "Fitness penalty",
        "Adds this × the sum of squared weights.",
        default=0.0,
        low=0,
        high=1,
    )

    epochs: int | None = setting(
        "bp",
        "Epochs",
        "The most passes over the rows.",
        default=None,
        low=0,
        high=1_000_000,
        symbol="q",
        slider=LogScale(1, 20_000),
    )
    learning_rate: float = setting(
        "bp",
        "Learning rate",
        "The size of each row's step.",
        default=0.003,
        low=0.000001,
        high=2,
        symbol="η",
        slider=LogScale(0.0001, 2),
    )
    momentum: float = setting(
        "bp",
        "Momentum",
        "The share of the last step that carries on.",
        default=0.9,
        low=0,
        high=0.999,
        symbol="α",
        slider=LinearScale(0, 0.99, step=0.01),
    )
    schedule: Literal["cosine", "constant", "adaptive"] = setting(
        "bp", "Rate schedule", "The rate fades out, stays, or follows the error.", default="cosine"
    )
    batch: int = setting("bp", "Batch", "Rows in each update.", default=16, low=1, high=16)
    weight_decay: float | None = setting(
        "bp",
        "Weight decay",
        "The penalty on squared weights. Automatic blends several penalties.",
        default=None,
        low=0,
        high=10_000,
        symbol="λ",
        slider=LogScale(0.01, 1000),
    )
    target_error: float = setting(
        "bp",
        "Target error",
        "Stop at this mean squared error on the scaled age. 0: never.",
        default=0.0,
        low=0,
        high=1,
        symbol="Emin",
    )
    keep: Literal["last", "best"] = setting(
        "bp",
        "Epoch kept",
        "The last one, or the one with the least validation error.",
        default="last",
    )

    folds: int = setting(
        "validation",
        "Folds",
        "The whole pipeline is repeated in each. 0: no validation.",
        default=5,
        low=0,
        high=20,
    )
    seed: int = setting(
        "validation", "Seed", "One seed gives one result.", default=0, low=0, high=4_294_967_295
    )

    def with_names_swapped(self, first: str, second: str) -> Settings:
        """What was forced or cut under either name goes under the other. Twice changes nothing."""
        other = {first: second, second: first}
        return self.but(
            force_in=tuple(other.get(name, name) for name in self.force_in),
            force_out=tuple(other.get(name, name) for name in self.force_out),
            cuts={other.get(name, name): cuts for name, cuts in self.cuts.items()},
        )

    def within(self, columns: list[str]) -> Settings:
        """These settings without their references to other columns."""
        return self.but(
            force_in=tuple(name for name in self.force_in if name in columns),
            force_out=tuple(name for name in self.force_out if name in columns),
            cuts={name: cuts for name, cuts in self.cuts.items() if name in columns},
        )


def require_known_columns(settings: Settings, columns: list[str]) -> None:
    """Refuse settings that force or cut a column which the table lacks."""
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
