//! Digits of 4 by 6 pixels, for teleporters and the labels of contact sheets.

pub(crate) const WIDTH: usize = 4;
pub(crate) const HEIGHT: usize = 6;

const DIGITS: [&str; HEIGHT] = [
    ".##. ..#. ###. ###. #..# #### .##. #### .##. .##.",
    "#..# .##. ...# ...# #..# #... #... ...# #..# #..#",
    "#..# ..#. ...# .##. #..# ###. ###. ..#. .##. #..#",
    "#..# ..#. .##. ...# #### ...# #..# ..#. #..# .###",
    "#..# ..#. #... ...# ...# ...# #..# .#.. #..# ...#",
    ".##. .### #### ###. ...# ###. .##. .#.. .##. .##.",
];

/// The (x, y) of each pixel of a digit from 0 to 9.
pub(crate) fn pixels(digit: u8) -> impl Iterator<Item = (usize, usize)> {
    let left = usize::from(digit) * (WIDTH + 1);
    let cell = (0..HEIGHT).flat_map(|y| (0..WIDTH).map(move |x| (x, y)));
    cell.filter(move |&(x, y)| DIGITS[y].as_bytes()[left + x] == b'#')
}
