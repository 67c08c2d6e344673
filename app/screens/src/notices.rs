use crate::{models::int, session::Link};
use scoresheet_library::{Cause, GameId, LogError, StoreError, tasks::Unreadable};
use scoresheet_rules::Color;
use scoresheet_state::{App, Notice};
use scoresheet_ui::{self as ui, MainWindow, Message, Notices};
use slint::{ComponentHandle, ToSharedString};
use std::fmt::Display;

pub(crate) fn wire(window: &MainWindow, link: &Link) {
    window.global::<Notices>().on_dismiss(link.call(App::dismiss_notice));
}

pub(crate) fn show(window: &MainWindow, app: &App) {
    let state = window.global::<Notices>();
    state.set_notice(app.notice().map(worded).unwrap_or_default());
    state.set_evictable(app.is_evictable());
    state.set_brief(app.notice().is_some_and(Notice::is_brief));
    state.set_storage(app.storage_failure().map(storage).unwrap_or_default());
}

fn plain(message: Message) -> ui::Notice {
    ui::Notice { message, ..ui::Notice::default() }
}

fn counted(message: Message, count: usize) -> ui::Notice {
    ui::Notice { count: int(count), ..plain(message) }
}

fn because(message: Message, reason: impl Display) -> ui::Notice {
    ui::Notice { reason: reason.to_shared_string(), ..plain(message) }
}

fn worded(notice: &Notice) -> ui::Notice {
    match notice {
        Notice::Mended(0) => plain(Message::Mended),
        Notice::Mended(faults) => counted(Message::MendedInPart, *faults),
        Notice::IllegalMove(_) => plain(Message::IllegalMove),
        Notice::WrongTurn(dragged) if dragged.piece.color == Color::Black => {
            plain(Message::WhiteToMove)
        }
        Notice::WrongTurn(_) => plain(Message::BlackToMove),
        Notice::InThePast => plain(Message::InThePast),
        Notice::Sealed => plain(Message::Sealed),
        Notice::StaysSilent => plain(Message::StaysSilent),
        Notice::Copied => plain(Message::Copied),
        Notice::Saved => plain(Message::Saved),
        Notice::Binned(games) => counted(Message::Binned, *games),
        Notice::Unbinned(games) => counted(Message::Unbinned, *games),
        Notice::LeftOutOfBackup(games) => counted(Message::LeftOutOfBackup, *games),
        Notice::EditRefused(error) => because(Message::EditRefused, error),
        Notice::RequestFailed(reason) => because(Message::RequestFailed, reason),
        Notice::ContinuedInCopy => plain(Message::ContinuedInCopy),
        Notice::Unreadable(id, reason) => unreadable(id, reason),
        Notice::ListUnreadable(error) => because(Message::ListUnreadable, error),
        Notice::SettingsUnreadable(reason) => because(Message::SettingsUnreadable, reason),
    }
}

fn unreadable(id: &GameId, reason: &Unreadable) -> ui::Notice {
    let notice = match reason {
        Unreadable::Log(LogError::Newer { version }) => because(Message::GameNewer, version),
        Unreadable::Log(damage) => because(Message::GameDamaged, damage),
        Unreadable::Store(error) => because(Message::GameUnreadable, error),
        Unreadable::Sealed => because(Message::GameUnreadable, reason),
        Unreadable::Gone => plain(Message::GameGone),
    };
    ui::Notice { subject: id.as_str().into(), ..notice }
}

fn storage(error: &StoreError) -> ui::Notice {
    let message = match error.cause {
        Cause::Full => Message::DiskFull,
        Cause::ReadOnly => Message::DiskReadOnly,
        Cause::Denied => Message::DiskDenied,
        Cause::Other => Message::DiskFailed,
    };
    because(message, error)
}
