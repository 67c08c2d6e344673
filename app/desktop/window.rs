use crate::{
    Arguments,
    commands::{Failure, Outcome, files},
    dialog,
    host::{self, Desktop},
};
use clap::CommandFactory;
use scoresheet_library::{Folder, Worker};
use scoresheet_screens::Session;
use slint::{ComponentHandle, PlatformError};
use std::{
    env,
    path::Path,
    rc::Rc,
    thread,
    time::{Duration, Instant},
};

const LONGEST_WAIT: Duration = Duration::from_millis(10);

pub fn open(folder: Folder, path: Option<&Path>) -> Result<Outcome, Failure> {
    let unread = |path: &Path, reason| {
        Failure::new(format!("{} is no command, and no file to open: {reason}", path.display()))
    };
    let file =
        path.map(|path| files::read(path).map_err(|reason| unread(path, reason))).transpose()?;
    dialog::listen_for_failures();
    let store = Worker::spawn(folder).map_err(Failure::new)?;
    let run = || {
        let session = Session::new(Rc::new(Desktop::default()), Box::new(store))?;
        session.follow_desktop(host::read);
        file.into_iter().for_each(|file| session.act(|app| app.receive(Ok(file))));
        // The open game takes less time to read than an empty board does to draw.
        let began = Instant::now();
        while !session.act(|app| {
            app.pump();
            app.is_ready()
        }) && began.elapsed() < LONGEST_WAIT
        {
            thread::sleep(Duration::from_micros(200));
        }
        session.window().run()
    };
    run().map(|()| Outcome::Clean).map_err(|error| no_window(&error))
}

fn no_window(error: &PlatformError) -> Failure {
    let is_unset = |name: &str| env::var_os(name).is_none_or(|value| value.is_empty());
    let cause =
        match cfg!(target_os = "linux") && is_unset("DISPLAY") && is_unset("WAYLAND_DISPLAY") {
            true => "there is no display to open the app on".to_owned(),
            false => format!(
                "the app could not open on this display ({})",
                error.to_string().replace('\n', " ")
            ),
        };
    let program = Arguments::command();
    let commands: Vec<&str> = program.get_subcommands().map(clap::Command::get_name).collect();
    Failure::new(format!(
        "{cause}; these commands need none: {} (see --help).",
        commands.join(", ")
    ))
}
