"""Facts about running code, without `inspect`, which is slow to load."""

from types import CodeType, FrameType


def depth_of(frame: FrameType | None) -> int:
    depth = 0
    while frame:
        depth, frame = depth + 1, frame.f_back
    return depth


def codes_in(code: CodeType) -> list[CodeType]:
    return [code, *(one for inner in code.co_consts if isinstance(inner, CodeType) for one in codes_in(inner))]


def names_used_by(code: CodeType) -> list[str]:
    return [name for one in codes_in(code) for name in one.co_names]
