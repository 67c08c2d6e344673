//! What only winit's own events tell.

use crate::shared::Link;
use scoresheet_state::{HostError, Incoming, Input, shared};
use scoresheet_ui::MainWindow;
use slint::{
    ComponentHandle, platform,
    winit_030::{
        EventResult, WinitWindowAccessor,
        winit::event::{Touch, TouchPhase, WindowEvent},
    },
};
use std::{cell::Cell, path::Path};

pub(crate) type ReadFile = fn(&Path) -> Result<Incoming, HostError>;

thread_local! {
    pub(crate) static CAN_DRAW: Cell<bool> = const { Cell::new(true) };
}

pub(crate) fn watch(window: &MainWindow, link: &Link, desktop: Option<ReadFile>) {
    let link = link.clone();
    window.window().on_winit_window_event(move |window, event| {
        match (event, desktop) {
            // Slint passes a cancelled touch on as a lifted finger, which would make the move or
            // press the button.
            (WindowEvent::Touch(Touch { phase: TouchPhase::Cancelled, .. }), _) => {
                link.send(shared::Touch::Cancel);
                window.dispatch_event(platform::WindowEvent::PointerExited);
            }
            (WindowEvent::RedrawRequested, _) if !CAN_DRAW.get() => {
                return EventResult::PreventDefault;
            }
            (WindowEvent::Focused(is_focused), Some(_)) => {
                link.act(|app| app.hear(Input::Present(*is_focused)))
            }
            (WindowEvent::DroppedFile(path), Some(read)) => {
                link.act(|app| app.hear(Input::File(read(path))))
            }
            _ => {}
        }
        EventResult::Propagate
    });
}
