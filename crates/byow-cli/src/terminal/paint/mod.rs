//! Lays a scene out in cells.

mod board;
mod buttons;
mod dialog;
mod edge_signs;
mod overview;
mod route;
mod tile_styles;

use byow_ui::{
    Input, Target,
    scene::{Board, Panel, Scene, Stage, Timeline},
};
use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Margin, Position, Rect, Size},
    text::{Line, Span},
    widgets::{Clear, Paragraph, Widget, Wrap},
};

use super::theme::{BAR, CYAN, DIM, FAINT, NIGHT, Theme};

const NARROW: Size = Size::new(1, 1);
const WIDE: Size = Size::new(2, 1);
const LARGE: Size = Size::new(4, 2);
const SIDE_WIDTH: u16 = 46;
const LEAST_SIDE_WIDTH: u16 = 38;
const MENU_HEIGHT: u16 = 13;

/// Where things went.
#[derive(Default)]
pub struct Placement {
    /// The columns and rows of tiles that the stage has room for.
    pub tiles: Option<(u16, u16)>,
    /// What a click does, bottom-most first.
    regions: Vec<(Rect, Input)>,
}

impl Placement {
    pub fn click(&self, at: Position) -> Option<Input> {
        let region = self.regions.iter().rev().find(|(area, _)| area.contains(at));
        region.map(|(_, input)| input.clone())
    }

    pub fn target(&self, at: Position) -> Option<Target> {
        match self.click(at)? {
            Input::Click(target) => Some(target),
            _ => None,
        }
    }
}

pub fn paint(scene: &Scene, theme: Theme, buffer: &mut Buffer) -> Placement {
    let mut painter = Painter { buffer, theme, placement: Placement::default() };
    painter.scene(scene);
    painter.placement
}

struct Painter<'a> {
    buffer: &'a mut Buffer,
    theme: Theme,
    placement: Placement,
}

