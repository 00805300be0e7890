from .animal import Animal
from .grid import Cell

__all__ = ["Animal", "Cell"]
