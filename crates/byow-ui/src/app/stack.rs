//! The screens that are open: the menu, perhaps a game, perhaps a replay, and dialogs over them.

use std::any::Any;

use crate::{
    context::Context,
    scene::{Dialog, Scene},
    screens::{Menu, Screen},
};

pub(super) struct Stack {
    /// Bottom first. The menu never leaves.
    screens: Vec<Box<dyn Screen>>,
    /// Counts the times that a screen has opened or closed.
    pub changes: usize,
}

impl Stack {
    pub fn new() -> Stack {
        Stack { screens: vec![Box::new(Menu::new())], changes: 0 }
    }

    pub fn top(&self) -> &dyn Screen {
        &*self.screens[self.screens.len() - 1]
    }

    pub fn top_mut(&mut self) -> &mut dyn Screen {
        let top = self.screens.len() - 1;
        &mut *self.screens[top]
    }

    pub fn find<S: Screen>(&self) -> Option<&S> {
        self.screens.iter().find_map(|screen| (&**screen as &dyn Any).downcast_ref())
    }

    pub fn find_mut<S: Screen>(&mut self) -> Option<&mut S> {
        self.screens.iter_mut().find_map(|screen| (&mut **screen as &mut dyn Any).downcast_mut())
    }

    /// How many screens can be closed before a game, a lone replay or the menu is left.
    pub fn depth(&self) -> usize {
        let base = self.screens.iter().skip(1).position(|screen| screen.fills_window());
        self.screens.len() - base.map_or(1, |index| index + 2)
    }

    /// The menu, if nothing is over it.
    pub fn bare_menu(&mut self) -> Option<&mut Menu> {
        (self.top_mut() as &mut dyn Any).downcast_mut()
    }

    pub fn push(&mut self, screen: Box<dyn Screen>) {
        self.screens.push(screen);
        self.changes += 1;
    }

    pub fn pop(&mut self) {
        self.keep(self.screens.len() - 1);
    }

    /// Closes all that is over the screen of this kind, or else over the menu.
    pub fn uncover<S: Screen>(&mut self) {
        self.keep(self.position::<S>().map_or(1, |index| index + 1));
    }

    /// Takes out the screen of this kind, and closes all that is over it.
    pub fn remove<S: Screen>(&mut self) -> Option<Box<S>> {
        let screen: Box<dyn Any> = self.screens.drain(self.position::<S>()?..).next()?;
        self.changes += 1;
        screen.downcast().ok()
    }

    pub fn scene(&self, context: &Context) -> Scene {
        self.in_view()[0].scene(context)
    }

    pub fn dialog(&self, context: &Context) -> Option<Dialog> {
        self.in_view().iter().rev().find_map(|screen| screen.dialog(context))
    }

    /// The highest screen that fills the window, and those over it.
    fn in_view(&self) -> &[Box<dyn Screen>] {
        &self.screens[self.screens.iter().rposition(|screen| screen.fills_window()).unwrap_or(0)..]
    }

    fn position<S: Screen>(&self) -> Option<usize> {
        self.screens.iter().position(|screen| (&**screen as &dyn Any).is::<S>())
    }

    fn keep(&mut self, count: usize) {
        self.screens.truncate(count.max(1));
        self.changes += 1;
    }
}
