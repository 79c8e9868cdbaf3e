//! Every screen of the game: input in, a scene and requests out.
