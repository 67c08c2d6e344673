pub(crate) use scoresheet_sheet::name::fold;

/// The words that a search asks for. A text must hold them all, in any order.
pub(crate) struct Query(Vec<String>);

impl Query {
    pub(crate) fn new(typed: &str) -> Self {
        Self(
            fold(typed)
                .split([' ', ','])
                .filter(|word| !word.is_empty())
                .map(str::to_owned)
                .collect(),
        )
    }

    pub(crate) fn finds(&self, folded: &str) -> bool {
        self.0.iter().all(|word| folded.contains(word))
    }
}
