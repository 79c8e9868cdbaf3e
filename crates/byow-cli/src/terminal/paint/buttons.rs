//! Buttons, side by side or as a list.

use byow_ui::{Input, scene::Button};
use ratatui::{
    layout::Rect,
    style::Modifier,
    text::{Line, Span},
    widgets::Widget,
};

use super::{Painter, height, take};
use crate::terminal::theme::{CYAN, FOCUS, Theme, WHITE};

const DISABLED: u8 = 242;

impl Painter<'_> {
    /// The place of each button, from the top left, when they are set side by side.
    pub(super) fn flow(&self, buttons: &[Button], width: u16) -> Vec<Rect> {
        let (mut x, mut y) = (0, 0);
        let place = |button| {
            let wanted = face(self.theme, button).width() as u16;
            if x > 0 && x + wanted > width {
                (x, y) = (0, y + 1);
            }
            x += wanted;
            Rect::new(x - wanted, y, wanted, 1)
        };
        buttons.iter().map(place).collect()
    }

    pub(super) fn button_flow(&mut self, buttons: &[Button], focus: Option<usize>, area: Rect) {
        for (index, place) in self.flow(buttons, area.width).into_iter().enumerate() {
            let place = Rect { x: area.x + place.x, y: area.y + place.y, ..place };
            let place = place.intersection(area);
            face(self.theme, &buttons[index]).render(place, self.buffer);
            self.finish_button(&buttons[index], focus == Some(index), place);
        }
    }

    pub(super) fn list_width(&self, buttons: &[Button]) -> u16 {
        let details = buttons.iter().map(|button| self.theme.line(&button.detail).width());
        self.faces_width(buttons) + details.max().unwrap_or(0).min(200) as u16 + 1
    }

    pub(super) fn list_height(&self, buttons: &[Button], width: u16) -> u16 {
        self.rows(buttons, width).iter().map(|(_, rows)| rows).sum()
    }

    /// One button under another, scrolled so that the focused one is in view.
    pub(super) fn button_list(&mut self, buttons: &[Button], focus: Option<usize>, mut free: Rect) {
        let rows = self.rows(buttons, free.width);
        let last = focus.unwrap_or(0);
        let fits = |&first: &usize| {
            rows[first..=last].iter().map(|(_, rows)| rows).sum::<u16>() <= free.height
        };
        let first = (0..last).find(fits).unwrap_or(last);
        for (index, (button, (detail, rows))) in buttons.iter().zip(rows).enumerate().skip(first) {
            let area = take(&mut free, rows);
            face(self.theme, button).render(area, self.buffer);
            let detail = Rect { x: area.x + detail.x, y: area.y + detail.y, ..detail };
            self.text(self.theme.line(&button.detail), detail.intersection(area));
            self.finish_button(button, focus == Some(index), area);
        }
    }

    /// For each button, the place of its detail within it, and its height.
    fn rows(&self, buttons: &[Button], width: u16) -> Vec<(Rect, u16)> {
        let faces = self.faces_width(buttons);
        let beside = faces * 2 <= width || self.list_width(buttons) <= width;
        let (x, y) = if beside { (faces, 0) } else { (3, 1) };
        let width = width.saturating_sub(x);
        let row = |button: &Button| {
            let rows = height(&self.theme.line(&button.detail), width);
            let rows = if button.detail.is_empty() { 0 } else { rows };
            (Rect::new(x, y, width, rows), (y + rows).max(1))
        };
        buttons.iter().map(row).collect()
    }

    fn faces_width(&self, buttons: &[Button]) -> u16 {
        let faces = buttons.iter().map(|button| face(self.theme, button).width());
        faces.max().unwrap_or(0) as u16 + 1
    }

    fn finish_button(&mut self, button: &Button, focused: bool, area: Rect) {
        if focused {
            self.buffer.set_style(area, self.theme.paint(WHITE, FOCUS, Modifier::REVERSED));
        }
        if button.enabled {
            self.placement.regions.extend(button.command.map(|it| (area, Input::Press(it))));
        } else {
            let faded = self.theme.ink(DISABLED).not_bold();
            self.buffer.set_style(area, if self.theme.colour { faded } else { faded.dim() });
        }
    }
}

fn face(theme: Theme, button: &Button) -> Line<'static> {
    let mut face =
        Line::from(Span::styled(format!(" {} ", button.shortcut), theme.ink(CYAN).bold()));
    if !button.label.text.is_empty() {
        face.extend([theme.span(&button.label), " ".into()]);
    }
    face
}
