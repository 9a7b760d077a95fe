#include "games/knapsack/files/headings.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <string>
#include <vector>

#include "base/text.hpp"

namespace parlour::knapsack {
namespace {

// A word with an accent is also listed as people type it on a keyboard that has none.
constexpr std::string_view value_words =
    " value val v p profit worth benefit gain valeur bénéfice benefice wert nutzen gewinn valor "
    "valore beneficio benefício ganancia lucro profitto guadagno valori ";
constexpr std::string_view price_words =
    " price mark rating point pt score utility reward revenue prix utilité utilite preis punkte "
    "precio punto "
    "utilidad preço preco ponto utilidade prezzo punti punteggio utilità utilita ";
constexpr std::string_view weight_words =
    " weight wt wgt w mass poid masse gewicht gewichte peso pesi masa massa ";
constexpr std::string_view bulk_words =
    " time hour minute size volume vol kg kilo kilogram g gram lb oz litre liter taille größe "
    "groesse grosse volumen "
    "tamaño tamano tamanho dimensione ";
constexpr std::string_view cost_words = " cost coût cout kosten coste costo custo ";
constexpr std::string_view ratio_words =
    " ratio density densité densite rapport dichte verhältnis verhaeltnis densidad densidade razón "
    "razon razão "
    "razao densità densita rapporto ";
constexpr std::string_view per_words = " per par pro je por al / ";
constexpr std::string_view joining_words = " of in to total usd eur gbp ";
constexpr std::string_view name_words =
    " id no nr n i num number index item ball name object label code sku date year objet article "
    "nom numéro numero balle boule nummer gegenstand artikel objekt kugel datum objeto artículo "
    "articulo nombre número bola fecha artigo nome data oggetto articolo palla ";
constexpr std::string_view capacity_words =
    " capacity capacité capacite kapazität kapazitaet kapazitat capacidad capacidade capacità "
    "capacita ";
constexpr std::string_view limit_words =
    " max maximum limit limite límite maximal maximale máximo maximo massimo ";
constexpr std::string_view total_words =
    " optimal optimum best solution answer altogether zusammen total totaux sum subtotal average "
    "avg somme moyenne summe gesamt gesamtsumme insgesamt "
    "zwischensumme mittelwert durchschnitt suma promedio soma totale somma subtotale ";
constexpr std::string_view statistic_words =
    " all mean median min minimum max maximum count media média anzahl ";
constexpr std::string_view filler_words =
    " the of all in grand sub sous general général geral knapsack sack bag backpack rucksack sac "
    "mochila zaino de du la del der ";

/// The six languages have no letters beyond Latin-1, in which each capital is 0x20 below its small
/// letter.
bool is_capital(char32_t letter) {
    return (letter >= U'A' && letter <= U'Z') ||
           (letter >= U'À' && letter <= U'Þ' && letter != U'×');
}

bool is_small(char32_t letter) {
    return (letter >= U'a' && letter <= U'z') ||
           (letter >= U'ß' && letter <= U'ÿ' && letter != U'÷');
}

bool is_among(std::string_view list, const std::string& word) {
    const auto listed = [&](std::string_view form) {
        return list.find(fmt::format(" {} ", form)) != std::string_view::npos;
    };
    const std::string_view whole = word;
    return listed(word) ||
           (word.size() > 2 && word.ends_with('s') && listed(whole.substr(0, word.size() - 1))) ||
           (word.size() > 4 && word.ends_with("es") && listed(whole.substr(0, word.size() - 2)));
}

/// Returns the words for roles, names and limits that the text is run together from, or none.
std::vector<std::string> known_words_in(const std::string& text) {
    constexpr std::size_t shortest = 2;
    for (std::size_t length = text.size(); length >= shortest; --length) {
        const std::string first = text.substr(0, length);
        if (std::ranges::none_of(std::array{value_words, price_words, weight_words, bulk_words,
                                            cost_words, ratio_words, per_words, name_words,
                                            capacity_words, limit_words, joining_words},
                                 [&](std::string_view list) { return is_among(list, first); }))
            continue;
        std::vector<std::string> words = known_words_in(text.substr(length));
        if (words.empty() && length < text.size()) return {};
        words.insert(words.begin(), first);
        return words;
    }
    return {};
}

/// Splits a word such as "itemwt", "productvalue" or "weightkg". Short words turn up inside others
/// by chance, as in "valid" and "Schwert", so a split starts only from a long one, or from a word
/// that often comes first.
std::vector<std::string> parts_of(const std::string& word) {
    constexpr std::array<std::string_view, 8> first_words{"item", "object",  "ball", "unit",
                                                          "max",  "artikel", "wt",   "wgt"};
    constexpr std::array<std::string_view, 11> long_words{
        "weight",  "value", "profit", "benefit", "price", "capacity",
        "gewicht", "preis", "poids",  "valeur",  "valor"};
    std::size_t start = std::string::npos;
    for (const std::string_view one : long_words) start = std::min(start, word.find(one));
    for (const std::string_view one : first_words) {
        if (start == std::string::npos && word.starts_with(one)) start = one.size();
    }
    if (start == std::string::npos) return {word};
    std::vector<std::string> parts = known_words_in(word.substr(start));
    if (parts.empty()) return {word};
    if (start > 0) parts.insert(parts.begin(), word.substr(0, start));
    return parts;
}

/// Returns the words in lower case. A word ends at anything but a letter, and before a capital, as
/// in "itemWeight".
std::vector<std::string> words_of(std::string_view text) {
    std::vector<std::string> words(1);
    bool after_small = false;
    for (const char32_t letter : characters_of(text.substr(0, 200))) {
        // A Mac may write an accent as a combining character after its letter. It can be dropped,
        // because each word is also listed without accents.
        if (letter >= U'\u0300' && letter <= U'\u036F') continue;
        const bool capital = is_capital(letter);
        const bool small = is_small(letter);
        if (!small && (!capital || after_small)) words.emplace_back();
        if (small || capital)
            words.back() += to_utf8(std::u32string(1, capital ? letter + 0x20 : letter));
        if (letter == U'/') words.insert(words.end(), {"/", ""});
        after_small = small;
    }
    std::erase(words, "");
    std::vector<std::string> parts;
    for (const std::string& word : words)
        std::ranges::copy(parts_of(word), std::back_inserter(parts));
    return parts;
}

}  // namespace

Meaning meaning_of(std::string_view heading) {
    const std::vector<std::string> words = words_of(heading);
    // A single letter counts only as the first word, as in "w (kg)" but not "Vitamin V".
    const auto has = [&](std::string_view list) {
        return std::ranges::any_of(words, [&](const std::string& word) {
            return (word.size() > 1 || &word == words.data()) && is_among(list, word);
        });
    };
    const bool heavy = has(weight_words) || has(bulk_words);
    const bool dear = has(value_words) || has(price_words) || has(cost_words);
    if (has(capacity_words) || (words.size() == 1 && words[0] == "budget") ||
        (has(weight_words) && has(limit_words)))
        return Meaning::Capacity;

    // "Value per kg" is a ratio, and "Value per item" is not.
    const auto per = std::ranges::find_if(
        words, [](const std::string& word) { return is_among(per_words, word); });
    const bool by_measure =
        per != words.end() && per + 1 != words.end() &&
        std::ranges::any_of(std::array{weight_words, bulk_words, value_words, cost_words},
                            [&](std::string_view list) { return is_among(list, per[1]); });
    if (has(ratio_words) || (by_measure && (dear || per == words.begin())) ||
        (has(value_words) && has(weight_words) && has(" to ")))
        return Meaning::Ratio;

    if (has(weight_words)) return Meaning::Weight;
    if (has(value_words)) return Meaning::Value;
    if (has(price_words)) return Meaning::Price;
    if (has(cost_words)) return Meaning::Cost;
    if (heavy) return Meaning::Bulk;
    const bool only_names = std::ranges::all_of(
        words, [](const std::string& word) { return is_among(name_words, word); });
    return (only_names && !words.empty()) || heading == "#" ||
                   (!words.empty() && words.back() == "id")
               ? Meaning::Name
               : Meaning::Unknown;
}

std::string find_weight_unit(std::string_view text) {
    for (const std::string& word : words_of(text)) {
        if (is_among(" kg g lb oz ", word)) return word.substr(0, 2);
    }
    return {};
}

bool is_plain_label(std::string_view label) {
    return std::ranges::all_of(words_of(label), [](const std::string& word) {
        return word == "budget" ||
               std::ranges::any_of(
                   std::array{value_words, weight_words, bulk_words, name_words, capacity_words,
                              limit_words, total_words, filler_words},
                   [&](std::string_view list) { return is_among(list, word); });
    });
}

SummaryLikelihood summary_likelihood(std::string_view label) {
    const std::vector<std::string> words = words_of(label);
    const auto has = [&](std::string_view list) {
        return std::ranges::any_of(words,
                                   [&](const std::string& word) { return is_among(list, word); });
    };
    if (has(total_words))
        return is_plain_label(label) ? SummaryLikelihood::Surely : SummaryLikelihood::Possibly;
    return has(statistic_words) ? SummaryLikelihood::Possibly : SummaryLikelihood::None;
}

}  // namespace parlour::knapsack
