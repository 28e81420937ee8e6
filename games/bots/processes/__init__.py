"""The child processes in which the compiled bots think."""
