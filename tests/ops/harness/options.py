"""What the command line asks of the harness. It is set before any test is collected."""

from dataclasses import dataclass

# Of the generator, at the start of each call of an op.
SEED = 2024


@dataclass
class Options:
    place: str = "cpu"  # As a tensor names it.
    thin: int = 1

    @property
    def on_gpu(self):
        return self.place != "cpu"


options = Options()
