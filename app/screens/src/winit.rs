//! What only winit's own events tell.

use crate::session::{Link, Session};
use scoresheet_state::{App, HostError, Incoming};
use scoresheet_ui::MainWindow;
use slint::{
    ComponentHandle,
    winit_030::{
        EventResult, WinitWindowAccessor,
        winit::event::{Touch, TouchPhase, WindowEvent},
    },
};
use std::path::Path;

type ReadFile = fn(&Path) -> Result<Incoming, HostError>;

pub(crate) fn wire(window: &MainWindow, link: &Link) {
    watch(window, link, None);
}

impl Session {
    /// Takes in files that are dropped on the window, and takes its focus for the app's presence.
    /// That holds on a desktop alone: on a web page,
    /// the window also loses the focus to its own text input.
    pub fn follow_desktop(&self, read: ReadFile) {
        watch(self.window(), &self.link(), Some(read));
    }
}

fn watch(window: &MainWindow, link: &Link, desktop: Option<ReadFile>) {
    let link = link.clone();
    window.window().on_winit_window_event(move |_, event| {
        match *event {
            // Slint passes a cancelled touch on as a lifted finger, which would make the move.
            WindowEvent::Touch(Touch { phase: TouchPhase::Cancelled, .. }) => {
                link.act(App::cancel_gesture)
            }
            WindowEvent::Focused(is_focused) if desktop.is_some() => {
                link.act(|app| app.set_present(is_focused))
            }
            WindowEvent::DroppedFile(ref path) => {
                desktop.and_then(|read| link.act(|app| app.receive(read(path))))
            }
            _ => None,
        };
        EventResult::Propagate
    });
}
