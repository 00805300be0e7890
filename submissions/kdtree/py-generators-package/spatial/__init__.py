from .nodes import Entry
from .tree import KDTree
