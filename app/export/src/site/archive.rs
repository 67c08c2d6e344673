use super::File;
use chrono::{Datelike, NaiveDateTime, Timelike};
use std::io::{self, Cursor, Write};
use zip::{CompressionMethod, DateTime, ZipWriter, write::SimpleFileOptions};

/// A site as one zip file.
pub(crate) struct Archive {
    zip: ZipWriter<Cursor<Vec<u8>>>,
    options: SimpleFileOptions,
}

impl Archive {
    /// A web server hands a file's date on, and a browser keeps its old copy unless that is later.
    pub fn new(made_at: NaiveDateTime) -> Self {
        let [month, day, hour, minute, second] =
            [made_at.month(), made_at.day(), made_at.hour(), made_at.minute(), made_at.second()]
                .map(|part| part as u8);
        let time =
            DateTime::from_date_and_time(made_at.year() as u16, month, day, hour, minute, second);
        // Most of it is PDF, which is packed already.
        let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
        let options = options.last_modified_time(time.unwrap_or_default());
        Self { zip: ZipWriter::new(Cursor::default()), options }
    }

    pub fn add(&mut self, (path, bytes): &File) -> io::Result<()> {
        self.zip.start_file(path, self.options)?;
        self.zip.write_all(bytes)
    }

    pub fn finish(self) -> io::Result<Vec<u8>> {
        Ok(self.zip.finish()?.into_inner())
    }
}
