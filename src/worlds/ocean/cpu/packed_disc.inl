// A packed disc is a body's place and size in one word: 12 bits of y, 12 of x and 8 of radius.
// Pairs are sifted by these first, which takes a third of the fetching. In lane types.

RULE UintLanes pack_disc(PackedDiscScale scale, UintLanes x, UintLanes y, FloatLanes radius) {
  // Rounds the radius up.
  const UintLanes size = as_unsigned(IntLanes(256) - to_int(256.0F - radius * 32.0F));
  return ((y << scale.y_shift) >> 20 << 20) | ((x << scale.x_shift) >> 20 << 8) | size;
}

/// True for every pair that touches, and for few others.
RULE BoolLanes may_touch(PackedDiscScale scale, UintLanes a, UintLanes b) {
  const VectorLanes delta = {to_float(as_signed((b >> 8 << 20) - (a >> 8 << 20))) * scale.x_unit,
                             to_float(as_signed((b >> 20 << 20) - (a >> 20 << 20))) * scale.y_unit};
  return touching(
      delta, to_float((as_signed(a) & 255) + (as_signed(b) & 255)) * (1.0F / 32) + scale.error);
}
