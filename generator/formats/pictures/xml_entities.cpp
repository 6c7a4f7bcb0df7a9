#include "generator/formats/pictures/xml_entities.hpp"

#include <fmt/format.h>
#include <libxml/SAX2.h>
#include <libxml/parser.h>
#include <libxml/parserInternals.h>

#include "generator/base/files.hpp"
#include "generator/base/handle.hpp"
#include "generator/base/text.hpp"

namespace hustings {
namespace {

/// What libxml2's callbacks find. It is C, so they cannot throw.
struct Watch {
  std::string refusal;
  int line = 1;
  std::size_t added_bytes = 0;
};

Watch& watch_of(void* parser) { return *static_cast<Watch*>(static_cast<xmlParserCtxt*>(parser)->_private); }

void refuse(void* parser, const std::string& cause) {
  Watch& watch = watch_of(parser);
  if (watch.refusal.empty()) watch = {cause, xmlSAX2GetLineNumber(parser)};
  xmlStopParser(static_cast<xmlParserCtxt*>(parser));
}

void declare(void* parser, const xmlChar* name, int type, const xmlChar* public_id, const xmlChar* system_id,
             xmlChar* value) {
  const bool is_plain = type == XML_INTERNAL_GENERAL_ENTITY && xmlStrchr(value, '&') == nullptr &&
                        xmlStrchr(value, '<') == nullptr;
  if (is_plain) {
    xmlSAX2EntityDecl(parser, name, type, public_id, system_id, value);
  } else {
    refuse(parser, "this entity is not plain text");
  }
}

xmlEntity* look_up(void* parser, const xmlChar* name) {
  xmlEntity* entity = xmlSAX2GetEntity(parser, name);
  Watch& watch = watch_of(parser);
  if (entity != nullptr) watch.added_bytes += static_cast<std::size_t>(entity->length);
  if (watch.added_bytes <= kMaxFileBytes) return entity;
  refuse(parser, fmt::format("with its entities, this SVG is over the limit of {} MB", kMaxFileBytes >> 20U));
  return nullptr;
}

Location start_of_line(const SourcePtr& source, int line) {
  std::size_t start = 0;
  for (; line > 1 && source->text.find('\n', start) != std::string::npos; --line)
    start = source->text.find('\n', start) + 1;
  return {source, start, 1};
}

}  // namespace

SourcePtr with_entities_filled(const SourcePtr& source) {
  if (source->text.find("<!ENTITY") == std::string::npos) return source;
  const std::string_view text = trimmed(source->text);
  xmlInitParser();
  const Handle<xmlParserCtxt, xmlFreeParserCtxt> parser(xmlNewParserCtxt());
  if (!parser) throw std::bad_alloc();
  Watch watch;
  parser->_private = &watch;
  parser->sax->entityDecl = declare;
  parser->sax->getEntity = look_up;
  // The callbacks keep the limits, so libxml2's own, which are lower, are lifted.
  constexpr int kOptions = XML_PARSE_NOENT | XML_PARSE_NONET | XML_PARSE_HUGE | XML_PARSE_IGNORE_ENC |
                           XML_PARSE_NOERROR | XML_PARSE_NOWARNING;
  const Handle<xmlDoc, xmlFreeDoc> document(xmlCtxtReadMemory(
      parser.get(), text.data(), static_cast<int>(text.size()), nullptr, "UTF-8", kOptions));
  if (!watch.refusal.empty())
    fail(start_of_line(source, watch.line), watch.refusal, "save the picture as plain SVG");
  if (!document) {
    const xmlError* error = xmlCtxtGetLastError(parser.get());
    if (error == nullptr || error->message == nullptr) throw std::bad_alloc();
    fail(start_of_line(source, error->line),
         fmt::format("this is not valid SVG: {}", trimmed(error->message)));
  }

  xmlChar* bytes = nullptr;
  int size = 0;
  xmlDocDumpMemoryEnc(document.get(), &bytes, &size, "UTF-8");
  std::string filled(reinterpret_cast<const char*>(bytes), static_cast<std::size_t>(size));
  xmlFree(bytes);
  return make_source(source->name, std::move(filled));
}

}  // namespace hustings
