//! The system's file dialogs.

use scoresheet_library::Reply;
use scoresheet_state::HostError;
use std::{sync::Mutex, thread};

/// rfd answers a dialog that could not open as it does a cancelled one, and only logs the
/// difference. This keeps what it logged.
struct Complaint(Mutex<Option<String>>);

static COMPLAINT: Complaint = Complaint(Mutex::new(None));

impl log::Log for Complaint {
    fn enabled(&self, metadata: &log::Metadata<'_>) -> bool {
        metadata.target().starts_with("rfd")
    }

    fn log(&self, record: &log::Record<'_>) {
        // An earlier complaint, of no portal, is no failure while zenity stands in for it.
        let text = record.args().to_string();
        if let Ok(mut kept) = self.0.lock()
            && self.enabled(record.metadata())
            && text.contains("zenity")
        {
            *kept = Some(text);
        }
    }

    fn flush(&self) {}
}

/// Must be called before the first dialog.
pub fn listen_for_failures() {
    if log::set_logger(&COMPLAINT).is_ok() {
        log::set_max_level(log::LevelFilter::Error);
    }
}

/// Waits for a dialog on another thread, and there uses what the user chose.
pub fn when_chosen<C, T: Send + 'static>(
    dialog: impl Future<Output = Option<C>> + Send + 'static,
    reply: Reply<Result<T, HostError>>,
    use_chosen: impl FnOnce(C) -> Result<T, HostError> + Send + 'static,
) {
    thread::spawn(move || {
        reply.send(match pollster::block_on(dialog) {
            Some(chosen) => use_chosen(chosen),
            None if COMPLAINT.0.lock().is_ok_and(|mut kept| kept.take().is_some()) => {
                Err(HostError::failed(
                    "this desktop has no file dialog. Install xdg-desktop-portal or zenity.",
                ))
            }
            None => Err(HostError::Cancelled),
        });
    });
}
