//! Hands Slint the fonts of other scripts.

use scoresheet_fonts::Script;
use scoresheet_ui::{MainWindow, Theme};
use slint::{
    ComponentHandle,
    fontique_011::{
        fontique::{Blob, FontInfoOverride, GenericFamily},
        shared_collection,
    },
};
use std::sync::Arc;

/// Slint turns to the system's family for a letter that ours lacks, so the font joins that.
pub(crate) fn add(window: &MainWindow, script: Script) {
    let Some(font) = script.font() else { return };
    // Fonts that are cut from one source would otherwise be one family, of which one is used.
    let named = FontInfoOverride { family_name: Some(script.name()), ..Default::default() };
    let mut collection = shared_collection();
    let families = collection.register_fonts(Blob::new(Arc::new(font)), Some(named));
    collection
        .append_generic_families(GenericFamily::SystemUi, families.iter().map(|family| family.0));
    let theme = window.global::<Theme>();
    theme.set_fonts_added(theme.get_fonts_added() + 1);
}
