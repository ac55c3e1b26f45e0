"""The `outflank` command: this process becomes the program that lies beside the module."""

import os
import signal
import sys
from typing import NoReturn

from outflank import _core


def main() -> NoReturn:
    # Python ignores these, and a program inherits that.
    for number in signal.SIGPIPE, signal.SIGXFSZ:
        signal.signal(number, signal.SIG_DFL)
    # The name goes on, since under the name `edax` the program stands in for Edax.
    os.execv(os.path.join(os.path.dirname(_core.__file__), "outflank"), sys.argv)


if __name__ == "__main__":
    main()
