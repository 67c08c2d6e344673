use crate::dialog;
use arboard::Clipboard;
use scoresheet_library::Reply;
use scoresheet_state::{Document, Host, HostError, Incoming, Pulse};
use std::{cell::RefCell, fs::File, io::Write};

#[derive(Default)]
pub struct Desktop {
    /// Kept, because on Linux copied text lives only as long as its owner.
    clipboard: RefCell<Option<Clipboard>>,
}

impl Desktop {
    fn with_clipboard<T>(
        &self,
        action: impl FnOnce(&mut Clipboard) -> Result<T, arboard::Error>,
    ) -> Result<T, HostError> {
        let mut kept = self.clipboard.borrow_mut();
        let clipboard = kept.take().map_or_else(Clipboard::new, Ok).map_err(HostError::failed)?;
        action(kept.insert(clipboard)).map_err(HostError::failed)
    }
}

impl Host for Desktop {
    fn can_share(&self) -> bool {
        false
    }

    fn share_file(&self, document: Document, reply: Reply<Result<(), HostError>>) {
        self.save_file(document, reply);
    }

    fn pick_file(&self, reply: Reply<Result<Incoming, HostError>>) {
        dialog::when_chosen(rfd::AsyncFileDialog::new().pick_file(), reply, |path| {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            Incoming::read(name.into(), File::open(path)?)
        });
    }

    fn save_file(&self, document: Document, reply: Reply<Result<(), HostError>>) {
        let chosen = rfd::AsyncFileDialog::new().set_file_name(&document.name).save_file();
        dialog::when_chosen(chosen, reply, move |path| {
            let mut file = File::create(path)?;
            file.write_all(&document.bytes)?;
            file.sync_all()
        });
    }

    fn copy_text(&self, text: String, reply: Reply<Result<(), HostError>>) {
        reply.send(self.with_clipboard(|clipboard| clipboard.set_text(text)));
    }

    fn paste_text(&self, reply: Reply<Result<String, HostError>>) {
        reply.send(self.with_clipboard(Clipboard::get_text));
    }

    // A computer has no motor, and its screen and battery are left to the system.

    fn vibrate(&self, _: Pulse) {}

    fn keep_screen_on(&self, _: bool) {}

    fn battery_percent(&self) -> Option<u8> {
        None
    }
}
