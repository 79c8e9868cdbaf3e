//! How the map and its key share the paper. Lengths here are in millimetres.

use unicode_segmentation::UnicodeSegmentation;

use super::key::Entry;

/// A4, either way up. The page grows for a map or a key that would be too small to read.
const PAPERS: [[f64; 2]; 2] = [[210.0, 297.0], [297.0, 210.0]];
pub(super) const MARGIN: f64 = 12.0;
pub(super) const TITLE_HEIGHT: f64 = 18.0;
pub(super) const LEGEND_HEIGHT: f64 = 14.0;
pub(super) const COLUMN_WIDTH: f64 = 62.0;
pub(super) const LINE_HEIGHT: f64 = 4.0;
/// The least and the most that a tile takes.
const TILE: [f64; 2] = [1.8, 9.0];
/// The narrow letters that a column has room for. A wide one counts as two.
const LINE_LETTERS: usize = 36;
/// Likewise the width of the narrower paper.
const STORY_LETTERS: usize = 112;

pub(super) struct PageLayout {
    pub width: f64,
    pub height: f64,
    /// Of a tile.
    pub scale: f64,
    /// For each entry of the key, its column and the height of its top.
    pub places: Vec<(usize, f64)>,
}

impl PageLayout {
    /// On the paper that has to grow least, and then on the one that shows the map larger.
    /// `captions` is the height of the words above and below the map.
    pub fn best(tiles: [f64; 2], captions: f64, key: &[Lines]) -> PageLayout {
        let [upright, wide] = PAPERS.map(|paper| PageLayout::on(paper, tiles, captions, key));
        let merit = |it: &PageLayout| (-it.width * it.height, it.scale);
        if merit(&wide) > merit(&upright) { wide } else { upright }
    }

    fn on(paper: [f64; 2], [across, down]: [f64; 2], captions: f64, key: &[Lines]) -> PageLayout {
        let width = paper[0].max((across * TILE[0] + 2.0 * MARGIN).ceil());
        let inner = width - 2.0 * MARGIN;
        let (places, key_height) = columns(key, (inner / COLUMN_WIDTH) as usize);
        let around = 2.0 * MARGIN + TITLE_HEIGHT + captions + LEGEND_HEIGHT + key_height;
        let scale = (inner / across).min((paper[1] - around) / down).clamp(TILE[0], TILE[1]);
        let height = paper[1].max((around + down * scale - 0.01).ceil());
        PageLayout { width, height, scale, places }
    }
}

/// Each line of a room's entry, with how much of it is its number and name.
pub(super) type Lines = Vec<(String, usize)>;

pub(super) fn wrapped(entry: &Entry) -> Lines {
    wrap(
        &format!("{}. {}.", entry.number, entry.name.trim_end_matches('.')),
        &entry.text,
        LINE_LETTERS,
    )
}

/// The lines of what is said of the whole map, under its title.
pub(super) fn story(text: &str) -> Vec<String> {
    wrap("", text, STORY_LETTERS).into_iter().map(|it| it.0).filter(|it| !it.is_empty()).collect()
}

fn wrap(heading: &str, text: &str, letters: usize) -> Lines {
    let width =
        |text: &str| text.graphemes(true).map(|it| if it.len() > 2 { 2 } else { 1 }).sum::<usize>();
    let words = heading
        .split_whitespace()
        .map(|it| (it, true))
        .chain(text.split_whitespace().map(|it| (it, false)));
    let mut lines = vec![(String::new(), 0)];
    for (word, is_heading) in words {
        let parts = if width(word) > letters { word.graphemes(true).collect() } else { vec![word] };
        for (index, part) in parts.into_iter().enumerate() {
            if lines.last().is_some_and(|(line, _)| width(line) + width(part) >= letters) {
                lines.push((String::new(), 0));
            }
            let (line, bold) = lines.last_mut().expect("there is one");
            line.extend([if index == 0 && !line.is_empty() { " " } else { "" }, part]);
            *bold = if is_heading { line.len() } else { *bold };
        }
    }
    lines
}

/// Each entry's column and the height of its top, in columns that are about as long as each other; and
/// the height of the longest.
fn columns(entries: &[Lines], count: usize) -> (Vec<(usize, f64)>, f64) {
    let height = |lines: &Lines| (lines.len() as f64 + 0.3) * LINE_HEIGHT;
    let share = entries.iter().map(height).sum::<f64>() / count as f64;
    let (mut places, mut column, mut top, mut before, mut longest) =
        (Vec::new(), 0, 0.0, 0.0, 0.0_f64);
    for lines in entries {
        if top > 0.0 && before + height(lines) / 2.0 > share * (column + 1) as f64 {
            (column, top) = ((column + 1).min(count - 1), 0.0);
        }
        places.push((column, top));
        (top, before) = (top + height(lines), before + height(lines));
        longest = longest.max(top);
    }
    (places, longest)
}