impl Painter<'_> {
    fn scene(&mut self, scene: &Scene) {
        let screen = self.buffer.area;
        self.fill(screen, NIGHT);
        if let Stage::Title { tagline, board } = &scene.stage {
            return self.title(scene, tagline, board, screen);
        }
        let message = self.theme.line(&scene.message);
        let [top, look, middle, timeline, note, bar] = Layout::vertical([
            Constraint::Length(1),
            Constraint::Length(1),
            Constraint::Fill(1),
            Constraint::Length(scene.timeline.is_some().into()),
            Constraint::Length(1),
            Constraint::Length(1),
        ])
        .areas(screen);

        self.status(scene, top);
        self.text(self.theme.line(&scene.look).right_aligned(), padded(look));
        let (mut avatar, mut beside) = (None, None);
        match &scene.stage {
            Stage::Board(board) => {
                let tile = tile_size(scene, board, middle);
                let wanted = board.world[0] as u16 * tile.unwrap_or(NARROW).width + 2;
                let stage = self.side_panels(&scene.panels, middle, wanted);
                beside = (!scene.panels.is_empty()).then(|| Rect {
                    x: stage.right(),
                    width: middle.right() - stage.right(),
                    ..middle
                });
                let fitting = |tile: Size| (stage.width / tile.width, stage.height / tile.height);
                self.placement.tiles = Some(tile.map_or(overview::WINDOW, fitting));
                avatar = match tile {
                    Some(tile) => self.board(board, stage, tile, false),
                    None => self.overview(board, stage),
                };
            }
            Stage::Route(map) => {
                let stage = self.bottom_panels(&scene.panels, middle);
                self.route(map, stage);
            }
            Stage::Empty | Stage::Title { .. } => {}
        }
        if let Some(progress) = scene.timeline {
            self.timeline(progress, padded(timeline));
        }
        // A long message grows over the stage, which so holds still.
        let rows = height(&message, screen.width.saturating_sub(2)).clamp(1, 3).min(note.bottom());
        let note = Rect { y: note.bottom() - rows, height: rows, ..note };
        self.fill(note, NIGHT);
        self.text(message, padded(note));
        self.fill(bar, BAR);
        self.button_flow(&scene.buttons, None, bar);
        let Some(dialog) = &scene.dialog else { return };
        let fits = |area: &Rect| self.dialog_size(dialog, area.width).height <= area.height;
        // A short dialog takes the panels' place, so that a floor that has ended stays in view.
        match beside
            .filter(|side| side.width >= LEAST_SIDE_WIDTH && dialog::is_short(dialog) && fits(side))
        {
            Some(side) => {
                self.fill(side, NIGHT);
                self.floating_dialog(dialog, side, None);
            }
            None if fits(&middle) => self.floating_dialog(dialog, middle, avatar),
            None => self.floating_dialog(dialog, middle.union(look).union(note), avatar),
        }
    }

    fn title(&mut self, scene: &Scene, tagline: &str, board: &Board, screen: Rect) {
        let Some(dialog) = &scene.dialog else { return };
        let message = self.theme.line(&scene.message).centered();
        let note = height(&message, screen.width.saturating_sub(2)).max(1);
        let menu = self.dialog_size(dialog, screen.width);
        let crest = board.size[1] as u16 + 3;
        let crest = if menu.height + note + crest <= screen.height { crest } else { 0 };
        // The name stays put while the dialogs under it change.
        let page = screen
            .centered_vertically(Constraint::Length(crest + menu.height.max(MENU_HEIGHT) + note));
        let heights =
            [Constraint::Length(crest), Constraint::Max(menu.height), Constraint::Length(note)];
        let [crest, below, note] = Layout::vertical(heights).areas(page);
        let heights = [Constraint::Fill(1), Constraint::Length(1), Constraint::Length(1)];
        let [name, motto, _] = Layout::vertical(heights).areas(crest);

        let tile = if board.size[0] * 2 <= name.width.into() { WIDE } else { NARROW };
        self.board(board, name, tile, true);
        self.text(Line::styled(tagline, self.theme.ink(DIM)).centered(), motto);
        self.dialog(dialog, below.centered_horizontally(Constraint::Length(menu.width)));
        self.text(message, padded(note));
    }

    /// The heading at the left, and as many of the stats as fit at the right.
    fn status(&mut self, scene: &Scene, row: Rect) {
        self.fill(row, BAR);
        let row = padded(row);
        let mut stats = Line::default().right_aligned();
        for stat in &scene.status {
            let label = format!("  {}{}", stat.label, if stat.label.is_empty() { "" } else { " " });
            let spans = [Span::styled(label, self.theme.ink(DIM)), self.theme.span(&stat.value)];
            if stats.width() + spans.iter().map(Span::width).sum::<usize>() <= row.width.into() {
                stats.extend(spans);
            }
        }
        let left = Rect { width: row.width - stats.width() as u16, ..row };
        let mut heading = self.theme.line(&scene.heading);
        while heading.width() > left.width.into() && heading.spans.len() > 1 {
            heading.spans.pop();
        }
        // What is still too long loses whole words, since part of a number would be another number.
        if let Some(name) = heading.spans.first_mut() {
            while let Some((start, _)) =
                name.content.rsplit_once(' ').filter(|_| name.width() > left.width.into())
            {
                name.content = start.to_string().into();
            }
        }
        heading.render(left, self.buffer);
        stats.render(row, self.buffer);
    }

    /// Returns the room for the stage, which would like to be `wanted` wide.
    fn side_panels(&mut self, panels: &[Panel], area: Rect, wanted: u16) -> Rect {
        if panels.is_empty() {
            return area;
        }
        let area = area.centered_horizontally(Constraint::Max(wanted + SIDE_WIDTH + 8));
        let side = area
            .width
            .saturating_sub(wanted)
            .max(LEAST_SIDE_WIDTH.min(area.width / 2))
            .min(SIDE_WIDTH);
        let side = Constraint::Length(side);
        let [stage, side] = Layout::horizontal([Constraint::Fill(1), side]).areas(area);
        let mut free = padded(side);
        let needed: u16 = panels.iter().map(|panel| self.panel_height(panel, free.width) + 1).sum();
        let roomy = needed <= free.height;
        take(&mut free, side.height.saturating_sub(needed) / 2);
        for panel in panels {
            let rows = self.panel_height(panel, free.width) + u16::from(roomy);
            self.panel(panel, take(&mut free, rows));
        }
        stage
    }

    /// Returns what is left of `area`.
    fn bottom_panels(&mut self, panels: &[Panel], area: Rect) -> Rect {
        let width = area.width.saturating_sub(2).min(100);
        let needed: u16 = panels.iter().map(|panel| self.panel_height(panel, width)).sum();
        // Room to spare keeps the map still while the text below it changes.
        let rows = needed.max(area.height * 3 / 10);
        let mut free = area;
        let stage = take(&mut free, area.height.saturating_sub(rows));
        free = free.centered_horizontally(Constraint::Length(width));
        for panel in panels {
            let rows = self.panel_height(panel, width);
            self.panel(panel, take(&mut free, rows));
        }
        stage
    }

    fn panel_height(&self, panel: &Panel, width: u16) -> u16 {
        u16::from(!panel.title.is_empty())
            + self.lines_height(&panel.lines, width)
            + self.list_height(&panel.buttons, width)
    }

    fn panel(&mut self, panel: &Panel, mut free: Rect) {
        if !panel.title.is_empty() {
            let rule = self.theme.glyph('╌', '-').to_string().repeat(free.width.into());
            let title = Span::styled(format!("{} ", panel.title), self.theme.ink(DIM).bold());
            let row = take(&mut free, 1);
            Line::styled(rule, self.theme.ink(FAINT)).render(row, self.buffer);
            title.render(row, self.buffer);
        }
        self.lines(&panel.lines, &mut free);
        self.button_list(&panel.buttons, None, free);
    }

    fn timeline(&mut self, Timeline { position, length }: Timeline, row: Rect) {
        let last = u64::from(row.width.saturating_sub(1).max(1));
        for (index, cell) in (0..).zip(row.columns()) {
            let sought = (index * length as u64 / last) as usize;
            let (glyph, ink) = match index * length as u64 <= position as u64 * last {
                true => (self.theme.glyph('╍', '='), CYAN),
                false => (self.theme.glyph('╌', '-'), FAINT),
            };
            Span::styled(glyph.to_string(), self.theme.ink(ink)).render(cell, self.buffer);
            self.placement.regions.push((cell, Input::Seek(sought)));
        }
    }

    fn lines_height(&self, lines: &[byow_ui::scene::Line], width: u16) -> u16 {
        let heights = lines.iter().map(|line| height(&self.theme.line(line), width).max(1));
        heights.fold(0, u16::saturating_add)
    }

    fn lines(&mut self, lines: &[byow_ui::scene::Line], free: &mut Rect) {
        for line in lines {
            let line = self.theme.line(line);
            let area = take(free, height(&line, free.width).max(1));
            self.text(line, area);
        }
    }

    fn text(&mut self, line: Line, area: Rect) {
        Paragraph::new(line).wrap(Wrap { trim: true }).render(area, self.buffer);
    }

    fn fill(&mut self, area: Rect, paper: u8) {
        Clear.render(area, self.buffer);
        self.buffer.set_style(area, self.theme.paper(paper));
    }
}

