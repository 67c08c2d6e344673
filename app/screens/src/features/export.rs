use crate::shared::{Link, Wording, index, updated, via};
use scoresheet_export::{Audience, Format};
use scoresheet_state::{
    features::export::{Message, View},
    shared::Prepared,
};
use scoresheet_ui::{ExportState, FormatRow};
use scoresheet_words::say;

pub(super) fn wire(state: &ExportState<'_>, link: &Link) {
    state.on_choose(
        link.with_some(|row| Format::FOR_ONE_GAME.get(index(row)).copied().map(Message::Choose)),
    );
    state.on_toggle_remarks(link.on(Message::ToggleRemarks));
    state.on_send(link.with(|chosen| Message::Send(via(chosen))));
}

pub(super) fn show(state: &ExportState<'_>, view: &View, wording: Wording) {
    let words = wording.words;
    let warning = match (view.prepared.as_deref(), &view.fault) {
        (None, Some((fault, true))) => say!(
            words,
            "{}. Other programs will show the moves from there on as a comment.",
            wording.finding(fault)
        ),
        (None, Some((fault, false))) => format!("{}.", wording.finding(fault)),
        (Some(Prepared { broken_off: games @ 1.., .. }), _) => say!(
            words,
            "{n} game has a fault or a gap. Other programs will show its moves from there on as a comment."
                | "{n} games have a fault or a gap. Other programs will show their moves from there on as a comment."
                    % *games
        ),
        _ => String::new(),
    };
    let [disputes, loose] = view.prepared.as_ref().map_or([0; 2], |it| it.unsettled);
    let warnings = [
        (disputes > 0).then(|| {
            say!(
                words,
                "{n} board is still in dispute." | "{n} boards are still in dispute." % disputes
            )
        }),
        (loose > 0).then(|| {
            say!(
                words,
                "{n} sheet is on no board, and is left out."
                    | "{n} sheets are on no board, and are left out." % loose
            )
        }),
        Some(warning).filter(|it| !it.is_empty()),
        (!view.void_signers.is_empty()).then(|| words.void_signatures(&view.void_signers) + "."),
    ];
    let warning = warnings.into_iter().flatten().collect::<Vec<_>>().join(" ");
    let (title, text) = match view.prepared.as_deref() {
        None if view.has_result => (say!(words, "Share"), String::new()),
        None => (say!(words, "Share"), say!(words, "This game has no result yet.")),
        Some(Prepared { is_linked: true, .. }) => (
            say!(words, "Keep this game"),
            say!(
                words,
                "It is stored in this browser. The app on your home screen may not see it: copy it, and import it there."
            ),
        ),
        Some(Prepared { format: Format::Pgn, games, .. }) => {
            (say!(words, "Share {n} game" | "Share {n} games" % *games), String::new())
        }
        Some(prepared) => prepared.format.describe(words),
    };
    let formats = Format::FOR_ONE_GAME
        .iter()
        .filter(|_| view.prepared.is_none())
        .map(|format| format.describe(words));
    state.set_title(title.into());
    state.set_warns(!warning.is_empty());
    state.set_text(format!("{warning} {text}").trim().into());
    state.set_formats(updated(
        state.get_formats(),
        formats.map(|(name, hint)| FormatRow { name: name.into(), hint: hint.into() }),
    ));
    state.set_is_for_club(
        view.prepared.as_ref().is_some_and(|prepared| prepared.format.audience() == Audience::Club),
    );
    state.set_has_remarks(view.carries_remarks.is_some());
    state.set_carries_remarks(view.carries_remarks == Some(true));
    state.set_can_copy(
        view.prepared.as_ref().is_none_or(|prepared| prepared.format.can_be_copied()),
    );
}
