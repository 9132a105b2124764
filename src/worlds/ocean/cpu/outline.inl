// A body's outline is its place and size in one word: 12 bits of y, 12 of x and 8 of radius. Pairs
// are sifted by their outlines first, which takes a third of the fetching. In lane types.

RULE Bits outline_of(OutlineScale scale, Bits x, Bits y, Real radius) {
  // Rounds the radius up.
  const Bits size = as_bits(Whole(256) - to_whole(256.0F - radius * 32.0F));
  return ((y << scale.y_shift) >> 20 << 20) | ((x << scale.x_shift) >> 20 << 8) | size;
}

/// True for every pair that touches, and for few others.
RULE Truth may_touch(OutlineScale scale, Bits a, Bits b) {
  const Way way = {to_real(as_whole((b >> 8 << 20) - (a >> 8 << 20))) * scale.x_unit,
                   to_real(as_whole((b >> 20 << 20) - (a >> 20 << 20))) * scale.y_unit};
  return touching(way,
                  to_real((as_whole(a) & 255) + (as_whole(b) & 255)) * (1.0F / 32) + scale.error);
}
