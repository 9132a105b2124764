// Threefry-2x32 with 13 rounds (Salmon et al., 2011), which a test holds to Random123. It is
// included once for each set of lane types (see prelude.h), so that every back end computes it.

RULE_STRUCT(RandomWords) {
  UintLanes low;
  UintLanes high;
};

RULE RandomWords threefry_round(RandomWords x, int turn) {
  x.low = x.low + x.high;
  x.high = ((x.high << turn) | (x.high >> (32 - turn))) ^ x.low;
  return x;
}

RULE RandomWords threefry_add_key(RandomWords x, u32 low, u32 high) {
  x.low = x.low + low;
  x.high = x.high + high;
  return x;
}

/// 64 random bits for a key (see `random_key`) and a 64-bit counter, usually an id.
RULE RandomWords threefry(u64 key, UintLanes counter_low, UintLanes counter_high) {
  const u32 k0 = (u32)key;
  const u32 k1 = (u32)(key >> 32);
  const u32 k2 = k0 ^ k1 ^ 0x1BD11BDAU;
  RandomWords x = {counter_low, counter_high};
  x = threefry_add_key(x, k0, k1);
  x = threefry_round(threefry_round(threefry_round(threefry_round(x, 13), 15), 26), 6);
  x = threefry_add_key(x, k1, k2 + 1U);
  x = threefry_round(threefry_round(threefry_round(threefry_round(x, 17), 29), 16), 24);
  x = threefry_add_key(x, k2, k0 + 2U);
  x = threefry_round(threefry_round(threefry_round(threefry_round(x, 13), 15), 26), 6);
  x = threefry_add_key(x, k0, k1 + 3U);
  return threefry_round(x, 17);
}

/// Uniform between -1 and 1, with a mean of exactly 0.
RULE FloatLanes centred(UintLanes random) {
  return to_float(as_signed(random) >> 8) * 0x1p-23F + 0x1p-24F;
}
