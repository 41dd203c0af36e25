"""What all of the engine stands on: messages, control, threads, compiling and files."""
