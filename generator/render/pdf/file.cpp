#include "generator/render/pdf/file.hpp"

#define POINTERHOLDER_TRANSITION 4  // qpdf then uses the standard shared pointer.

#include <qpdf/Pipeline.hh>
#include <qpdf/QPDF.hh>
#include <qpdf/QPDFWriter.hh>

#include <deque>

namespace hustings {
namespace {

class Outlet final : public Pipeline {
 public:
  explicit Outlet(const std::function<void(std::string_view)>& take)
      : Pipeline("file", nullptr), take_(take) {}
  void write(const unsigned char* bytes, std::size_t size) override {
    take_({reinterpret_cast<const char*>(bytes), size});
  }
  void finish() override {}

 private:
  const std::function<void(std::string_view)>& take_;
};

}  // namespace

struct PdfObjects::State {
  QPDF pdf;
  std::deque<QPDFObjectHandle> handles;

  Object keep(QPDFObjectHandle handle) {
    handles.push_back(std::move(handle));
    return static_cast<Object>(handles.size() - 1);
  }
  QPDFObjectHandle& operator[](Object object) { return handles.at(static_cast<std::size_t>(object)); }
  QPDFObjectHandle keys_of(Object object) {
    QPDFObjectHandle& handle = (*this)[object];
    return handle.isStream() ? handle.getDict() : handle;
  }

  template <class Data>
  Object stream(const Data& data, const char* filter, Entries entries) {
    QPDFObjectHandle made = QPDFObjectHandle::newStream(&pdf);
    made.replaceStreamData(data, QPDFObjectHandle::newName(filter), QPDFObjectHandle::newNull());
    for (const auto& [key, syntax] : entries) made.getDict().replaceKey(key, QPDFObjectHandle::parse(syntax));
    return keep(made);
  }
};

PdfObjects::PdfObjects() : state_(std::make_unique<State>()) { state_->pdf.emptyPDF(); }

PdfObjects::PdfObjects(const std::string& bytes) : state_(std::make_unique<State>()) {
  state_->pdf.setSuppressWarnings(true);  // Cairo may name a resource twice, which copying mends.
  state_->pdf.processMemoryFile("Cairo's output", bytes.data(), bytes.size());
}

PdfObjects::~PdfObjects() = default;

PdfObjects::Object PdfObjects::root() { return state_->keep(state_->pdf.getRoot()); }
PdfObjects::Object PdfObjects::trailer() { return state_->keep(state_->pdf.getTrailer()); }
PdfObjects::Object PdfObjects::first_page() { return state_->keep(state_->pdf.getAllPages().at(0)); }

PdfObjects::Object PdfObjects::parse(const std::string& syntax) {
  return state_->keep(QPDFObjectHandle::parse(syntax));
}

PdfObjects::Object PdfObjects::add(const std::string& syntax) {
  return state_->keep(state_->pdf.makeIndirectObject(QPDFObjectHandle::parse(syntax)));
}

PdfObjects::Object PdfObjects::text(const std::string& utf8) {
  return state_->keep(QPDFObjectHandle::newUnicodeString(utf8));
}

PdfObjects::Object PdfObjects::array(std::initializer_list<Object> items) {
  const Object list = state_->keep(QPDFObjectHandle::newArray());
  for (const Object item : items) append(list, item);
  return list;
}

PdfObjects::Object PdfObjects::stream(const std::string& encoded, const char* filter, Entries entries) {
  return state_->stream(encoded, filter, entries);
}

PdfObjects::Object PdfObjects::late_stream(std::function<std::string()> fetch, const char* filter,
                                           Entries entries) {
  const std::function<void(Pipeline*)> provide = [fetch = std::move(fetch)](Pipeline* out) {
    out->writeString(fetch());
    out->finish();
  };
  return state_->stream(provide, filter, entries);
}

PdfObjects::Object PdfObjects::copy(PdfObjects& from, Object object) {
  return state_->keep(state_->pdf.copyForeignObject((*from.state_)[object]));
}

PdfObjects::Object PdfObjects::get(Object dictionary, const char* key) {
  return state_->keep(state_->keys_of(dictionary).getKey(key));
}

bool PdfObjects::has(Object dictionary, const char* key) { return state_->keys_of(dictionary).hasKey(key); }

void PdfObjects::set(Object dictionary, const std::string& key, Object value) {
  state_->keys_of(dictionary).replaceKey(key, (*state_)[value]);
}

void PdfObjects::append(Object list, Object item) { (*state_)[list].appendItem((*state_)[item]); }

long long PdfObjects::integer(Object number) { return (*state_)[number].getIntValue(); }

void PdfObjects::write(const std::function<void(std::string_view)>& take) {
  Outlet outlet(take);
  QPDFWriter writer(state_->pdf);
  writer.setOutputPipeline(&outlet);
  writer.setMinimumPDFVersion("1.7");
  writer.setObjectStreamMode(qpdf_o_generate);
  writer.setDecodeLevel(qpdf_dl_none);
  writer.setDeterministicID(true);
  writer.write();
}

}  // namespace hustings
