use crate::shared::{Link, Wording};
use scoresheet_export::Code;
use scoresheet_state::features::share::code::{Message, View};
use scoresheet_ui::CodeState;
use slint::{Image, Rgb8Pixel, SharedPixelBuffer};

pub(crate) fn wire(state: &CodeState<'_>, link: &Link) {
    state.on_copy_link(link.on(Message::CopyLink));
}

pub(crate) fn show(state: &CodeState<'_>, view: &View, _: Wording) {
    state.set_has_address(view.address.is_some());
    state.set_is_round(view.round.is_some());
    state.set_fits(view.code.is_some());
    state.set_picture(view.code.as_deref().map(picture).unwrap_or_default());
}

/// One pixel a module.
fn picture(code: &Code) -> Image {
    let size = code.modules.len() + 2 * Code::QUIET_ZONE;
    let mut pixels = SharedPixelBuffer::<Rgb8Pixel>::new(size as u32, size as u32);
    for (place, pixel) in pixels.make_mut_slice().iter_mut().enumerate() {
        let [y, x] = [place / size, place % size]
            .map(|coordinate| coordinate.wrapping_sub(Code::QUIET_ZONE));
        let is_dark = code.modules.get(y).and_then(|row| row.get(x)) == Some(&true);
        *pixel = [if is_dark { 0 } else { 255 }; 3].into();
    }
    Image::from_rgb8(pixels)
}
