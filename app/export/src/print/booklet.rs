use super::fonts::Glyphs;
use pdf_writer::{Chunk, Ref};
use std::{collections::BTreeMap, io::Write, mem};

/// A PDF file that can be handed on as it grows, so that ten thousand pages need no more memory than
/// one. pdf-writer's own `Pdf` keeps the whole file.
#[derive(Default)]
pub(crate) struct Booklet {
    pub(super) pages: i32,
    pub(super) glyphs: Glyphs,
    bytes: Vec<u8>,
    /// How many bytes have been taken out.
    taken: usize,
    /// Where each object begins.
    offsets: BTreeMap<i32, usize>,
}

impl Booklet {
    pub(super) fn add(&mut self, objects: &Chunk) {
        if self.offsets.is_empty() {
            self.bytes.extend(b"%PDF-1.7\n%\x80\x80\x80\x80\n\n");
        }
        let bytes = objects.as_bytes();
        let mut at = 0;
        for (index, id) in objects.refs().enumerate() {
            if index > 0 {
                const END: &str = "\nendobj\n\n";
                let seam = format!("{END}{} 0 obj\n", id.get());
                let found = memchr::memmem::find(&bytes[at..], seam.as_bytes());
                at += found.expect("a chunk holds its objects in their order") + END.len();
            }
            self.offsets.insert(id.get(), self.taken + self.bytes.len() + at);
        }
        self.bytes.extend(bytes);
    }

    pub fn take(&mut self) -> Vec<u8> {
        self.taken += self.bytes.len();
        mem::take(&mut self.bytes)
    }

    /// The rest of the file, with its table of objects (ISO 32000, 7.5.4).
    pub(super) fn finish(mut self, catalog: Ref, info: Ref) -> Vec<u8> {
        let start = self.taken + self.bytes.len();
        let size = self.offsets.keys().last().map_or(1, |id| id + 1);
        let _ = write!(self.bytes, "xref\n0 {size}\n");
        for id in 0..size {
            let next_free =
                || (id + 1..size).find(|it| !self.offsets.contains_key(it)).unwrap_or(0);
            let _ = match self.offsets.get(&id) {
                Some(offset) => write!(self.bytes, "{offset:010} 00000 n\r\n"),
                None => write!(
                    self.bytes,
                    "{:010} {:05} f\r\n",
                    next_free(),
                    if id == 0 { 65_535 } else { 0 }
                ),
            };
        }
        let (root, info) = (catalog.get(), info.get());
        let _ = write!(
            self.bytes,
            "trailer\n<<\n  /Size {size}\n  /Root {root} 0 R\n  /Info {info} 0 R\n>>\nstartxref\n{start}\n%%EOF"
        );
        self.bytes
    }
}
