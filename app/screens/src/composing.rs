//! A keyboard that composes keeps a word to itself until it is finished.

use i_slint_core::{items::TextInput, window::WindowInner};
use slint::Window;

/// Puts that word into its field. Slint drops it when the field is taken off the screen.
pub(crate) fn finish_word(window: &Window) {
    let focused = WindowInner::from_pub(window).focus_item.borrow().upgrade();
    let Some(input) = focused.and_then(|item| item.downcast::<TextInput>()) else { return };
    let input = input.as_pin_ref();
    let mut text = input.text().to_string();
    let word = input.preedit_text();
    if word.is_empty() {
        return;
    }
    let at = input.cursor_position(&text);
    text.insert_str(at, &word);
    let after = i32::try_from(at + word.len()).unwrap_or(i32::MAX);
    input.preedit_text.set(Default::default());
    input.text.set(text.into());
    input.cursor_position_byte_offset.set(after);
    input.anchor_position_byte_offset.set(after);
    input.edited.call(&());
}
