//! The interface, driven as a host drives it.

mod chase;
mod daily;
mod expedition;
mod fixtures;
mod jobs;
mod lessons;
mod levels;
mod menu;
mod monkey;
mod player;
mod puzzle;
mod puzzle_run;
mod replay;
mod results;
mod review;
mod saving;
mod taps;
mod view;
