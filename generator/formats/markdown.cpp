#include "generator/formats/markdown.hpp"

#include <glib.h>
#include <md4c.h>

#include <functional>
#include <string_view>
#include <utility>

#include "generator/base/text.hpp"

namespace hustings {
namespace {

constexpr int kMaxBlocks = 50'000;
constexpr std::size_t kMaxNesting = 16;

std::string text_of(const MD_ATTRIBUTE& attribute) { return {attribute.text, attribute.size}; }

/// Chinese and Japanese put no spaces between words. Korean is as wide, and does.
bool joins_without_space(char32_t before, char32_t after) {
  const auto is_unspaced = [](char32_t code) {
    return g_unichar_iswide(code) != FALSE && g_unichar_get_script(code) != G_UNICODE_SCRIPT_HANGUL;
  };
  const auto is_mark = [](char32_t code) { return code > 0x7F && g_unichar_ispunct(code) != FALSE; };
  if (is_unspaced(before)) return is_unspaced(after) || is_mark(before) || is_mark(after);
  return is_unspaced(after) && (is_mark(before) || is_mark(after));
}

std::string alignment_of(MD_ALIGN align) {
  if (align == MD_ALIGN_CENTER) return "centre";
  return align == MD_ALIGN_RIGHT ? "right" : "left";
}

/// Moves a heading's closing `{#anchor}` from its text to its name.
void take_anchor(Block& heading) {
  const std::size_t start = heading.text.rfind("{#");
  if (start == std::string::npos || !heading.text.ends_with('}')) return;
  heading.name = heading.text.substr(start + 2, heading.text.size() - start - 3);
  heading.text.erase(start);
  heading.text.erase(heading.text.find_last_not_of(' ') + 1);
}

/// Turns md4c's callbacks into blocks. md4c is C, so nothing here throws.
class BlockBuilder {
 public:
  BlockBuilder(SourcePtr source, Diagnostics& diagnostics)
      : last_seen_{std::move(source), 0, 1}, diagnostics_(diagnostics) {}

  std::vector<Block> take() { return std::move(open_.front().blocks); }

  int enter(MD_BLOCKTYPE type, const void* detail) {
    switch (type) {
      case MD_BLOCK_H:
        return open({.kind = Block::Kind::heading,
                     .number = static_cast<int>(static_cast<const MD_BLOCK_H_DETAIL*>(detail)->level)});
      case MD_BLOCK_UL: next_numbers_.push_back(0); return 0;
      case MD_BLOCK_OL:
        next_numbers_.push_back(static_cast<int>(static_cast<const MD_BLOCK_OL_DETAIL*>(detail)->start));
        is_numbered_from_zero_ = next_numbers_.back() == 0;
        return 0;
      case MD_BLOCK_LI:
        return open(
            {.kind = Block::Kind::item, .number = next_numbers_.back() == 0 ? 0 : next_numbers_.back()++});
      case MD_BLOCK_QUOTE: return open({.kind = Block::Kind::quote});
      case MD_BLOCK_HR: return open({.kind = Block::Kind::page_break});
      case MD_BLOCK_TABLE: return open({.kind = Block::Kind::table});
      case MD_BLOCK_TR: return open({.kind = Block::Kind::row});
      case MD_BLOCK_TH:
      case MD_BLOCK_TD:
        return open({.kind = Block::Kind::cell,
                     .name = alignment_of(static_cast<const MD_BLOCK_TD_DETAIL*>(detail)->align)});
      case MD_BLOCK_P:
      case MD_BLOCK_CODE:
      case MD_BLOCK_HTML: return open({});
      default: return 0;
    }
  }

