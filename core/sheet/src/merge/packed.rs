//! A season's sheets are all in memory while they are merged, and their entries are most of that.

use super::{Paper, recorded::RecordedMove};
use crate::{Annotation, Entry, Mark, Mode, Replay, Sheet, Transcript};
use miniz_oxide::{deflate::compress_to_vec, inflate::decompress_to_vec};
use std::borrow::Cow;

/// By index, the annotations of the entries that have some.
type Annotations<T> = Vec<(usize, T)>;

impl Paper {
    /// This paper in much less memory. From then on [`Paper::sheet`] may lack its entries, here
    /// and in whatever it is merged into, and [`Paper::whole_sheet`] has them.
    #[must_use]
    pub fn packed(mut self) -> Self {
        let is_plain = self.sheet.signatures().is_empty() && self.sheet.mode() == Mode::Checked;
        if is_plain
            && self.packed.is_none()
            && self.moves.iter().all(|recorded| matches!(recorded, RecordedMove::Legal(_)))
        {
            let entries = self.sheet.entries().iter().map(|entry| &entry.annotations).enumerate();
            let annotations: Annotations<_> = entries.filter(|(_, it)| !it.is_empty()).collect();
            let json = serde_json::to_vec(&annotations).expect("they are plain data");
            self.packed = Some(
                if annotations.is_empty() { Vec::new() } else { compress_to_vec(&json, 1) }
                    .as_slice()
                    .into(),
            );
            self.sheet.forget_entries();
        }
        self
    }

    /// Its sheet, [packed](Paper::packed) or not.
    pub fn whole_sheet(&self) -> Cow<'_, Sheet> {
        let Some(packed) = &self.packed else { return Cow::Borrowed(&self.sheet) };
        let mut replay = Replay::of(&self.sheet);
        let entry = |recorded: RecordedMove| match recorded {
            RecordedMove::Legal(legal) => {
                Some(Entry::from(Mark::Written(replay.play(legal)?.clone())))
            }
            _ => None,
        };
        let mut game = Transcript {
            entries: self.moves.iter().filter_map(entry).collect(),
            ..self.sheet.transcript()
        };
        let json = if packed.is_empty() {
            b"[]".into()
        } else {
            decompress_to_vec(packed).expect("we packed it")
        };
        let annotations: Annotations<Vec<Annotation>> =
            serde_json::from_slice(&json).expect("we wrote it");
        for (index, all) in annotations {
            game.entries[index].annotations = all;
        }
        Cow::Owned(game.try_into().expect("it was a sheet before"))
    }

    pub(super) fn unpacked(&self) -> Cow<'_, Self> {
        match self.whole_sheet() {
            Cow::Borrowed(_) => Cow::Borrowed(self),
            Cow::Owned(sheet) => Cow::Owned(Self { sheet, packed: None, ..self.clone() }),
        }
    }
}
