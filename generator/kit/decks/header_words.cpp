#include "generator/kit/decks/header_words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <glib.h>

#include <algorithm>
#include <array>

namespace hustings {
namespace {

bool is_among(std::string_view word, std::string_view spaced_words) {
  for (std::size_t at = spaced_words.find(word); !word.empty() && at != std::string_view::npos;
       at = spaced_words.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    const bool is_whole =
        (at == 0 || spaced_words[at - 1] == ' ') && (end == spaced_words.size() || spaced_words[end] == ' ');
    if (is_whole) return word.find(' ') == std::string_view::npos;
  }
  return false;
}

struct Entry {
  Role role;
  bool is_doubtful;
  std::string_view headers;  ///< Each with its words run together.
};

/// Earlier entries rank higher.
constexpr std::array kWholeHeaders = std::to_array<Entry>({
    {Role::title, false,
     "title name titel titre nom titulo titolo nome naam nazwa tytul nazev namn navn nimi nev название имя "
     "назва заголовок 名前 名称 名稱 이름"},
    {Role::title, false, "label bezeichnung heading header headline displayname intitule"},
    {Role::title, true, "nombre card karte carte carta kaart karta"},
    {Role::text, false,
     "text rulestext ruletext rules effecttext abilitytext maintext bodytext gametext regeltext texte texto "
     "testo tekst текст"},
    {Role::text, false,
     "effect effects ability abilities rule effet effets regles effekt wirkung fahigkeit efecto efectos "
     "habilidad effetto efeito efekt эффект 效果 効果"},
    {Role::text, false,
     "description desc descr body content beschreibung descripcion descrizione descricao beschrijving "
     "omschrijving opis popis beskrivning beskrivelse kuvaus описание опис 描述 説明"},
    {Role::text, true,
     "power info action instructions phrase sentence question details pouvoir aktion accion"},
    {Role::flavour, false,
     "flavour flavor flavourtext flavortext fluff flufftext stimmungstext ambiance texteambiance"},
    {Role::flavour, true, "quote lore zitat citation cita citazione"},
    {Role::type, false, "type typ tipo typeline rodzaj soort tyyppi тип 类型"},
    {Role::type, false, "category kategorie categorie categoria kind"},
    {Role::cost, false, "cost kosten cout coste costo custo koszt стоимость"},
    {Role::qty, false,
     "qty quantity count copies duplication duplicates itemcount numcopies numbercopies copycount deckcount "
     "numberindeck indeck printcount qte quantite exemplaires anzahl stuckzahl cantidad copias quantita "
     "copie quantidade qtd aantal ilosc antal количество 数量 枚数"},
    {Role::qty, true, "amount menge frequency multiplicity repeat repeats nb nombre"},
    {Role::art, false,
     "art image img picture pic photo artwork illustration graphic portrait bild imagen immagine imagem "
     "ilustracion afbeelding obraz obrazek foto картинка изображение"},
    {Role::art, true, "symbol icon icone icono icona symbole simbolo"},
    {Role::colour, false, "colour color farbe couleur colore cor kleur kolor цвет"},
    {Role::id, false, "id"},
    {Role::number, false, "number no nr num index idx nummer numero lp номер code serial"},
    {Role::omit, false,
     "notes comment comments todo remark remarks changelog notiz notizen kommentar kommentare bemerkung "
     "bemerkungen anmerkung anmerkungen commentaire commentaires remarque remarques notas comentario "
     "comentarios commenti opmerkingen uwagi комментарий примечания artist illustrator license licence "
     "copyright version template layout lastupdated lastmodified"},
    {Role::omit, true, "note nota"},
});

std::optional<Suggestion> by_whole_header(const std::string& run_together) {
  for (std::size_t rank = 0; rank < kWholeHeaders.size(); ++rank) {
    const Entry& entry = kWholeHeaders.at(rank);
    if (is_among(run_together, entry.headers))
      return Suggestion{entry.role, static_cast<int>(rank), entry.is_doubtful};
  }
  return std::nullopt;
}

/// For a header of several words, such as "Spell Name", "Artwork URL" or "Designer notes".
std::optional<Suggestion> by_some_word(const Names& words) {
  constexpr int kRank = kWholeHeaders.size();
  const auto has = [&](std::string_view wanted) {
    return std::ranges::any_of(words, [&](const std::string& word) { return is_among(word, wanted); });
  };
  if (has("notes comment comments todo prompt font fontsize offset artist"))
    return Suggestion{Role::omit, kRank};
  if (has("art image img picture photo artwork illustration bild")) {
    const bool is_about_one = has("description desc idea credit credits x y scale zoom width height size");
    return Suggestion{is_about_one ? Role::omit : Role::art, kRank, !is_about_one};
  }
  if (has("flavour flavor")) return Suggestion{Role::flavour, kRank};
  if (has("colour color")) return Suggestion{Role::colour, kRank, true};
  if (has("qty quantity copies")) return Suggestion{Role::qty, kRank, true};
  if (is_among(words.back(), "name title") && !has("file set deck"))
    return Suggestion{Role::title, kRank, true};
  if (words.back() == "id") return Suggestion{Role::number, kRank};
  if (is_among(words.back(), "text description")) return Suggestion{Role::text, kRank, true};
  return std::nullopt;
}

/// Such as "Copies per deck" or "Anzahl im Spiel".
bool counts_in_deck(const Names& words) {
  const std::optional<Suggestion> first = by_whole_header(words.front());
  const bool counts =
      first && (first->role == Role::qty || first->role == Role::number || words.front() == "nombre");
  return counts && words.size() > 2 &&
         is_among(words.back(),
                  "deck game box set spiel stapel paquet jeu mazo baraja juego mazzo gioco baralho talii "
                  "grze колоде игре");
}

/// Such as "Name of the spell" or "Nombre del perfil".
bool is_name_of_something(const Names& words) {
  const std::optional<Suggestion> first = by_whole_header(words.front());
  return first && first->role == Role::title && words.size() > 2 &&
         is_among(words[1], "of de du des del della di da do der");
}

/// With a space at each separator, and where camel case starts a word or a number.
std::string spaced(std::string_view header) {
  std::string text;
  for (std::size_t at = 0; at < header.size(); ++at) {
    const bool follows_small_letter = at > 0 && g_ascii_islower(header[at - 1]);
    const bool follows_two = follows_small_letter && at > 1 && g_ascii_isalpha(header[at - 2]);
    if (follows_two && (g_ascii_isupper(header[at]) || g_ascii_isdigit(header[at]))) text += ' ';
    text += header[at] == '_' || header[at] == '\n' ? ' ' : header[at];
  }
  return std::string(trimmed(text));
}

std::string run_together(const Names& words) { return fmt::format("{}", fmt::join(words, "")); }

}  // namespace

Names words_of_header(std::string_view header) {
  const std::string words = slug_in_any_script(spaced(header), " ");
  return words.empty() ? Names() : split(words, " ");
}

std::string label_of_header(std::string_view header) {
  if (header.size() > 1 && header.starts_with('@')) header.remove_prefix(1);
  std::string label = spaced(header);
  if (label.size() > 1 && label.ends_with(':')) label.pop_back();
  if (!label.empty()) label.front() = g_ascii_toupper(label.front());
  return label;
}

std::optional<Suggestion> suggestion_of(std::string_view header) {
  constexpr std::size_t kLongest = 80;
  if (header.size() > kLongest) return std::nullopt;
  if (header == "#" || header == "\u2116" || header == "N\u00B0") return by_whole_header("number");
  Names words = words_of_header(header);
  if (words.size() > 1 && (whole_number(words.back()) || words.back() == "en")) words.pop_back();
  if (words.empty()) return std::nullopt;

  const bool counts_cards = is_among(words.back(), "cards karten cartes cartas");
  if (counts_cards &&
      (header.starts_with('#') || is_among(words.front(), "number num no nr nb nombre numero")))
    return by_whole_header("qty");
  if (header.ends_with('#') && is_among(words.front(), "card set")) return by_whole_header("number");
  if (const auto whole = by_whole_header(run_together(words))) return whole;
  if (counts_in_deck(words)) return by_whole_header("qty");
  if (is_name_of_something(words)) return Suggestion{Role::title, kWholeHeaders.size(), true};

  std::erase_if(words, [](const std::string& word) {
    return is_among(word,
                    "card cards karte karten carte cartes carta cartas kaart karty kart карты карт of the de "
                    "la du del di da do der");
  });
  if (words.empty()) return std::nullopt;
  for (const std::string_view prefix : {"card", "karten"}) {
    if (words.front().starts_with(prefix)) words.front().erase(0, prefix.size());
  }
  const auto whole = by_whole_header(run_together(words));
  return whole ? whole : by_some_word(words);
}

bool is_header_word(std::string_view cell) {
  return suggestion_of(cell) || is_among(run_together(words_of_header(cell)),
                                         "rank suit value word term definition answer front back level "
                                         "rarity faction attack defence defense points english");
}

bool is_summary_word(std::string_view cell) {
  const Names words = words_of_header(cell);
  const auto is_summary = [](const std::string& word) {
    return is_among(word,
                    "total totals subtotal sum average avg mean summe gesamt insgesamt durchschnitt totaux "
                    "somme moyenne suma totale totaal razem итого всего");
  };
  const auto is_beside_one = [&](const std::string& word) {
    return is_summary(word) || is_among(word, "grand card cards count deck of number");
  };
  return std::ranges::any_of(words, is_summary) && std::ranges::all_of(words, is_beside_one);
}

bool is_progress_word(std::string_view cell) {
  return is_among(run_together(words_of_header(cell)),
                  "done todo wip draft final inprogress approved tested untested finished complete completed "
                  "printed review needsart needswork ok fertig");
}

std::optional<bool> truth_of(std::string_view cell) {
  const std::string word = lower_case(cell);
  if (is_among(word, "true yes y x oui ja wahr vrai \u2713 \u2714")) return true;
  if (is_among(word, "false no n non nein falsch faux")) return false;
  return std::nullopt;
}

bool is_filler(std::string_view cell) {
  constexpr std::size_t kLongest = 4;
  return cell.size() <= kLongest && is_among(lower_case(cell), "- -- --- \u2013 \u2014 n/a none null");
}

}  // namespace hustings
