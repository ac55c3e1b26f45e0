"""What the engine answers. Scores are final margins in discs, for the side to move."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Line:
    """One move and its score."""

    move: str
    score: float
    exact: bool
    """Whether the score is proved."""
    lower: int
    """The least that the true score can be; -64 if nothing is proved."""
    upper: int
    pv: list[str]
    """The line of best play, which starts with `move`."""


@dataclass(frozen=True, slots=True)
class Result:
    """The value of a position."""

    score: float
    exact: bool
    """Whether the score is proved."""
    lower: int
    """The least that the true score can be; -64 if nothing is proved."""
    upper: int
    moves: list[Line]
    """Best first. There are none if the game is over or the depth was 0."""
    depth: int
    confidence: int
    """Of the last pass, in percent; at 100 nothing was pruned."""
    nodes: int
    seconds: float

    @property
    def move(self) -> str | None:
        return self.moves[0].move if self.moves else None

    @property
    def pv(self) -> list[str]:
        return self.moves[0].pv if self.moves else []


@dataclass(frozen=True, slots=True)
class MoveReview:
    """A move that was played, beside the best one."""

    ply: int
    """From 1. Passes do not count."""
    side: str
    move: str
    score: float
    best: str
    best_score: float
    loss: float
    exact: bool
    """Whether both scores are proved."""
    book: bool = False
    """Whether both scores are the opening book's."""
    given: bool = False
    """Whether it was no player's choice, and so is charged to nobody."""


@dataclass(frozen=True, slots=True)
class PlayerReview:
    moves: int
    best_moves: int
    total_loss: float
    mean_loss: float
    worst: list[int]
    """The plies of up to three moves that lost a disc or more, worst first."""


@dataclass(frozen=True, slots=True)
class Review:
    plies: list[MoveReview]
    summary: dict[str, PlayerReview]
    """For X and O."""
    turning_point: int | None
    """The ply of the last mistake that changed who would win."""
    opening: str | None