  void leave(MD_BLOCKTYPE type) {
    if (type == MD_BLOCK_UL || type == MD_BLOCK_OL) next_numbers_.pop_back();
    if (type == MD_BLOCK_UL || type == MD_BLOCK_OL || type == MD_BLOCK_DOC || type == MD_BLOCK_THEAD ||
        type == MD_BLOCK_TBODY) {
      return;
    }
    Block block = std::move(open_.back());
    open_.pop_back();
    if (!block.where.source) block.where = last_seen_;
    if (type == MD_BLOCK_HTML && block.text.starts_with("<!--") &&
        block.text.find("-->") + 4 == block.text.size())
      return;
    if (type == MD_BLOCK_TR) refuse_surplus_cells();
    if (type == MD_BLOCK_CODE || type == MD_BLOCK_HTML) {
      diagnostics_.error(block.where, "code and HTML blocks cannot be printed",
                         "write plain Markdown, not indented");
    }
    if (type == MD_BLOCK_P && block.text.starts_with('|') && block.text.ends_with('|'))
      diagnostics_.error(block.where, "this table would print as text",
                         "under its header, each column needs three hyphens");
    if (type == MD_BLOCK_H) take_anchor(block);
    Block& parent = open_.back();
    if (type == MD_BLOCK_P && parent.kind == Block::Kind::item && block.kind == Block::Kind::paragraph &&
        parent.text.empty() && parent.blocks.empty()) {
      parent.text = std::move(block.text);
      parent.wraps = std::move(block.wraps);
      parent.where = block.where;
    } else {
      parent.blocks.push_back(std::move(block));
    }
  }

  void span(MD_SPANTYPE type, const void* detail, bool entering) {
    Block& block = open_.back();
    if (type == MD_SPAN_STRONG) block.text += "**";
    if (type == MD_SPAN_EM) block.text += "*";
    if (type == MD_SPAN_A) {
      const std::string address = text_of(static_cast<const MD_SPAN_A_DETAIL*>(detail)->href);
      if (address.starts_with('#')) {
        block.text += entering ? "[" : "](" + address + ")";
      } else if (!entering && !block.text.ends_with(address)) {
        block.text += " (" + address + ")";  // Paper cannot be clicked.
      }
    }
    if (type == MD_SPAN_IMG && entering) {
      if (block.kind != Block::Kind::paragraph || !block.text.empty()) refuse_inline_figure();
      block.kind = Block::Kind::figure;
      block.name = text_of(static_cast<const MD_SPAN_IMG_DETAIL*>(detail)->src);
      block.alt = text_of(static_cast<const MD_SPAN_IMG_DETAIL*>(detail)->title);
    }
    if (type == MD_SPAN_IMG) in_caption_ = entering;
  }

  void text(MD_TEXTTYPE type, std::string_view piece) {
    Block& block = open_.back();
    const std::string& file = last_seen_.source->text;
    const bool from_file =
        !std::less()(piece.data(), file.data()) && std::less()(piece.data(), &file[file.size()]);
    if (from_file) {
      last_seen_ = {last_seen_.source, static_cast<std::size_t>(piece.data() - file.data()), piece.size()};
      if (!block.where.source) block.where = last_seen_;
      block.where.length = last_seen_.offset + piece.size() - block.where.offset;
    }
    if (block.kind == Block::Kind::figure && !in_caption_) refuse_inline_figure();
    if (std::exchange(is_numbered_from_zero_, false))
      diagnostics_.error(last_seen_, "a numbered list cannot start at 0");
    if (type == MD_TEXT_SOFTBR) {
      block.wraps.push_back(block.text.size());
      block.text += ' ';
    } else if (type == MD_TEXT_CODE) {
      block.text += escape_markup(piece);
    } else if (type == MD_TEXT_ENTITY) {
      add_entity(block, piece);
    } else {
      // md4c has dropped the backslash of an escape, which the message still needs.
      const bool escaped = from_file && last_seen_.offset > 0 && file[last_seen_.offset - 1] == '\\' &&
                           piece.find_first_of(kEscapable) == 0 && !block.text.ends_with("\\\\");
      if (escaped) block.text += '\\';
      block.text += piece;
    }
  }

