#include "generator/formats/po.hpp"

#include <fmt/format.h>
#include <glib.h>

#include <algorithm>
#include <sstream>

#include "generator/base/files.hpp"
#include "generator/base/text.hpp"

namespace hustings {
namespace {

constexpr std::string_view kEscapes = "ntr\"\\abfv'?";
constexpr std::string_view kEscaped = "\n\t\r\"\\\a\b\f\v'?";
constexpr std::size_t kMaxEntries = 200'000;
constexpr std::size_t kLineLength = 100;

class PoParser {
 public:
  explicit PoParser(const SourcePtr& source) : source_(source) {}

  PoFile parse() {
    const std::string_view text = source_->text;
    for (std::size_t start = 0; start < text.size();) {
      const std::size_t end = std::min(text.find('\n', start), text.size());
      read_line(trimmed(text.substr(start, end - start)));
      start = end + 1;
    }
    if (stage_ == Stage::source) fail(entry_.where, "this entry has no msgstr");
    close_entry();
    return std::move(file_);
  }

 private:
  enum class Stage : std::uint8_t { comments, source, text };

  Location place_of(std::string_view part) const {
    return {source_, static_cast<std::size_t>(part.data() - source_->text.data()), part.size()};
  }

  void read_line(std::string_view line) {
    const bool obsolete = line.starts_with("#~");
    if (obsolete) line = trimmed(line.substr(2));
    if (line.empty()) return;
    if (line.starts_with("#|") || (obsolete && line.starts_with('|'))) {
      close_entry();
      read_previous(trimmed(line.substr(line.find('|') + 1)));
    } else if (line.starts_with('#')) {
      close_entry();
      read_comment(line);
    } else {
      if (!line.starts_with('"')) line = read_keyword(line);
      if (target_ == nullptr) fail(place_of(line), "this text belongs to no msgid or msgstr");
      entry_.obsolete = obsolete;
      *target_ += unquoted(line);
      if (stage_ == Stage::text)
        entry_.where.length = place_of(line).offset + line.size() - entry_.where.offset;
    }
  }

  void read_comment(std::string_view line) {
    const char kind = line.size() > 1 ? line[1] : ' ';
    const std::string rest(trimmed(line.substr(std::min<std::size_t>(2, line.size()))));
    if (kind == '.' || kind == ':') {
      Names& lines = kind == '.' ? entry_.notes : entry_.references;
      lines.push_back(rest);
    } else if (kind == ',') {
      for (const std::string& flag : split_at_commas({rest})) {
        entry_.fuzzy = entry_.fuzzy || flag == "fuzzy";
        if (flag != "fuzzy" && !flag.empty()) entry_.flags.push_back(flag);
      }
    } else {
      entry_.comments.emplace_back(line.substr(line.starts_with("# ") ? 2 : 1));
    }
  }

  void read_previous(std::string_view line) {
    const std::size_t quote = std::min(line.find('"'), line.size());
    if (quote > 0) in_previous_source_ = trimmed(line.substr(0, quote)) == "msgid";
    if (in_previous_source_ && quote < line.size()) entry_.previous += unquoted(line.substr(quote));
  }

  /// Returns the rest of the line.
  std::string_view read_keyword(std::string_view line) {
    const std::string_view keyword = line.substr(0, line.find_first_of(" \t\""));
    const bool opens = keyword == "msgctxt" || keyword == "msgid";
    if (opens) close_entry();
    const bool is_form =
        keyword.starts_with("msgstr[") && !entry_.plural_source.empty() && entry_.text.empty();
    if (keyword == "msgctxt" && stage_ == Stage::comments) {
      target_ = &entry_.context;
    } else if (keyword == "msgid" && !has_source_) {
      target_ = &entry_.source;
      has_source_ = true;
    } else if (keyword == "msgid_plural" && has_source_ && stage_ == Stage::source) {
      target_ = &entry_.plural_source;
    } else if (has_source_ && (is_form || (keyword == "msgstr" && stage_ == Stage::source))) {
      target_ = is_form ? &entry_.plural_texts.emplace_back() : &entry_.text;
    } else {
      fail(place_of(keyword), fmt::format("'{}' cannot stand here in a PO file", keyword),
           "an entry is msgctxt, msgid and msgstr, each with its text in quotes");
    }
    stage_ = keyword.starts_with("msgstr") ? Stage::text : Stage::source;
    entry_.where = place_of(keyword);
    return trimmed(line.substr(keyword.size()));
  }

  /// One or more strings, and perhaps a comment.
  std::string unquoted(std::string_view rest) const {
    std::string text;
    do {
      const Location opening = place_of(rest.substr(0, 1));
      if (!rest.starts_with('"'))
        fail(opening, "expected text in quotes", "inside them, write a quote as \\\"");
      for (rest.remove_prefix(1); !rest.starts_with('"');) {
        if (rest.empty()) fail(opening, "this quote is never closed");
        text += take_character(rest);
      }
      rest = trimmed(rest.substr(1));
    } while (!rest.empty() && !rest.starts_with('#'));
    return text;
  }

  char take_character(std::string_view& rest) const {
    const std::string_view start = rest;
    rest.remove_prefix(1);
    if (start[0] != '\\' || rest.empty()) return start[0];
    if (const std::size_t known = kEscapes.find(rest[0]); known != std::string_view::npos) {
      rest.remove_prefix(1);
      return kEscaped[known];
    }
    const int base = rest[0] == 'x' ? 16 : 8;
    const std::size_t first = base == 16 ? 1 : 0;
    std::size_t end = first;
    int byte = 0;
    for (; end < std::min<std::size_t>(3, rest.size()); ++end) {
      const int digit = g_ascii_xdigit_value(rest[end]);
      if (digit < 0 || digit >= base) break;
      byte = byte * base + digit;
    }
    if (end == first)
      fail(place_of(start.substr(0, 2)), "this is no escape of a PO file", "write a backslash as \\\\");
    rest.remove_prefix(end);
    return static_cast<char>(byte);
  }

