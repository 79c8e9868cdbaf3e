//! A test of one measure, such as `rooms>=22`.

use std::{cmp::Ordering, str::FromStr};

use super::Measure;
use crate::words::excerpt;

/// Longer signs come first, so that `>=` is not read as `>`.
const COMPARISONS: [(&str, &[Ordering]); 7] = [
    ("<=", &[Ordering::Less, Ordering::Equal]),
    (">=", &[Ordering::Greater, Ordering::Equal]),
    ("!=", &[Ordering::Less, Ordering::Greater]),
    ("==", &[Ordering::Equal]),
    ("=", &[Ordering::Equal]),
    ("<", &[Ordering::Less]),
    (">", &[Ordering::Greater]),
];

/// A [`Measure`], one of `<`, `<=`, `=`, `!=`, `>=` and `>`, and a number.
///
/// Case and spaces around the sign do not matter, and `-` may stand for `_`.
/// A share is written `0.4` or `40%`.
///
/// ```
/// let condition: byow::Condition = "floor_share >= 40%".parse()?;
/// assert_eq!(condition.measure(), byow::Measure::FloorShare);
/// assert!(condition.holds(0.4) && !condition.holds(0.39));
/// # Ok::<(), byow::generate::ConditionError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Condition {
    measure: Measure,
    accepted: &'static [Ordering],
    bound: f64,
}

/// The text is not a [`Condition`]. The message says which part is wrong.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ConditionError(String);

impl Condition {
    /// The measure that it tests.
    pub fn measure(&self) -> Measure {
        self.measure
    }

    /// Whether this value of its measure passes.
    pub fn holds(&self, value: f64) -> bool {
        value.partial_cmp(&self.bound).is_some_and(|ordering| self.accepted.contains(&ordering))
    }
}

impl FromStr for Condition {
    type Err = ConditionError;

    fn from_str(text: &str) -> Result<Condition, ConditionError> {
        let (name, rest) = text.split_at(text.find(['<', '>', '=', '!']).unwrap_or(text.len()));
        let measure = parse_measure(name.trim())?;
        let (number, accepted) = (COMPARISONS.iter())
            .find_map(|&(sign, accepted)| Some((rest.strip_prefix(sign)?, accepted)))
            .ok_or_else(|| {
                ConditionError(format!(
                    "expected one of < <= = != >= > after {0}, as in '{0}>=1'; \
                     a shell needs the quotes",
                    measure.name()
                ))
            })?;
        Ok(Condition { measure, accepted, bound: parse_bound(measure, number.trim())? })
    }
}

fn parse_measure(name: &str) -> Result<Measure, ConditionError> {
    let wanted = name.to_ascii_lowercase().replace(['-', ' '], "_");
    Measure::ALL.iter().copied().find(|measure| measure.name() == wanted).ok_or_else(|| {
        let known = Vec::from_iter(Measure::ALL.iter().map(|measure| measure.name())).join(", ");
        ConditionError(format!("unknown measure `{}`; the measures are {known}", excerpt(name)))
    })
}

fn parse_bound(measure: Measure, text: &str) -> Result<f64, ConditionError> {
    let (bound, expected) = if measure.is_share() {
        // Scaled as text, so that 40.1% is exactly the number that 0.401 is.
        let share = text.strip_suffix('%').map_or(text.into(), |n| format!("{}e-2", n.trim_end()));
        let share = share.parse().ok().filter(|share| (0.0..=1.0).contains(share));
        (share, "a share from 0 to 1, such as 0.4 or 40%")
    } else {
        (text.parse::<u32>().ok().map(f64::from), "a whole number")
    };
    let (name, text) = (measure.name(), excerpt(text));
    bound.ok_or_else(|| ConditionError(format!("{name} is compared with {expected}, not `{text}`")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_sign_accepts_its_side() {
        let accepted =
            |text: &str| [1.0, 2.0, 3.0].map(|n| text.parse::<Condition>().unwrap().holds(n));
        assert_eq!(accepted("rooms<2"), [true, false, false]);
        assert_eq!(accepted("rooms<=2"), [true, true, false]);
        assert_eq!(accepted("rooms=2"), [false, true, false]);
        assert_eq!(accepted("rooms==2"), [false, true, false]);
        assert_eq!(accepted("rooms!=2"), [true, false, true]);
        assert_eq!(accepted(" Dead-Ends >= 2 "), [false, true, true]);
        assert_eq!(accepted("par>2"), [false, false, true]);
    }

    #[test]
    fn a_percentage_equals_the_share_that_is_printed() {
        for parts in 0..=10_000 {
            let text = format!("floor_share={}.{:02}%", parts / 100, parts % 100);
            assert!(text.parse::<Condition>().unwrap().holds(f64::from(parts) / 1e4), "{text}");
        }
    }

    #[test]
    fn an_error_names_the_part_at_fault() {
        for (text, cause) in [
            ("doors>1", "the measures are rooms, floor_share"),
            ("", "unknown measure"),
            ("rooms", "a shell needs the quotes"),
            ("rooms=>2", "not `>2`"),
            ("rooms>", "a whole number"),
            ("floor_share>40", "0.4 or 40%"),
            ("tail_share<=40", "0.4 or 40%"),
            ("dig_saving<=20", "0.4 or 40%"),
            ("bursts>=2%", "a whole number"),
            ("floor_share>nan", "from 0 to 1"),
        ] {
            let message = text.parse::<Condition>().unwrap_err().to_string();
            assert!(message.contains(cause), "{text}: {message}");
        }
    }
}
