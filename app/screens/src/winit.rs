//! What only winit's own events tell.

use crate::session::Link;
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
    let link = link.clone();
    window.window().on_winit_window_event(move |_, event| {
        // Slint passes a cancelled touch on as a lifted finger, which would make the move.
        if let WindowEvent::Touch(Touch { phase: TouchPhase::Cancelled, .. }) = event {
            link.act(App::cancel_gesture);
        }
        EventResult::Propagate
    });
}