  void close_entry() {
    if (stage_ != Stage::text) return;
    PoEntry entry = std::exchange(entry_, {});
    stage_ = Stage::comments;
    target_ = nullptr;
    has_source_ = false;
    Names texts{entry.context, entry.source, entry.text, entry.previous, entry.plural_source};
    texts.insert(texts.end(), entry.plural_texts.begin(), entry.plural_texts.end());
    if (!std::ranges::all_of(texts, is_utf8))
      fail(entry.where, "the escapes of this entry do not make UTF-8 text");
    if (file_.entries.size() == kMaxEntries)
      fail(entry.where, fmt::format("the file is over the limit of {} entries", kMaxEntries));
    if (!entry.context.empty() || !entry.source.empty()) {
      file_.entries.push_back(std::move(entry));
    } else if (!entry.obsolete) {
      take_header(entry);
    }
  }

  void take_header(const PoEntry& entry) {
    file_.comments = entry.comments;
    file_.header_where = entry.where;
    std::istringstream lines(entry.text);
    for (std::string line; std::getline(lines, line);) {
      const std::size_t colon = line.find(':');
      if (colon != std::string::npos)
        file_.header.emplace_back(line.substr(0, colon), trimmed(line.substr(colon + 1)));
    }
  }

  const SourcePtr& source_;
  PoFile file_;
  PoEntry entry_;
  Stage stage_ = Stage::comments;
  std::string* target_ = nullptr;
  bool has_source_ = false;
  bool in_previous_source_ = false;
};

/// A long text, or one with line breaks, goes on lines of its own.
void write_text(std::string& out, std::string_view prefix, std::string_view keyword, std::string_view text) {
  Names lines(1);
  for (const char c : text) {
    const std::string& line = lines.back();
    if (line.ends_with("\\n") || (line.size() > kLineLength && line.ends_with(' '))) lines.emplace_back();
    const std::size_t special = kEscaped.substr(0, kEscaped.find('\'')).find(c);
    lines.back() += special == std::string_view::npos ? std::string{c} : std::string{'\\', kEscapes[special]};
  }
  out += fmt::format("{}{} \"{}\"\n", prefix, keyword, lines.size() == 1 ? lines.front() : "");
  if (lines.size() == 1) return;
  for (const std::string& line : lines) out += fmt::format("{}\"{}\"\n", prefix, line);
}

void write_comments(std::string& out, std::string_view mark, const Names& comments) {
  for (const std::string& comment : comments) {
    std::istringstream lines(comment + "\n");
    for (std::string line; std::getline(lines, line);)
      out += fmt::format("{}{}{}\n", mark, line.empty() ? "" : " ", line);
  }
}

void write_entry(std::string& out, const PoEntry& entry) {
  write_comments(out, "#", entry.comments);
  write_comments(out, "#.", entry.notes);
  write_comments(out, "#:", entry.references);
  std::string flags = entry.fuzzy ? ", fuzzy" : "";
  for (const std::string& flag : entry.flags) flags += ", " + flag;
  if (!flags.empty()) out += "#" + flags + "\n";
  if (!entry.previous.empty()) write_text(out, entry.obsolete ? "#~| " : "#| ", "msgid", entry.previous);
  const std::string_view prefix = entry.obsolete ? "#~ " : "";
  if (!entry.context.empty()) write_text(out, prefix, "msgctxt", entry.context);
  write_text(out, prefix, "msgid", entry.source);
  if (!entry.plural_source.empty()) write_text(out, prefix, "msgid_plural", entry.plural_source);
  if (entry.plural_texts.empty()) write_text(out, prefix, "msgstr", entry.text);
  for (std::size_t form = 0; form < entry.plural_texts.size(); ++form)
    write_text(out, prefix, fmt::format("msgstr[{}]", form), entry.plural_texts[form]);
}

}  // namespace

std::string PoFile::field(std::string_view name) const {
  const auto found = std::ranges::find(header, name, &decltype(header)::value_type::first);
  return found == header.end() ? "" : found->second;
}

void PoFile::set_field(const std::string& name, const std::string& value) {
  const auto found = std::ranges::find(header, name, &decltype(header)::value_type::first);
  if (found == header.end()) {
    header.emplace_back(name, value);
  } else {
    found->second = value;
  }
}

PoFile parse_po(const SourcePtr& source) { return PoParser(source).parse(); }

PoFile read_po(const FileSystem& files, const std::filesystem::path& path) {
  const std::string bytes = read_bytes(files, path, {});
  constexpr std::string_view kLead = "charset=";
  const std::size_t named = bytes.find(kLead, bytes.find("Content-Type:"));
  std::string charset = named == std::string::npos ? "" : bytes.substr(named + kLead.size(), 40);
  charset.resize(std::min(charset.find_first_of("\\\" \n"), charset.size()));
  return parse_po(decode_source(path, bytes, charset == "CHARSET" ? "" : charset));
}

std::string write_po(const PoFile& file) {
  PoFile head{.header = file.header};
  head.set_field("Content-Type", "text/plain; charset=UTF-8");
  PoEntry header{.comments = file.comments};
  for (const auto& [name, value] : head.header) header.text += fmt::format("{}: {}\n", name, value);
  std::string out;
  write_entry(out, header);
  for (const PoEntry& entry : file.entries) {
    out += '\n';
    write_entry(out, entry);
  }
  return out;
}

}  // namespace hustings
