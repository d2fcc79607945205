//! One language's messages, which are parsed when they are first needed.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::packed::unpack;

/// Each language's tag and packed messages, from `build.rs`.
const SOURCES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/catalogues.rs"));
const UNTRANSLATED: &str = include_str!("untranslated.ftl");

pub(super) type Catalogue = FluentBundle<FluentResource>;

/// A message that doesn't parse is left out, and the tests report it.
pub(super) fn parse(tag: &str) -> Catalogue {
    let mut catalogue = Catalogue::new_concurrent(vec![tag.parse().unwrap_or_default()]);
    // Terminals draw the isolation marks as boxes.
    catalogue.set_use_isolating(false);
    let own = SOURCES
        .iter()
        .filter(|(folder, _)| *folder == tag)
        .map(|(_, packed)| String::from_utf8(unpack(packed)).expect("the build packed text"));
    for source in own.chain((tag == "en").then(|| UNTRANSLATED.to_owned())) {
        let resource = FluentResource::try_new(source);
        catalogue.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
    }
    catalogue
}

pub(super) fn format(
    catalogue: &Catalogue,
    id: &str,
    arguments: &[(&str, Argument)],
) -> Option<String> {
    let pattern = catalogue.get_message(id)?.value()?;
    let arguments: FluentArgs =
        arguments.iter().map(|(name, value)| (*name, value.0.clone())).collect();
    Some(catalogue.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned())
}

/// A value for a message's placeholder: text, or a number that can choose a plural.
#[derive(Clone, Debug)]
pub struct Argument(FluentValue<'static>);

macro_rules! arguments_from {
    ($($source:ty),*) => {$(
        impl From<$source> for Argument {
            fn from(value: $source) -> Self {
                Self(value.into())
            }
        }
    )*};
}
arguments_from!(String, u16, u32, u64, usize);

impl From<&str> for Argument {
    fn from(value: &str) -> Self {
        value.to_owned().into()
    }
}
