#include "core/scenario/creature_card.hpp"

#include <array>

#include "core/scenario/png_reader.hpp"
#include "core/text/encoding.hpp"
#include "core/text/strings.hpp"

namespace biotope {
namespace {

/// The first three keywords are the PNG standard's own, which picture viewers show.
constexpr std::array<std::pair<const char*, std::string CreatureCard::*>, 6> card_chunks = {
    {{"Title", &CreatureCard::name},
     {"Description", &CreatureCard::notes},
     {"Source", &CreatureCard::origin},
     {"Biotope world", &CreatureCard::world},
     {"Biotope genome", &CreatureCard::genome},
     {"Biotope design", &CreatureCard::design}}};

/// libpng reports a fault by `longjmp`, so this holds nothing with a destructor.
bool write_png(png_structp png, png_infop info, std::span<png_text> chunks,
               std::span<const std::uint8_t> rgb, std::size_t width) {
  if (info == nullptr || setjmp(png_jmpbuf(png)) != 0) return false;
  png_set_IHDR(png, info, width, rgb.size() / (3 * width), 8, PNG_COLOR_TYPE_RGB,
               PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  png_set_text(png, info, chunks.data(), static_cast<int>(chunks.size()));
  png_write_info(png, info);
  for (std::size_t first = 0; first < rgb.size(); first += 3 * width)
    png_write_row(png, &rgb[first]);
  png_write_end(png, nullptr);
  return true;
}

}  // namespace

std::string CreatureCard::genome_text() const { return decode_text(genome, name); }

std::optional<CreatureCard> card_in(const Attachment& file) {
  PngReader reader(file, "this picture");
  reader.read_header(true);
  std::map<std::string, std::string> texts = reader.read_texts();
  CreatureCard card;
  for (const auto& [key, field] : card_chunks) card.*field = as_utf8(texts[key]);
  return card.genome.empty() ? std::nullopt : std::optional(card);
}

CreatureCard read_card(const Attachment& file) {
  if (const std::optional<CreatureCard> card = card_in(file)) return *card;
  throw InputError({file.origin},
                   "is a picture that holds no genome. If it was a creature's card, then an editor "
                   "or a chat program has stripped its text: ask for the original file.");
}

std::string encode_card(const CreatureCard& card, std::span<const std::uint8_t> rgb, int width) {
  std::vector<png_text> chunks;
  for (const auto& [key, field] : card_chunks) {
    if ((card.*field).empty()) continue;
    png_text& chunk = chunks.emplace_back();
    chunk.compression = PNG_ITXT_COMPRESSION_NONE;
    chunk.key = const_cast<char*>(key);
    chunk.text = const_cast<char*>((card.*field).c_str());
  }
  std::string bytes;
  png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
  png_infop info = png_create_info_struct(png);
  const auto append = [](png_structp to, png_bytep from, std::size_t count) {
    static_cast<std::string*>(png_get_io_ptr(to))->append(reinterpret_cast<char*>(from), count);
  };
  png_set_write_fn(png, &bytes, append, [](png_structp) {});
  const bool is_written = write_png(png, info, chunks, rgb, width);
  png_destroy_write_struct(&png, &info);
  if (!is_written) throw std::runtime_error("cannot encode the card");
  return bytes;
}

std::string genome_in(const Attachment& file, std::string_view world) {
  if (!is_a_png(file.bytes)) return decode_text(file.bytes, file.origin);
  const CreatureCard card = read_card(file);
  if (card.world == world) return card.genome_text();
  throw InputError({file.origin}, fmt::format("is the card of a creature of the {}, not of the {}.",
                                              excerpt(card.world), world));
}

}  // namespace biotope