 private:
  int open(Block block) {
    if (++blocks_ > kMaxBlocks) {
      diagnostics_.error(last_seen_, "the file is over the limit of " + std::to_string(kMaxBlocks) +
                                         " paragraphs, items and cells");
      return 1;
    }
    open_.push_back(std::move(block));
    if (open_.size() <= kMaxNesting) return 0;
    diagnostics_.error(last_seen_,
                       "lists and quotes are nested past the limit of " + std::to_string(kMaxNesting));
    return 1;
  }

  /// md4c drops them, so they are looked for after the row's last words.
  void refuse_surplus_cells() {
    const std::string& file = last_seen_.source->text;
    const std::size_t bar = file.find_first_of("|\n", last_seen_.offset + last_seen_.length);
    const std::size_t more = file.find_first_not_of("| \t", bar);
    if (more != std::string::npos && file[more] != '\n')
      diagnostics_.error({last_seen_.source, more, 1}, "this row has more cells than the table's header",
                         "write \\| for a bar");
  }

  void refuse_inline_figure() {
    diagnostics_.error(last_seen_, "a figure must be a paragraph of its own",
                       "for a small picture, use an :icon:");
  }

  void add_entity(Block& block, std::string_view entity) {
    if (entity == "&nbsp;") {
      block.text += "\u00A0";
    } else if (entity == "&amp;") {
      block.text += '&';
    } else {
      diagnostics_.error(last_seen_, "only the entities &nbsp; and &amp; are known",
                         "type the character itself");
    }
  }

  Location last_seen_;
  Diagnostics& diagnostics_;
  int blocks_ = 0;
  std::vector<Block> open_{1};
  std::vector<int> next_numbers_;
  bool in_caption_ = false;
  bool is_numbered_from_zero_ = false;  // Until the list's first words give a place to blame.
};

BlockBuilder& builder_at(void* user) { return *static_cast<BlockBuilder*>(user); }

}  // namespace

std::string Block::printed_text() const {
  std::string printed = text;
  for (std::size_t left = wraps.size(); left > 0; --left) {
    const std::size_t wrap = wraps[left - 1];
    const std::size_t before = text.find_last_not_of("* ", wrap) + 1;  // npos + 1 is 0.
    const std::size_t after = text.find_first_not_of("*[ ", wrap);
    if (joins_without_space(character_before(text, before), character_at(text, after)))
      printed.erase(wrap, 1);
  }
  return printed;
}

std::vector<Block> parse_markdown(const SourcePtr& source, Diagnostics& diagnostics) {
  MD_PARSER parser{};
  parser.flags = MD_FLAG_TABLES | MD_FLAG_NOHTMLSPANS;
  parser.enter_block = [](MD_BLOCKTYPE type, void* detail, void* user) {
    return builder_at(user).enter(type, detail);
  };
  parser.leave_block = [](MD_BLOCKTYPE type, void* /*detail*/, void* user) {
    builder_at(user).leave(type);
    return 0;
  };
  parser.enter_span = [](MD_SPANTYPE type, void* detail, void* user) {
    builder_at(user).span(type, detail, true);
    return 0;
  };
  parser.leave_span = [](MD_SPANTYPE type, void* detail, void* user) {
    builder_at(user).span(type, detail, false);
    return 0;
  };
  parser.text = [](MD_TEXTTYPE type, const MD_CHAR* text, MD_SIZE size, void* user) {
    builder_at(user).text(type, {text, size});
    return 0;
  };
  BlockBuilder builder(source, diagnostics);
  if (md_parse(source->text.data(), static_cast<MD_SIZE>(source->text.size()), &parser, &builder) != 0) {
    fail({source, 0, 1}, "this Markdown cannot be read");
  }
  std::vector<Block> blocks = builder.take();
  if (blocks.empty()) fail({source, 0, 1}, "the file is empty");
  return blocks;
}

}  // namespace hustings
