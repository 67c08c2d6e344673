//! What a club is handed: codes and links, paper scoresheets and web pages. It touches no file.

mod address;
mod art;
mod code;
mod print;
mod site;
mod wording;

pub use address::{Address, AddressError};
pub use code::Code;
pub use print::{Page, PaperSize, Printer};
pub use site::{Archive, Site};
pub use wording::{occasion, players};
