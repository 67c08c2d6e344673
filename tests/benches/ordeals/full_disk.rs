//! The real binary on a file system that is really full. Mounting one needs root.

use crate::{
    games::{long_game, tournaments},
    killing::{logs, scoresheet},
    screen::{Outcome, Screen},
};
use std::{fs, path::Path, process::Command};

const BANNER: [u8; 3] = [0xfb, 0xe3, 0xde];

struct Mounted<'a>(&'a Path);

impl Drop for Mounted<'_> {
    fn drop(&mut self) {
        let _ = Command::new("umount").arg(self.0).status();
    }
}

pub fn play_and_import(scratch: &Path) -> Outcome<()> {
    let (library, file) = (scratch.join("small"), scratch.join("games.pgn"));
    fs::create_dir(&library)?;
    fs::write(&file, tournaments(1)?)?;
    let mount = Command::new("mount")
        .args(["-t", "tmpfs", "-o", "size=256k", "tmpfs"])
        .arg(&library)
        .status()?;
    let _mounted =
        mount.success().then_some(Mounted(&library)).ok_or("could not mount a small disk")?;

    let (screen, game) = (Screen::new()?, long_game(120));
    let app = screen.start(&mut scoresheet(&library))?;
    screen.await_that(|| screen.has_piece(game[0].from()))?;
    for (ply, legal) in game.iter().enumerate() {
        if ply == 10 {
            assert!(fs::write(library.join("ballast"), vec![1; 1 << 20]).is_err());
        }
        screen.drag(legal.from(), legal.to())?;
        screen.await_that(|| screen.is_marked(legal.from()))?;
    }
    let stored = || -> Outcome<usize> { Ok(logs(&library)?[0].sheet().entries().len()) };
    let in_memory = game.len() - stored()?;
    assert!(in_memory > 0 && screen.colour((385, 484))? == BANNER);
    fs::remove_file(library.join("ballast"))?;
    screen.await_that(|| Ok(screen.colour((385, 484))? != BANNER))?;
    drop(app);
    assert_eq!(stored()?, game.len());

    let import = scoresheet(&library).arg("import").arg(&file).output()?;
    assert!(
        import.status.code() == Some(2)
            && String::from_utf8(import.stderr)?.contains("No space left")
    );
    assert_eq!(stored()?, game.len());
    println!(
        "on a full disk {in_memory} moves waited under the banner, and were saved once there was room"
    );
    println!("an import stopped after {} games, and named the cause", logs(&library)?.len() - 1);
    Ok(())
}
