//! The app's pieces as PDF forms, in flat greys. It reads only as much SVG as they use.

use super::fonts::deflate;
use crate::art;
use pdf_writer::{
    Chunk, Content, Filter, Rect, Ref,
    types::{LineCapStyle, LineJoinStyle},
};
use roxmltree::{Document, Node};
use scoresheet_rules::Color;
use svgtypes::{SimplePathSegment, SimplifyingPathParser};

const FIRST_ID: i32 = 13;

pub(super) fn names() -> impl Iterator<Item = (String, Ref)> {
    art::pieces().map(|(piece, _)| art::name(piece)).zip((FIRST_ID..).map(Ref::new))
}

/// Each is one unit square, with y going down.
pub(super) fn forms() -> Chunk {
    let mut chunk = Chunk::new();
    for ((piece, svg), (_, id)) in art::pieces().zip(names()) {
        let mut content = Content::new();
        content.set_line_join(LineJoinStyle::RoundJoin).set_line_cap(LineCapStyle::RoundCap);
        let svg = Document::parse(svg).expect("the bundled art is sound");
        for path in svg.descendants().filter(|node| node.has_tag_name("path")) {
            draw(&mut content, path, if piece.color == Color::White { 1.0 } else { 0.15 });
        }
        let deflated = deflate(&content.finish());
        let mut form = chunk.form_xobject(id, &deflated);
        form.bbox(Rect::new(0.0, 0.0, 100.0, 100.0)).matrix([0.01, 0.0, 0.0, 0.01, 0.0, 0.0]);
        form.filter(Filter::FlateDecode);
    }
    chunk
}

fn draw(content: &mut Content, path: Node<'_, '_>, body: f32) {
    let inherited = |name: &str| path.ancestors().find_map(|node| node.attribute(name));
    let grey = |name: &str| {
        let paint = inherited(name).filter(|&paint| paint != "none")?;
        Some(paint.parse::<svgtypes::Color>().map_or(body, |it| f32::from(it.green > 127)))
    };
    let (fill, stroke) = (grey("fill"), grey("stroke"));
    content.set_fill_gray(fill.unwrap_or_default()).set_stroke_gray(stroke.unwrap_or_default());
    content.set_line_width(inherited("stroke-width").and_then(|it| it.parse().ok()).unwrap_or(1.0));
    for segment in SimplifyingPathParser::from(path.attribute("d").unwrap_or_default()).flatten() {
        match segment {
            SimplePathSegment::MoveTo { x, y } => content.move_to(x as f32, y as f32),
            SimplePathSegment::LineTo { x, y } => content.line_to(x as f32, y as f32),
            SimplePathSegment::CurveTo { x1, y1, x2, y2, x, y } => {
                content.cubic_to(x1 as f32, y1 as f32, x2 as f32, y2 as f32, x as f32, y as f32)
            }
            SimplePathSegment::Quadratic { x1, y1, x, y } => {
                content.cubic_to_initial(x1 as f32, y1 as f32, x as f32, y as f32)
            }
            SimplePathSegment::ClosePath => content.close_path(),
        };
    }
    match (fill, stroke) {
        (Some(_), Some(_)) => content.fill_nonzero_and_stroke(),
        (Some(_), None) => content.fill_nonzero(),
        (None, _) => content.stroke(),
    };
}
