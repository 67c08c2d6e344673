use crate::dialog;
use arboard::Clipboard;
use scoresheet_library::Reply;
use scoresheet_state::{Document, Host, HostError};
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
}
