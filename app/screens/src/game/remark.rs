use crate::shared::{Link, Wording, index, updated};
use scoresheet_sheet::Glyph;
use scoresheet_state::features::game::remark::{LONGEST, Message, View};
use scoresheet_ui::{GlyphChoice, RemarkState};
use scoresheet_words::{Words, say};
use slint::{SharedString, ToSharedString};

/// From the best to the worst.
const GLYPHS: [Glyph; 6] = [
    Glyph::Brilliant,
    Glyph::Good,
    Glyph::Interesting,
    Glyph::Dubious,
    Glyph::Mistake,
    Glyph::Blunder,
];

pub(crate) fn wire(state: &RemarkState<'_>, link: &Link) {
    state.on_edited(link.with(|text: SharedString| Message::Type(text.into())));
    state.on_toggle(link.with_some(|row| GLYPHS.get(index(row)).copied().map(Message::Toggle)));
    state.on_undo(link.on(Message::Undo));
    state.on_remove(link.on(Message::Remove));
}

pub(crate) fn show(state: &RemarkState<'_>, view: &View, wording: Wording) {
    let words = wording.words;
    let offered: &[Glyph] = if view.name.is_some() { &GLYPHS } else { &[] };
    let glyphs = offered.iter().map(|&glyph| GlyphChoice {
        sign: glyph.to_shared_string(),
        meaning: meaning(glyph, words).into(),
        is_chosen: view.glyph == Some(glyph),
    });
    let title = match &view.name {
        Some(name) => {
            wording.name(name) + &view.glyph.map(|glyph| glyph.to_string()).unwrap_or_default()
        }
        None => say!(words, "The game"),
    };
    let problem = match (view.is_too_long, view.refusals) {
        (true, _) => say!(
            words,
            "This comment has over {} characters. It is kept whole, and cannot be changed here.",
            LONGEST
        ),
        (false, 1..) => {
            say!(words, "That was not taken: a remark holds at most {} characters.", LONGEST)
        }
        (false, 0) => String::new(),
    };
    state.set_title(title.into());
    state.set_can_undo(view.can_undo);
    state.set_glyphs(updated(state.get_glyphs(), glyphs));
    state.set_text(view.text.as_str().into());
    state.set_problem(problem.into());
    state.set_is_read_only(view.is_too_long);
}

fn meaning(glyph: Glyph, words: Words) -> String {
    match glyph {
        Glyph::Brilliant => say!(words, "Very good move"),
        Glyph::Good => say!(words, "Good move"),
        Glyph::Interesting => say!(words, "Interesting move"),
        Glyph::Dubious => say!(words, "Dubious move"),
        Glyph::Mistake => say!(words, "Poor move"),
        _ => say!(words, "Blunder"),
    }
}
