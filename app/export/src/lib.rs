//! Games and events on their way out, in any [`Format`]. It touches no file.

mod address;
mod art;
mod code;
mod details;
mod event;
mod export;
mod format;
mod lichess;
mod print;
mod site;
mod table;

pub use address::{Address, AddressError};
pub use code::Code;
pub use export::{Document, Export, ExportError, Style};
pub use format::{Audience, Format};
pub use lichess::{Analysis, NoAnalysis, Shortfall};
pub use print::PaperSize;
pub use site::{Published, Site};
pub use table::{Table, TableRow};
