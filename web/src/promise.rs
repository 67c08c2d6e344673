use js_sys::{Promise, Reflect};
use scoresheet_library::Reply;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};

/// What a promise was rejected with: a `DOMException` or an `Error`.
pub(crate) struct Rejection {
    pub(crate) name: String,
    pub(crate) message: String,
}

/// Answers a request once its promise has settled.
pub(crate) fn answer<T: 'static, E: From<Rejection> + 'static>(
    promise: Promise,
    reply: Reply<Result<T, E>>,
    convert: impl FnOnce(JsValue) -> Result<T, E> + 'static,
) {
    spawn_local(async move {
        let settled = JsFuture::from(promise).await.map_err(|error| {
            E::from(Rejection { name: text(&error, "name"), message: text(&error, "message") })
        });
        reply.send(settled.and_then(convert));
    });
}

pub(crate) fn field(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

pub(crate) fn text(object: &JsValue, name: &str) -> String {
    field(object, name).as_string().unwrap_or_default()
}
