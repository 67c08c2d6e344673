//! `print`, and what it shares with `publish`.

use super::{Failure, Outcome, files, own, printable};
use crate::replace::{self, Draft};
use clap::{Args, ValueEnum};
use scoresheet_export::{Address, Export, Format, PaperSize, Style};
use scoresheet_sheet::{Remarks, Sheet, pgn::Game};
use scoresheet_words::commands;
use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

#[derive(Clone, Copy, ValueEnum)]
enum Paper {
    A4,
    Letter,
}

#[derive(Args)]
pub struct RemarkFlags {
    /// Include remarks, marks such as !? and variations. This is the default for PGN and PDF
    #[arg(long)]
    remarks: bool,
    /// Leave them out. This is the default for a signed sheet, a link and the site
    #[arg(long, conflicts_with = "remarks")]
    no_remarks: bool,
}

impl RemarkFlags {
    pub fn style(&self) -> Style {
        Style {
            withholds_remarks: self.no_remarks,
            club_remarks: if self.remarks { Remarks::Included } else { Remarks::Withheld },
            ..Style::default()
        }
    }
}

#[derive(Args)]
pub struct Printing {
    #[arg(long, value_enum, ignore_case = true, default_value = "a4")]
    paper: Paper,
    /// The club's copy of the web app, for the QR codes to link to. Without it they hold PGN
    #[arg(long, value_name = "URL")]
    address: Option<Address>,
    #[command(flatten)]
    remarks: RemarkFlags,
    /// Replace files that Scoresheet did not write
    #[arg(long)]
    force: bool,
    /// `-` is standard input
    #[arg(value_name = "FILE", required = true)]
    pub(super) files: Vec<PathBuf>,
}

impl Printing {
    pub(super) fn style(&self) -> Style {
        let paper = match self.paper {
            Paper::A4 => PaperSize::A4,
            Paper::Letter => PaperSize::Letter,
        };
        Style { paper, address: self.address.clone(), ..self.remarks.style() }
    }

    /// Hands over each game, and names those with a fault.
    pub(super) fn read(&self, mut take: impl FnMut(Sheet)) -> Result<Outcome, Failure> {
        let mut faults = Vec::new();
        let mut count = 0;
        let digest = |file: &str, game: Game| {
            let fault = first_fault(file, &game);
            (game.sheet, fault)
        };
        let read = files::read_games(&self.files, digest, |(sheet, fault)| {
            take(sheet);
            faults.extend(fault);
            count += 1;
        })?;
        faults.iter().try_for_each(|fault| writeln!(io::stderr(), "{fault}"))?;
        if count == 0 {
            return Err(Failure::new("no game could be read, so nothing was written"));
        }
        Ok(read.max(if faults.is_empty() { Outcome::Clean } else { Outcome::Faults }))
    }

    /// Refuses a file that holds something and is somebody else's.
    pub(super) fn may_replace(
        &self,
        path: &Path,
        is_ours: impl FnOnce() -> bool,
    ) -> Result<(), Failure> {
        let is_empty = replace::is_stream(path)
            || fs::metadata(path).is_ok_and(|metadata| metadata.len() == 0);
        if self.force || is_empty || !path.exists() || is_ours() {
            return Ok(());
        }
        Err(Failure::new(format!(
            "{} was not written by Scoresheet, or has been changed since, so nothing was changed; --force replaces it",
            path.display()
        )))
    }
}

pub fn print(printing: Printing, output: &Path) -> Result<Outcome, Failure> {
    let is_output = |path: &PathBuf| {
        fs::canonicalize(path).is_ok_and(|input| fs::canonicalize(output).ok() == Some(input))
    };
    if printing.files.iter().any(is_output) {
        return Err(Failure::new(format!(
            "{} is also an input, and would be lost",
            output.display()
        )));
    }
    let failed = |error: io::Error| unwritten(output, &error);
    let mut draft = None;
    if output != Path::new("-") {
        printing.may_replace(output, || own::is_pdf(output))?;
        draft = Some(Draft::new(output).map_err(failed)?);
    }
    let mut write = |bytes: &[u8]| match &mut draft {
        Some(draft) => draft.write(bytes).map_err(failed),
        None => Ok(io::stdout().write_all(bytes)?),
    };
    let mut export = Export::new(Format::Pdf, printing.style());
    let mut written = Ok(());
    let outcome = printing.read(|sheet| {
        if written.is_ok() {
            export.add(&sheet);
            written = write(&export.take_pages());
        }
    })?;
    written?;
    write(&export.finish().map_err(Failure::new)?.bytes)?;
    draft.map_or(Ok(()), Draft::finish).map_err(failed)?;
    Ok(outcome)
}

pub(super) fn first_fault(file: &str, game: &Game) -> Option<String> {
    let fault = game.findings.iter().find(|finding| finding.kind.is_fault())?;
    Some(printable(&format!("{file}:{}: {}", fault.line, commands::finding(fault))))
}

pub(super) fn unwritten(path: &Path, error: &io::Error) -> Failure {
    Failure::new(format!("cannot write {}: {error}", path.display()))
}
