use crate::{
    arguments::Arguments,
    commands::{Failure, Outcome, files},
    host::{self, Desktop},
    pieces,
};
use clap::CommandFactory;
use futures::executor::block_on;
use scoresheet_library::{Folder, Worker};
use scoresheet_screens::Session;
use scoresheet_state::Input;
use slint::{BackendSelector, ComponentHandle, PlatformError};
use std::{path::Path, rc::Rc};

pub fn open(folder: Folder, path: Option<&Path>) -> Result<Outcome, Failure> {
    let unread = |path: &Path, reason| {
        Failure::new(format!("{} is no command, and no file to open: {reason}", path.display()))
    };
    let file =
        path.map(|path| files::read(path).map_err(|reason| unread(path, reason))).transpose()?;
    // Before any other thread: X11 reads its table of keys byte by byte, and locks slow that.
    BackendSelector::new().select().map_err(|error| no_window(&error))?;
    pieces::read_ahead();
    let store = Worker::spawn(folder).map_err(Failure::new)?;
    let run = || {
        let session = Session::new(Rc::new(Desktop::default()), Box::new(store))?;
        pieces::draw_ahead(&session.window().global());
        session.follow_desktop(host::read);
        if let Some(file) = file {
            session.hear(Input::File(Ok(file)));
        }
        block_on(session.last_game());
        session.window().run()
    };
    run().map(|()| Outcome::Clean).map_err(|error| no_window(&error))
}

fn no_window(error: &PlatformError) -> Failure {
    let cause = error.to_string().replace('\n', " ");
    let program = Arguments::command();
    let commands: Vec<&str> = program.get_subcommands().map(clap::Command::get_name).collect();
    Failure::new(format!(
        "there is no display that the app can open on ({cause}); these commands need none: {} (see --help).",
        commands.join(", ")
    ))
}
