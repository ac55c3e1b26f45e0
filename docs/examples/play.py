#!/usr/bin/env python3
"""Has the engine play a game of cascade against itself, through ctypes."""

import ctypes

PASS = 64

library = ctypes.CDLL("liboutflank.so.0")
library.outflank_error.restype = ctypes.c_char_p
engine = ctypes.c_void_p()


def call(name: str, *arguments: object) -> None:
    if library["outflank_" + name](engine, *arguments) != 0:
        raise RuntimeError(library.outflank_error(engine).decode())


def has_moves() -> bool:
    moves, count = (ctypes.c_int * 64)(), ctypes.c_int()
    call("legal_moves", moves, ctypes.byref(count))
    return count.value > 0


if library.outflank_create(ctypes.byref(engine)) != 0:
    raise MemoryError
try:
    call("set_rules", b"cascade")
    call("set_option", b"level", b"8")
    while has_moves():
        move = ctypes.c_int()
        call("choose_move", ctypes.byref(move))
        call("play", move)
        if move.value != PASS:
            print("abcdefgh"[move.value % 8], 1 + move.value // 8, sep="", end="")
    print()
finally:
    library.outflank_destroy(engine)
