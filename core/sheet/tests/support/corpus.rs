//! The real games in `$SCORESHEET_CORPUS/pgn`.

use scoresheet_sheet::{Sheet, pgn::Reader};
use std::{env, error::Error, fs, path::Path};

/// Those that are legal, and have ten moves or more.
pub fn real_games() -> Result<Vec<Sheet>, Box<dyn Error>> {
    let corpus = env::var("SCORESHEET_CORPUS").or(Err("SCORESHEET_CORPUS is not set"))?;
    let files = fs::read_dir(Path::new(&corpus).join("pgn"))?;
    let mut paths = files.map(|file| Ok(file?.path())).collect::<std::io::Result<Vec<_>>>()?;
    paths.sort();
    let mut games = Vec::new();
    for path in paths {
        let clean = Reader::new(&fs::read(path)?)
            .expect("the corpus is PGN")
            .filter(|game| !game.has_fault());
        games.extend(clean.map(|game| game.sheet).filter(|sheet| sheet.entries().len() >= 20));
    }
    Ok(games)
}