/// The largest tiles that show the world's whole width. If the player asked for the other view, it
/// is the next size, or `None` for an overview where no tiles show all of the world.
fn tile_size(scene: &Scene, board: &Board, area: Rect) -> Option<Size> {
    let [columns, rows] = board.world.map(|side| side as u16);
    let room =
        area.width.saturating_sub(if scene.panels.is_empty() { 0 } else { LEAST_SIDE_WIDTH });
    let (best, other) = if columns * LARGE.width <= room && rows * LARGE.height <= area.height {
        (LARGE, WIDE)
    } else if columns * WIDE.width <= room {
        (WIDE, NARROW)
    } else {
        (NARROW, WIDE)
    };
    let is_whole = columns <= room && rows <= area.height;
    if scene.zoom_swapped { is_whole.then_some(other) } else { Some(best) }
}

/// The rows that a line takes when wrapped.
fn height(line: &Line, width: u16) -> u16 {
    Paragraph::new(line.clone()).wrap(Wrap { trim: true }).line_count(width).min(999) as u16
}

/// Cuts up to `rows` off the top of `free`.
fn take(free: &mut Rect, rows: u16) -> Rect {
    let taken = Rect { height: rows.min(free.height), ..*free };
    free.y += taken.height;
    free.height -= taken.height;
    taken
}

fn padded(area: Rect) -> Rect {
    area.inner(Margin::new(1, 0))
}
