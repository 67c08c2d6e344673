use super::list::{Frame, List, ListScreen};
use crate::shared::{BoardView, Touch};
use std::{
    any::{Any, TypeId},
    convert::Infallible,
};

/// A page or a panel with a `.slint` file of its own. One that is only rows is a [`ListScreen`].
pub(crate) trait Screen<Cx>: Any {
    type Message;
    type View;

    fn view(&self, cx: &Cx) -> Self::View;

    fn update(&mut self, message: Self::Message, cx: &mut Cx);

    /// It is asked once, when the screen opens.
    fn frame(&self, _: &Cx) -> Frame {
        Frame::Page
    }

    /// Its rows, if it has any.
    fn list(&self, _: &Cx) -> List<Cx, Self::Message> {
        List::default()
    }

    /// Its own board, if it has one.
    fn board(&self, _: &Cx) -> Option<BoardView> {
        None
    }

    fn touch(&mut self, _: Touch, _: &mut Cx) {}

    /// Takes the user's Back, and says whether the screen closes.
    fn back(&mut self, _: &mut Cx) -> bool {
        true
    }

    /// Another screen is about to open.
    fn before_route(&mut self, _: &mut Cx) {}

    /// Works out again what is too slow for `view`, when the screen opens and after any change of
    /// the game, the library or the settings. It returns false if what it shows is gone.
    fn refresh(&mut self, _: &Cx) -> bool {
        true
    }

    /// While this is true, `work` is called between frames.
    fn has_work(&self) -> bool {
        false
    }

    fn work(&mut self, _: &mut Cx) {}

    /// The stack holds one screen of each kind.
    fn kind(&self) -> TypeId {
        TypeId::of::<Self>()
    }
}

impl<Cx: 'static> Screen<Cx> for Box<dyn ListScreen<Cx>> {
    type Message = Infallible;
    type View = ();

    fn view(&self, _: &Cx) {}

    fn update(&mut self, _: Infallible, _: &mut Cx) {}

    fn frame(&self, cx: &Cx) -> Frame {
        self.list(cx).frame
    }

    fn list(&self, cx: &Cx) -> List<Cx> {
        self.as_ref().list(cx).unwrap_or_default()
    }

    fn refresh(&mut self, cx: &Cx) -> bool {
        (**self).refresh(cx);
        (**self).list(cx).is_some()
    }

    fn kind(&self) -> TypeId {
        (self.as_ref() as &dyn Any).type_id()
    }
}
