//! The `scoresheet` binary: the desktop app, and the commands that need no display.

mod commands;
mod host;
mod pieces;
mod replace;
mod window;

use clap::{Parser, Subcommand};
use commands::{Failure, Outcome, Printing, RemarkFlags};
use scoresheet_export::{Address, Format, Style};
use scoresheet_library::Folder;
use scoresheet_rules::Placement;
use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

/// A chess scoresheet that understands the game and cannot play it.
///
/// With no command, it opens the app.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    /// Keep the games in this folder, in place of the user's data folder
    #[arg(long, global = true, value_name = "DIR")]
    data_dir: Option<PathBuf>,

    /// A PGN file to import and show in the app
    file: Option<PathBuf>,

    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// List the games, newest first
    List,
    /// Print games as PGN
    Export {
        /// Ids from `list`, or their first characters. With none, all games, oldest first
        #[arg(value_name = "ID")]
        ids: Vec<String>,
        /// Print one file that also carries the signatures and the history
        #[arg(long, conflicts_with = "link")]
        signed: bool,
        /// Print a link a game, to the club's copy of the web app at this address
        #[arg(long, value_name = "URL")]
        link: Option<Address>,
        /// Print a link to Lichess's analysis board for each game that has a result
        #[arg(long, conflicts_with_all = ["link", "signed"])]
        lichess: bool,
        #[command(flatten)]
        remarks: RemarkFlags,
    },
    /// Add the games of PGN files, links, signed sheets or a backup to the library
    Import {
        /// `-` is standard input
        #[arg(value_name = "FILE", required = true)]
        files: Vec<PathBuf>,
    },
    /// Review PGN files
    Check {
        /// Print one JSON object a game
        #[arg(long)]
        json: bool,
        /// `-` is standard input
        #[arg(value_name = "FILE", required = true)]
        files: Vec<PathBuf>,
    },
    /// List the repairs of each game's first fault or gap, or read whole paper sheets
    Repair {
        /// Print each game as the legal game that is closest to what is written
        #[arg(long)]
        whole: bool,
        /// Print one JSON object a game
        #[arg(long)]
        json: bool,
        /// List the ways from each game's end to this placement instead. With --whole, end on it
        #[arg(long, value_name = "FEN", value_parser = commands::placement)]
        to: Option<Placement>,
        /// `-` is standard input
        file: PathBuf,
        /// The opponents' sheets, in the same order
        #[arg(requires = "whole")]
        other: Option<PathBuf>,
    },
    /// Join everyone's sheets, and any pairings, into one PGN
    Merge {
        /// `-` is standard input
        #[arg(value_name = "FILE", required = true)]
        files: Vec<PathBuf>,
    },
    /// Print the standings of each event in PGN, TRF or pasted tables
    Standings {
        /// Print one JSON object a player or team
        #[arg(long)]
        json: bool,
        /// The tables are one event's rounds, in order. `-` is standard input
        #[arg(value_name = "FILE", required = true)]
        files: Vec<PathBuf>,
    },
    /// Write paper scoresheets as PDF
    Print {
        #[command(flatten)]
        printing: Printing,
        /// `-` is standard output
        #[arg(short, long, value_name = "OUT.pdf")]
        output: PathBuf,
    },
    /// Add games to the club's site
    Publish {
        #[command(flatten)]
        printing: Printing,
        /// Keep the other games of the site that is there. This is the default
        #[arg(long)]
        add: bool,
        /// Start afresh, and remove the files of the site's other games
        #[arg(long, conflicts_with = "add")]
        replace: bool,
        #[arg(short, long, value_name = "DIR")]
        output: PathBuf,
    },
}

fn library(data_dir: Option<PathBuf>) -> Result<Folder, Failure> {
    let usual =
        || Some(directories::ProjectDirs::from("", "", "Scoresheet")?.data_dir().to_owned());
    let root = data_dir.or_else(usual);
    root.map(Folder::new).ok_or(Failure::new("there is no home folder; name one with --data-dir"))
}

fn run(Arguments { data_dir, file, command }: Arguments) -> Result<Outcome, Failure> {
    match command {
        None => window::open(library(data_dir)?, file.as_deref()),
        Some(_) if file.is_some() => Err(Failure::new("files go after the command; see --help")),
        Some(Command::Import { files }) => commands::import(&library(data_dir)?, &files),
        Some(Command::Check { json, files }) => commands::check(&files, json),
        Some(Command::Repair { whole: true, json, to, file, other }) => {
            commands::read_whole(&file, other.as_deref(), to, json)
        }
        Some(Command::Repair { json, to, file, .. }) => commands::repair(&file, to, json),
        Some(Command::List) => commands::list(&library(data_dir)?),
        Some(Command::Export { ids, lichess: true, .. }) => {
            commands::lichess(&library(data_dir)?, &ids)
        }
        Some(Command::Export { ids, signed, link, remarks, .. }) => {
            let format = match (&link, signed) {
                (Some(_), _) => Format::Link,
                (None, true) => Format::Signed,
                (None, false) => Format::Pgn,
            };
            commands::export(
                &library(data_dir)?,
                &ids,
                format,
                Style { address: link, ..remarks.style() },
            )
        }
        Some(Command::Merge { files }) => commands::merge(&files),
        Some(Command::Print { printing, output }) => commands::print(printing, &output),
        Some(Command::Publish { printing, replace, output, .. }) => {
            commands::publish(printing, &output, !replace)
        }
        Some(Command::Standings { json, files }) => commands::standings(&files, json),
    }
}

fn main() -> ExitCode {
    let message = match run(Arguments::parse()) {
        Ok(Outcome::Clean) | Err(Failure::ClosedPipe) => return ExitCode::SUCCESS,
        Ok(Outcome::Faults) => return ExitCode::from(1),
        Ok(Outcome::Incomplete) => return ExitCode::from(2),
        Err(Failure::Message(message)) => message,
        Err(Failure::Output(error)) => format!("cannot write the output: {error}"),
    };
    let _ = writeln!(io::stderr(), "scoresheet: {}", commands::printable(&message));
    ExitCode::from(2)
}
