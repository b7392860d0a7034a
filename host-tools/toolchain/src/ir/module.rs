//! A whole program.

use std::collections::BTreeMap;

use super::Function;

/// A static or a constant, or an alias.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Global {
    pub name: String,
    /// Its linkage, type and first value.
    pub definition: String,
    pub section: Option<String>,
    pub alignment: Option<u32>,
    /// The other items after a comma, such as metadata.
    pub extras: Vec<String>,
}

impl Global {
    pub fn is_alias(&self) -> bool {
        let mut words = self.definition.split(' ');
        words.find(|word| ["alias", "global", "constant"].contains(word)) == Some("alias")
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Module {
    /// The target, named types and module-level assembly, line by line.
    pub heading: Vec<String>,
    pub globals: Vec<Global>,
    pub functions: Vec<Function>,
    /// The line that declares each outside function, by the function's name.
    pub declarations: BTreeMap<String, String>,
    /// Groups of attributes and metadata, line by line.
    pub footing: Vec<String>,
}

impl Module {
    pub fn has_function(&self, name: &str) -> bool {
        self.declarations.contains_key(name) || self.functions.iter().any(|each| each.name == name)
    }
}
