#error The harness is replaced.
