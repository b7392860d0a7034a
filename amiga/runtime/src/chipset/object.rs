//! The short way to draw a moving object, which nearly all of them can take.
//!
//! All that depends only on the view and on an object's size is worked out once, as a [`Plan`].
//! asm/draw_object.s does the rest for one object of that size, and asm/draw_objects.s for many.

use core::ffi::c_void;
use core::ptr::null_mut;

use super::damage::Damage;
use super::image::Format;
use super::ring::View;
use super::{Image, blitter};

/// One frame of an image at a place, for [`Surface::draw_all`](super::Surface::draw_all).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct Object {
    /// It is quickest if this is less than the image's number of frames.
    pub frame: u16,
    /// The left edge.
    pub x: i16,
    /// The top edge.
    pub y: i16,
}

/// Where the frames of an image are. asm/draw_objects.s knows these fields.
#[repr(C)]
struct Batch {
    planes: *const u16,
    mask_offset_bytes: usize,
    frame_bytes: u16,
    frames: u16,
}

/// The assembly knows these fields, but for the last.
#[repr(C)]
pub(super) struct Plan {
    lowest_top: u16,
    first_line: u16,
    last_line_above_seam: u16,
    ring_lines: u16,
    line_bytes: u16,
    indent: u16,
    furthest_left: u16,
    first_word: u16,
    damage: *mut c_void,
    modulo_and_size: [u16; 2],
    bitmap: *mut u16,
    /// Those of channels C, B, A and D.
    modulos: [i16; 4],
    size: u16,
    /// The [`Format::shape`] of the objects that this is for.
    pub shape: u32,
}

unsafe extern "C" {
    fn __amiga_draw_objects(
        objects: *const Object,
        count: usize,
        batch: *const Batch,
        plan: *const Plan,
    ) -> usize;
    fn __amiga_draw_object(
        planes: *const u16,
        mask: *const u16,
        place: u32,
        plan: *const Plan,
    ) -> u32;
}

impl Plan {
    /// A plan for no object at all.
    pub(super) const NONE: Self = Self {
        lowest_top: 0,
        first_line: 0,
        last_line_above_seam: 0,
        ring_lines: 0,
        line_bytes: 0,
        indent: 0,
        furthest_left: 0,
        first_word: 0,
        damage: null_mut(),
        modulo_and_size: [0; 2],
        bitmap: null_mut(),
        modulos: [0; 4],
        size: 0,
        shape: u32::MAX,
    };

    /// `None` if one blit cannot draw such an object in this view.
    #[inline(always)]
    pub(super) fn new(
        format: &Format,
        view: &View,
        bitmap: *mut u16,
        damage: *mut Damage,
    ) -> Option<Self> {
        let ring = view.ring;
        if format.shape == 0 || format.depth != ring.depth {
            return None;
        }
        // The blit is always a word wider than the object, which every ring has to spare.
        let words = format.row_words + 1;
        let furthest_left = 16 * view.words.checked_sub(format.row_words)? + 15;
        let (modulo, size) = (
            ring.modulo(words),
            blitter::size(format.height * format.depth, words),
        );
        Some(Self {
            lowest_top: view.lines.checked_sub(format.height)?,
            first_line: view.first_line,
            last_line_above_seam: ring.lines - format.height,
            ring_lines: ring.lines,
            line_bytes: 2 * ring.line_words,
            indent: view.indent,
            furthest_left,
            first_word: view.first_word,
            damage: damage.cast(),
            modulo_and_size: [modulo as u16, size],
            bitmap,
            modulos: [modulo, -2, -2, modulo],
            size,
            shape: format.shape,
        })
    }

    /// Draws objects up to the first that [`draw`](Self::draw) would refuse, or that has a frame past
    /// the image's last. Returns how many are left.
    ///
    /// # Safety
    /// The image has the plan's shape. The plan's bitmap and damage are still the surface's, and the
    /// damage has room for all the objects.
    pub(super) unsafe fn draw_all(&self, image: &Image, objects: &[Object]) -> usize {
        let planes = image.planes(0);
        let batch = Batch {
            planes,
            mask_offset_bytes: 2 * image.format.mask_offset,
            // One blit draws a frame, so it is small.
            frame_bytes: (image.planes(1).addr() - planes.addr()) as u16,
            frames: image.frames(),
        };
        if objects.is_empty() {
            return 0;
        }
        blitter::take();
        // SAFETY: the program has the blitter, and the image waits for the blit before it is freed.
        unsafe { __amiga_draw_objects(objects.as_ptr(), objects.len(), &batch, self) }
    }

    /// Returns false, and draws nothing, if the object is on an edge of the view or on the ring's seam.
    ///
    /// # Safety
    /// The planes and the mask have the plan's shape, and last until the blitter is idle. Its bitmap
    /// and its damage are still the surface's.
    #[inline(always)]
    pub(super) unsafe fn draw(&self, planes: *const u16, mask: *const u16, x: i16, y: i16) -> bool {
        blitter::borrow_if_need_be();
        // SAFETY: the program has the blitter, and the caller vouches for the rest.
        unsafe {
            __amiga_draw_object(
                planes,
                mask,
                u32::from(x as u16) << 16 | u32::from(y as u16),
                self,
            ) != 0
        }
    }
}

/// Fails to compile unless the fields are where the assembly looks for them.
macro_rules! assert_offsets {
    ($kind:ty: $($field:ident $offset:literal),*) => {
        $(const _: () = assert!(core::mem::offset_of!($kind, $field) == $offset);)*
    };
}
assert_offsets!(Batch: planes 0, mask_offset_bytes 4, frame_bytes 8, frames 10);
assert_offsets!(Plan: lowest_top 0, first_line 2, last_line_above_seam 4, ring_lines 6, line_bytes 8,
    indent 10, furthest_left 12, first_word 14, damage 16, modulo_and_size 20, bitmap 24, modulos 28,
    size 36);
