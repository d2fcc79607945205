//! A set of cells in 64 or 128 bits.

use std::fmt::Debug;
use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Sub};

pub(in crate::ai::specialist) trait Bits:
    Copy
    + Debug
    + Default
    + Ord
    + Send
    + Sync
    + 'static
    + From<bool>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
{
    const NONE: Self;

    /// Shifts, which lose all bits if they go far enough.
    fn up(self, places: u32) -> Self;
    fn down(self, places: u32) -> Self;
    fn count(self) -> i32;
    fn lowest(self) -> Self;
    fn but_lowest(self) -> Self;
    fn place(self) -> u32;
    fn low_byte(self) -> u8;
    /// One to one for 64 bits.
    fn hash(self) -> u64;

    #[inline(always)]
    fn any(self) -> bool {
        self != Self::NONE
    }

    #[inline(always)]
    fn only_if(self, is_kept: bool) -> Self {
        if is_kept { self } else { Self::NONE }
    }
}

macro_rules! bits {
    ($type:ty) => {
        impl Bits for $type {
            const NONE: Self = 0;

            #[inline(always)]
            fn up(self, places: u32) -> Self {
                self.unbounded_shl(places)
            }

            #[inline(always)]
            fn down(self, places: u32) -> Self {
                self.unbounded_shr(places)
            }

            #[inline(always)]
            fn count(self) -> i32 {
                self.count_ones() as i32
            }

            #[inline(always)]
            fn lowest(self) -> Self {
                self & self.wrapping_neg()
            }

            #[inline(always)]
            fn but_lowest(self) -> Self {
                self & self.wrapping_sub(1)
            }

            #[inline(always)]
            fn place(self) -> u32 {
                self.trailing_zeros()
            }

            #[inline(always)]
            fn low_byte(self) -> u8 {
                self as u8
            }

            #[inline(always)]
            fn hash(self) -> u64 {
                let high = self.down(64) as u64;
                let high = if Self::BITS > 64 { crate::ai::random::scramble(high) } else { 0 };
                let folded = self as u64 ^ high;
                (folded ^ folded >> 29).wrapping_mul(0x9E37_79B9_7F4A_7C15)
            }
        }
    };
}
bits!(u64);
bits!(u128);
