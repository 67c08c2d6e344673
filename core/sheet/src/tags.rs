use crate::EditError;

/// The longest tag value or comment: 1 MiB.
pub const MAX_TEXT_BYTES: usize = 1 << 20;

/// Tags that an export derives from the sheet's result and start position.
const DERIVED: [&str; 3] = ["Result", "SetUp", "FEN"];

/// A game's details under their PGN names, in the order in which they were first set.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tags(Vec<(String, String)>);

impl Tags {
    /// A tag's value, which is empty where it is not known.
    pub fn get(&self, name: &str) -> &str {
        self.iter().find(|&(known, _)| known == name).map_or("", |(_, value)| value)
    }

    /// Each name with its value.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// Sets a tag. An empty value removes it.
    pub(crate) fn set(&mut self, name: &str, value: &str) -> Result<(), EditError> {
        let is_symbol = name.starts_with(|first: char| first.is_ascii_alphanumeric())
            && name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_');
        if !is_symbol || DERIVED.contains(&name) {
            return Err(EditError::TagName);
        }
        if value.len() > MAX_TEXT_BYTES {
            return Err(EditError::TextTooLong);
        }
        match (self.0.iter().position(|(known, _)| known == name), value) {
            (None, "") => {}
            (None, _) => self.0.push((name.to_owned(), value.to_owned())),
            (Some(index), "") => drop(self.0.remove(index)),
            (Some(index), _) => value.clone_into(&mut self.0[index].1),
        }
        Ok(())
    }
}
