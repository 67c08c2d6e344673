//! One adapter for each feature of `scoresheet-state`.

mod about;
mod analysis;
mod arrange;
mod backup;
mod checked;
mod clock;
mod club;
mod code;
mod correcting;
mod details;
mod entry;
mod event;
mod export;
mod filing;
mod filter;
mod finished;
mod forfeit;
mod games;
mod handout;
mod help;
mod history;
mod import;
mod install;
mod keypad;
mod member;
mod menu;
mod moves;
mod names;
pub(crate) mod notices;
mod outcome;
mod pairings;
mod picker;
mod players;
mod playing;
mod question;
mod reading;
mod remark;
mod repair;
mod report;
mod rescue;
mod result;
mod review;
mod rules;
mod season;
mod settings;
mod sheets;
mod signing;
mod site;
mod tournament;
mod typing;

use crate::shared::{Link, Wording};
use scoresheet_state::features::Shown;
use scoresheet_ui::{Lists, MainWindow, Screen};
use slint::ComponentHandle;

/// Each adapter is handed its own global, and no other.
macro_rules! adapters {
    (
        wired: $($wired:ident),*;
        parts: $($part:ident => $of_part:ident),*;
        screens: $($screen:ident => $of_screen:ident),*;
        pages: $($page:ident => $of_page:ident),*;
        fixed: $($fixed:ident),*;
    ) => {
        pub(crate) fn wire(window: &MainWindow, link: &Link) {
            $($wired::wire(&window.global(), link);)*
        }

        /// Gives the page or panel that it is, if it is one.
        pub(crate) fn show(window: &MainWindow, shown: &Shown, wording: Wording) -> Screen {
            match shown {
                $(Shown::$part(view) => {
                    $of_part::show(&window.global(), view, wording);
                    Screen::None
                })*
                $(Shown::$screen(view) => {
                    $of_screen::show(&window.global(), view, wording);
                    Screen::$screen
                })*
                $(Shown::$page(view) => {
                    let lists = window.global::<Lists>();
                    lists.set_page($of_page::list(view, wording).screen(lists.get_page()));
                    Screen::List
                })*
                $(Shown::$fixed => Screen::$fixed,)*
            }
        }
    };
}

adapters! {
    wired: analysis, arrange, backup, checked, clock, code, correcting, details, entry, event, export, filter,
        finished, forfeit, games, import, keypad, moves, names, notices, pairings, playing, question, reading,
        remark, repair, report, rescue, result, review, season, settings, sheets, signing, typing;
    parts: Checked => checked, Correcting => correcting, Finished => finished, Players => players,
        Playing => playing, Tournament => tournament, Typing => typing;
    screens: About => about, Analysis => analysis, Arrange => arrange, Backup => backup, Clock => clock,
        Club => club, Code => code, Details => details, Entry => entry, Event => event, Export => export,
        Filing => filing, Filter => filter, Games => games, Handout => handout, Help => help, History => history,
        Import => import, Member => member, Menu => menu, Moves => moves, Names => names, Outcome => outcome, Pairings => pairings,
        Picker => picker, Question => question, Remark => remark, Repair => repair, Report => report,
        Result => result, Review => review, Rules => rules, Season => season, Settings => settings, Sheets => sheets,
        Signing => signing, Keypad => keypad, Reading => reading;
    pages: Install => install, Site => site;
    fixed: Forfeit, Rescue;
}
