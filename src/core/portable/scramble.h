// Threefry-2x32 with 13 rounds (Salmon et al., 2011), in lane types so that vector kernels and
// GPUs compute it too. A test holds it to Random123. No include guard: see prelude.h.

RULE_STRUCT(Scrambled) {
  Bits low;
  Bits high;
};

RULE Scrambled scramble_round(Scrambled x, int turn) {
  x.low = x.low + x.high;
  x.high = ((x.high << turn) | (x.high >> (32 - turn))) ^ x.low;
  return x;
}

RULE Scrambled scramble_key(Scrambled x, u32 low, u32 high) {
  x.low = x.low + low;
  x.high = x.high + high;
  return x;
}

/// 64 random bits for a key (see `random_key`) and a 64-bit counter, usually an id.
RULE Scrambled scramble(u64 key, Bits counter_low, Bits counter_high) {
  const u32 k0 = (u32)key;
  const u32 k1 = (u32)(key >> 32);
  const u32 k2 = k0 ^ k1 ^ 0x1BD11BDAU;
  Scrambled x = {counter_low, counter_high};
  x = scramble_key(x, k0, k1);
  x = scramble_round(scramble_round(scramble_round(scramble_round(x, 13), 15), 26), 6);
  x = scramble_key(x, k1, k2 + 1U);
  x = scramble_round(scramble_round(scramble_round(scramble_round(x, 17), 29), 16), 24);
  x = scramble_key(x, k2, k0 + 2U);
  x = scramble_round(scramble_round(scramble_round(scramble_round(x, 13), 15), 26), 6);
  x = scramble_key(x, k0, k1 + 3U);
  return scramble_round(x, 17);
}

/// Uniform between -1 and 1, with a mean of exactly 0.
RULE Real centred(Bits random) { return to_real(as_whole(random) >> 8) * 0x1p-23F + 0x1p-24F; }
