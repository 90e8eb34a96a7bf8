#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace engine {

/// TOML text, and changes that wait to be made to it. Every offset is into the text as it was given, which
/// ends with a line end.
class TextPatch {
 public:
  explicit TextPatch(std::string text);

  std::string_view text() const { return text_; }
  std::string_view between(std::size_t begin, std::size_t end) const {
    return text().substr(begin, end - begin);
  }

  /// A "\n" in `with` is written as the text's own line end.
  void replace(std::size_t begin, std::size_t end, std::string_view with);
  void insert(std::size_t offset, std::string_view what) { replace(offset, offset, what); }

  /// Removes whole tokens, and the blanks and lines that they leave empty. Comments among them stay.
  void cut(std::size_t begin, std::size_t end);

  /// The same, but comments go too.
  void cut_all(std::size_t begin, std::size_t end) { cuts_.push_back({begin, end, {}}); }

  /// Removes whole tokens, and moves the comments among them to lines of their own above `offset`.
  void cut_lifting_comments(std::size_t begin, std::size_t end, std::size_t offset);

  bool changed() const { return !splices_.empty() || !cuts_.empty(); }
  std::string result() const;

  std::size_t line_start(std::size_t offset) const;
  std::size_t next_line(std::size_t offset) const;
  /// Where the line's "\n" or "\r\n" begins.
  std::size_t line_end(std::size_t offset) const { return text_.find_first_of("\r\n", line_start(offset)); }
  bool same_line(std::size_t a, std::size_t b) const { return line_start(a) == line_start(b); }
  std::string_view indent(std::size_t offset) const;
  bool starts_line(std::size_t offset) const { return line_start(offset) + indent(offset).size() == offset; }

  /// Whether only blanks and a comment follow on the line.
  bool ends_line(std::size_t offset) const;

  /// Whether the line is blank, or is past the end.
  bool blank_line(std::size_t offset) const;

  /// The start of the line, or of the comment lines that introduce it. It is never before `limit`.
  std::size_t above_comments(std::size_t offset, std::size_t limit) const;

  /// The start of the next line, or past the comment lines there if they introduce nothing.
  std::size_t below_comments(std::size_t offset) const;

 private:
  struct Splice {
    std::size_t begin;
    std::size_t end;
    std::string with;
  };

  std::size_t skip_blanks(std::size_t offset) const;
  bool comment_line(std::size_t start) const;
  Splice with_spare_blanks(std::size_t begin, std::size_t end) const;

  std::string text_;
  std::vector<std::size_t> line_starts_;
  std::vector<Splice> splices_;
  std::vector<Splice> cuts_;
};

/// `text`, with its lines ending as the first line of `model` does.
std::string with_line_ends_like(std::string_view model, std::string_view text);

}  // namespace engine
