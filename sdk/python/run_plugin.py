# SPDX-License-Identifier: MIT
"""Starts the host. Any Python can read this far, and so say that it is too old."""
import sys

if sys.hexversion < 0x030B0000:
    sys.exit("it is Python %d.%d, and plugins need 3.11 or later" % sys.version_info[:2])

# The children of multiprocessing import this file too.
if __name__ == "__main__":
    from pathscope._host import main

    sys.exit(main(sys.argv[1:]))
