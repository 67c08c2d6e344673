//! The app with no display, killed while remarks are written and an event is changed.

use crate::{
    phone::Phone,
    screen::{Outcome, Running},
};
use scoresheet_library::{EventLog, Folder, Log};
use scoresheet_state::{
    Message,
    features::{RowInput, club::pairings, game::remark},
    shared::Route,
};
use std::{
    env,
    io::{BufRead, BufReader},
    path::Path,
    process::{Command, Stdio},
    rc::Rc,
    thread,
    time::Duration,
};

const KILLS: usize = 200;
/// The variable that makes this program the one that is killed, and names its library.
pub const VICTIM: &str = "SCORESHEET_VICTIM";

/// The numbers that stand as the game's remark and as the event's name.
fn stored(library: &Path) -> Outcome<[usize; 2]> {
    let (folder, mut numbers) = (Folder::new(library), [0; 2]);
    for file in folder.list()? {
        let bytes = folder.read(&file.id)?;
        numbers[usize::from(file.id.is_event())] = match file.id.is_event() {
            true => EventLog::parse(bytes).expect("the log opens").event().name.parse()?,
            false => Log::parse(bytes)
                .expect("the log opens")
                .ok_or("the game is empty")?
                .sheet()
                .remark()
                .parse()?,
        };
    }
    Ok(numbers)
}

fn write(phone: &Phone, number: usize) -> Outcome<()> {
    phone.send(Route::Record);
    phone.send(Route::Remark(None));
    phone.send(remark::Message::Type(number.to_string()));
    phone.send(Message::Back);
    phone.send(Route::Club);
    let items = phone.session.view().scene.page_list.items;
    let event = items.iter().position(|item| item.hint.contains("players")).ok_or("no event")?;
    phone.send(RowInput { is_in_panel: false, index: event, input: String::new() });
    phone.choose("Rules", "");
    phone.choose("The event’s name", &number.to_string());
    Ok(())
}

/// Counts on from what is stored, and prints each number once the store has taken both.
pub fn count_until_killed(library: &Path) -> Outcome<()> {
    let (first, phone) = (stored(library)?[1] + 1, Phone::on(Rc::new(library.to_owned())));
    (first..).try_for_each(|number| write(&phone, number).map(|()| println!("{number}")))
}

pub fn with_kills(library: &Path) -> Outcome<()> {
    let phone = Phone::on(Rc::new(library.to_owned()));
    phone.receive("game.pgn", "1. e4 e5 1-0");
    phone.send(Route::Club);
    phone.receive("", "Ash - Berg");
    phone.send(pairings::Message::Keep);
    write(&phone, 0)?;
    drop(phone);
    let mut random = fastrand::Rng::with_seed(1);
    for kill in 0..KILLS {
        let mut victim = Command::new(env::current_exe()?);
        let mut victim = Running(victim.env(VICTIM, library).stdout(Stdio::piped()).spawn()?);
        let mut lines = BufReader::new(victim.0.stdout.take().ok_or("no output")?).lines();
        let first = lines.next().ok_or("the app did not go on after a kill")?;
        thread::sleep(Duration::from_micros(random.u64(..20_000)));
        drop(victim);
        let shown: usize = lines.last().unwrap_or(first)?.parse()?;
        let kept = stored(library)?;
        let is_whole = kept.iter().all(|it| (shown..=shown + 1).contains(it));
        assert!(is_whole, "kill {kill}: {shown} shown, {kept:?} kept");
    }
    let [last, _] = stored(library)?;
    println!("{KILLS} kills in {last} remarks and as many changes of an event lost none");
    Ok(())
}
