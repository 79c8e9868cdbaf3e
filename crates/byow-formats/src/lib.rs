//! Reads and writes worlds and games: values in, bytes out, and back.
