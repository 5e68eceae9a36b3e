#error The recipe leaves this file out.
