"""Times scikit-image from corner to corner of a raw float32 raster; prints the cost and seconds."""
import sys
import time

import numpy
from skimage.graph import MCP_Geometric

side = int(sys.argv[2])
costs = numpy.fromfile(sys.argv[1], dtype=numpy.float32).reshape(side, side)
search = MCP_Geometric(costs)
began = time.perf_counter()
totals, _ = search.find_costs([(0, 0)], [(side - 1, side - 1)])
search.traceback((side - 1, side - 1))
print(totals[-1, -1], time.perf_counter() - began)
