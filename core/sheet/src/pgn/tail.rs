//! The *tail*: the record from a game's first fault on. Other programs must skip it, so it stands
//! in one comment, whose own braces are written `‹` and `›`.

const START: &str = "As recorded:";

pub(super) fn is_tail(comment: &str) -> bool {
    let (comment, mut words) = (comment.trim_start(), comment.split_whitespace());
    comment.starts_with("As") && START.split(' ').all(|word| words.next() == Some(word))
}

pub(super) fn unescape(comment: &str) -> String {
    let mut letters = comment.split_once(':').map_or("", |(_, moves)| moves).chars();
    let mut movetext = String::new();
    while let Some(letter) = letters.next() {
        movetext.extend(match letter {
            '‹' => Some('{'),
            '›' => Some('}'),
            '\\' => letters.next(),
            _ => Some(letter),
        });
    }
    movetext
}

pub(super) fn write(movetext: &str) -> String {
    let mut comment = format!("{{{START} ");
    for letter in movetext.chars() {
        match letter {
            '{' => comment.push('‹'),
            '}' => comment.push('›'),
            '‹' | '›' | '\\' => comment.extend(['\\', letter]),
            _ => comment.push(letter),
        }
    }
    comment + "}"
}
