//! What the two colours of an egg are called, which depends on how eggs are drawn.

/// It is known before a sentence is made, so that no finished text has to be reworded.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shades {
    #[default]
    RedAndWhite,
    SolidAndHollow,
}

impl Shades {
    pub fn red(self) -> &'static str {
        match self {
            Self::RedAndWhite => "red",
            Self::SolidAndHollow => "solid",
        }
    }

    pub fn white(self) -> &'static str {
        match self {
            Self::RedAndWhite => "white",
            Self::SolidAndHollow => "hollow",
        }
    }

    /// The sentence of one of the program's own templates, in which `{red}` and `{white}` are blanks.
    pub fn fill(self, template: &str) -> String {
        template.replace("{red}", self.red()).replace("{white}", self.white())
    }
}
