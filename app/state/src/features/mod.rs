//! Each feature owns its state, `update` and `view`, and sees only what it is handed. It has the
//! same name in `app/screens` and `ui`, and imports no other.

pub mod about;
pub mod analysis;
pub mod arrange;
pub mod backup;
pub mod checked;
pub mod clock;
pub mod club;
pub mod code;
pub mod correcting;
pub mod details;
pub mod entry;
pub mod event;
pub mod export;
pub mod filing;
pub mod filter;
pub mod finished;
pub mod forfeit;
pub mod games;
pub mod handout;
pub mod help;
pub mod history;
pub mod import;
pub mod install;
pub mod keypad;
pub mod member;
pub mod menu;
pub mod moves;
pub mod names;
pub mod notices;
pub mod outcome;
pub mod pairings;
pub mod picker;
pub mod players;
pub mod playing;
pub mod question;
pub mod reading;
pub mod remark;
pub mod repair;
pub mod report;
pub mod rescue;
pub mod result;
pub mod review;
pub mod rules;
pub mod season;
pub mod settings;
pub mod sheets;
pub mod signing;
pub mod site;
pub mod tournament;
pub mod typing;

use crate::shared::{Command, Route, Touch};

/// An enum with a variant for each type, and the conversions into it.
macro_rules! gather {
    ($(#[$doc:meta])* $name:ident { $($variant:ident($inner:ty),)* $(; $($bare:ident,)*)? }) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq)]
        pub enum $name { $($variant($inner),)* $($($bare,)*)? }
        $(impl From<$inner> for $name {
            fn from(inner: $inner) -> Self {
                Self::$variant(inner)
            }
        })*
    };
}

gather! {
    /// What the user does. One for a screen that is not in front is dropped.
    Message {
        Go(Route),
        Touch(Touch),
        Command(Command),
        Analysis(analysis::Message),
        Arrange(arrange::Message),
        Backup(backup::Message),
        Checked(checked::Message),
        Clock(clock::Message),
        Club(club::Message),
        Code(code::Message),
        Correcting(correcting::Message),
        Details(details::Message),
        Entry(entry::Message),
        Event(event::Message),
        Export(export::Message),
        Filing(filing::Message),
        Filter(filter::Message),
        Finished(finished::Message),
        Forfeit(forfeit::Message),
        Games(games::Message),
        Handout(handout::Message),
        Import(import::Message),
        Install(install::Message),
        Keypad(keypad::Message),
        Member(member::Message),
        Moves(moves::Message),
        Names(names::Message),
        Notices(notices::Message),
        Outcome(outcome::Message),
        Pairings(pairings::Message),
        Picker(picker::Message),
        Playing(playing::Message),
        Question(question::Message),
        Reading(reading::Message),
        Remark(remark::Message),
        Repair(repair::Message),
        Report(report::Message),
        Rescue(rescue::Message),
        Result(result::Message),
        Review(review::Message),
        Rules(rules::Message),
        Season(season::Message),
        Settings(settings::Message),
        Sheets(sheets::Message),
        Signing(signing::Message),
        Site(site::Message),
        Typing(typing::Message),
        ; Back,
    }
}

gather! {
    /// A feature in view.
    #[allow(clippy::large_enum_variant, reason = "few are in view at a time")]
    Shown {
        About(about::View),
        Analysis(analysis::View),
        Arrange(arrange::View),
        Backup(backup::View),
        Checked(checked::View),
        Clock(clock::View),
        Club(club::View),
        Code(code::View),
        Correcting(correcting::View),
        Details(details::View),
        Entry(entry::View),
        Event(event::View),
        Export(export::View),
        Filing(filing::View),
        Filter(filter::View),
        Finished(finished::View),
        Games(games::View),
        Handout(handout::View),
        Help(help::View),
        History(history::View),
        Import(import::View),
        Install(install::View),
        Keypad(keypad::View),
        Member(member::View),
        Menu(menu::View),
        Moves(moves::View),
        Names(names::View),
        Outcome(outcome::View),
        Pairings(pairings::View),
        Picker(picker::View),
        Players(players::View),
        Playing(playing::View),
        Question(question::View),
        Reading(reading::View),
        Remark(remark::View),
        Repair(repair::View),
        Report(report::View),
        Result(result::View),
        Review(review::View),
        Rules(rules::View),
        Season(season::View),
        Settings(settings::View),
        Sheets(sheets::View),
        Signing(signing::View),
        Site(site::View),
        Tournament(tournament::View),
        Typing(typing::View),
        ; Forfeit, Rescue,
    }
}
