#include "engine/toml_edit/text_patch.hpp"

#include <algorithm>

#include "engine/data/toml_tokens.hpp"

namespace engine {

std::string with_line_ends_like(std::string_view model, std::string_view text) {
  const std::size_t end = model.find('\n');
  const bool crlf = end != std::string_view::npos && model.substr(0, end).ends_with('\r');
  std::string written;
  for (const char c : text) {
    if (c == '\n' && crlf && !written.ends_with('\r')) written += '\r';
    written += c;
  }
  return written;
}

TextPatch::TextPatch(std::string text) : text_(std::move(text)), line_starts_{0} {
  for (std::size_t i = 0; i < text_.size(); ++i) {
    if (text_[i] == '\n') line_starts_.push_back(i + 1);
  }
}

void TextPatch::replace(std::size_t begin, std::size_t end, std::string_view with) {
  // Looking for the first line end takes long where the whole file is one line.
  const bool has_lines = with.find('\n') != std::string_view::npos;
  splices_.push_back({begin, end, has_lines ? with_line_ends_like(text_, with) : std::string(with)});
}

void TextPatch::cut(std::size_t begin, std::size_t end) {
  TomlTokens tokens(between(begin, end));
  bool running = false;
  while (const std::optional<TomlToken> token = tokens.next()) {
    if (token->kind == TomlToken::Kind::comment) {
      running = false;
    } else if (token->kind != TomlToken::Kind::line_end) {
      // The line above a comment on its own keeps its end, since a cut stops with its last token.
      if (!running) cuts_.push_back({begin + token->offset, 0, {}});
      cuts_.back().end = begin + token->end();
      running = true;
    }
  }
}

void TextPatch::cut_lifting_comments(std::size_t begin, std::size_t end, std::size_t offset) {
  TomlTokens tokens(between(begin, end));
  while (const std::optional<TomlToken> token = tokens.next()) {
    if (token->kind == TomlToken::Kind::comment)
      insert(line_start(offset), std::string(indent(offset)).append(token->text) + '\n');
  }
  cut_all(begin, end);
}

TextPatch::Splice TextPatch::with_spare_blanks(std::size_t begin, std::size_t end) const {
  const std::size_t right = skip_blanks(end);
  if (!starts_line(begin)) {
    const bool closes = ends_line(end) || std::string_view("]},").find(text_[right]) != std::string::npos;
    return closes ? Splice{text_.find_last_not_of(" \t", begin - 1) + 1, end} : Splice{begin, right};
  }
  if (text_[right] != '\r' && text_[right] != '\n') return {begin, right};

  // Where a whole paragraph is removed, one of the blank lines around it is removed too.
  Splice lines{line_start(begin), next_line(end)};
  if (!blank_line(lines.end)) return lines;
  if (lines.begin == 0) return {0, next_line(lines.end)};
  if (blank_line(lines.begin - 1)) lines.begin = line_start(lines.begin - 1);
  return lines;
}

std::string TextPatch::result() const {
  std::vector<Splice> cuts = cuts_;
  std::ranges::sort(cuts, {}, &Splice::begin);
  std::vector<Splice> splices = splices_;
  for (auto cut = cuts.begin(); cut != cuts.end();) {
    const std::size_t begin = cut->begin;
    std::size_t end = begin;
    for (; cut != cuts.end() && cut->begin <= skip_blanks(end); ++cut) end = std::max(end, cut->end);
    splices.push_back(with_spare_blanks(begin, end));
  }
  std::ranges::stable_sort(splices, {}, &Splice::begin);

  std::string patched;
  std::size_t done = 0;
  for (const Splice& splice : splices) {
    if (splice.begin > done) patched += between(done, splice.begin);
    patched += splice.with;
    done = std::max(done, splice.end);
  }
  return patched.append(text().substr(done));
}

std::size_t TextPatch::line_start(std::size_t offset) const {
  return std::ranges::upper_bound(line_starts_, offset)[-1];
}

std::size_t TextPatch::next_line(std::size_t offset) const {
  const auto next = std::ranges::upper_bound(line_starts_, offset);
  return next == line_starts_.end() ? text_.size() : *next;
}

std::size_t TextPatch::skip_blanks(std::size_t offset) const {
  return std::min(text_.find_first_not_of(" \t", offset), text_.size());
}

std::string_view TextPatch::indent(std::size_t offset) const {
  const std::size_t start = line_start(offset);
  return between(start, skip_blanks(start));
}

bool TextPatch::ends_line(std::size_t offset) const {
  const char next = text_[skip_blanks(offset)];
  return next == '#' || next == '\r' || next == '\n' || next == '\0';
}

bool TextPatch::comment_line(std::size_t start) const {
  return text_[skip_blanks(start)] == '#';
}

bool TextPatch::blank_line(std::size_t offset) const {
  const std::size_t start = line_start(offset);
  return ends_line(start) && !comment_line(start);
}

std::size_t TextPatch::above_comments(std::size_t offset, std::size_t limit) const {
  std::size_t start = line_start(offset);
  while (start > limit) {
    const std::size_t above = line_start(start - 1);
    // A directive such as `#:schema` works only on the first line.
    if (above < limit || !comment_line(above) || text().substr(above).starts_with("#:")) break;
    start = above;
  }
  return start;
}

std::size_t TextPatch::below_comments(std::size_t offset) const {
  std::size_t start = next_line(offset);
  while (comment_line(start)) start = next_line(start);
  return blank_line(start) ? start : next_line(offset);
}

}  // namespace engine
