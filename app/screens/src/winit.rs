//! What only winit's own events tell.

use crate::session::{Link, Session};
use scoresheet_state::App;
use scoresheet_ui::MainWindow;
use slint::{
    ComponentHandle,
    winit_030::{
        EventResult, WinitWindowAccessor,
        winit::event::{Touch, TouchPhase, WindowEvent},
    },
};

pub(crate) fn wire(window: &MainWindow, link: &Link) {
    watch(window, link, false);
}

impl Session {
    /// Takes the window's focus for the app's presence. That holds on a desktop alone: on a web
    /// page, the window also loses the focus to its own text input.
    pub fn follow_window_focus(&self) {
        watch(self.window(), &self.link(), true);
    }
}

fn watch(window: &MainWindow, link: &Link, follows_focus: bool) {
    let link = link.clone();
    window.window().on_winit_window_event(move |_, event| {
        match *event {
            // Slint passes a cancelled touch on as a lifted finger, which would make the move.
            WindowEvent::Touch(Touch { phase: TouchPhase::Cancelled, .. }) => {
                link.act(App::cancel_gesture)
            }
            WindowEvent::Focused(is_focused) if follows_focus => {
                link.act(|app| app.set_present(is_focused))
            }
            _ => None,
        };
        EventResult::Propagate
    });
}
