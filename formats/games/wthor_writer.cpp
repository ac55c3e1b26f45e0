#include "formats/games/wthor_writer.hpp"

#include <limits>

#include "base/bytes.hpp"
#include "base/system/files.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"

namespace outflank::formats {
namespace {

constexpr std::size_t kMostNames = std::numeric_limits<std::uint16_t>::max();

/// Black's discs, empty squares included, or a count that no board has.
std::uint8_t black_discs_for(std::optional<int> margin) {
    const bool fits =
        margin && *margin >= -kSquareCount && *margin <= kSquareCount && *margin % 2 == 0;
    return fits ? static_cast<std::uint8_t>((kSquareCount + *margin) / 2) : wthor::kUnknownScore;
}

}  // namespace

WthorWriter::NameTable::NameTable(const std::optional<std::filesystem::path>& games,
                                  const wthor::NameFile& kind)
    : kind_{kind} {
    if (games) {
        path_ = std::filesystem::path{*games}.replace_extension(kind.extension);
        for (const std::string& name : wthor::names_beside(*games, kind)) {
            numbers_.emplace(to_latin1(name), static_cast<std::uint16_t>(names_.size()));
            names_.emplace_back(to_latin1(name));
        }
    }
    // The database keeps player 0 for an unknown one, but tournament 0 is a real one.
    if (names_.empty() && kind.extension == wthor::kPlayers.extension) names_.emplace_back("");
}

std::uint16_t WthorWriter::NameTable::number_of(std::string_view name, std::uint16_t former,
                                                bool& is_kept) {
    const std::string stored = to_latin1(printable(name)).substr(0, kind_.name_size - 1);
    if (!name.empty() && (!path_ || to_utf8(stored) != name)) is_kept = false;
    if (!path_) return former;

    std::size_t number = former;
    if (number < names_.size() && names_[number] && names_[number] != stored) {
        const auto known = numbers_.find(stored);
        number = known != numbers_.end() ? known->second : names_.size();
    }
    if (number >= kMostNames) {
        is_kept = false;
        return 0;
    }
    if (number >= names_.size()) names_.resize(number + 1);
    has_grown_ = has_grown_ || (!names_[number] && !stored.empty());
    names_[number] = stored;
    numbers_.emplace(stored, static_cast<std::uint16_t>(number));
    return static_cast<std::uint16_t>(number);
}

void WthorWriter::NameTable::save() const {
    if (!path_ || !has_grown_) return;
    std::string bytes =
        wthor::WthorHeader{.names = static_cast<std::uint16_t>(names_.size()), .board_size = 0}
            .bytes();
    for (const std::optional<std::string>& name : names_) {
        std::string field = name && !name->empty() ? *name : std::string{wthor::kUnknownName};
        field.resize(kind_.name_size);
        bytes += field;
    }
    system::replace_file(*path_, bytes);
}

WthorWriter::WthorWriter(const std::optional<std::filesystem::path>& file)
    : players_{file, wthor::kPlayers}, tournaments_{file, wthor::kTournaments} {}

std::string WthorWriter::add(const Record& record) {
    if (record.game.start().rules() != Rules::Othello) {
        throw Error{"wthor holds only games under othello's rules"};
    }
    if (!record.has_usual_start()) throw Error{"wthor holds only games from the usual start"};
    for (const Part part : {Part::Site, Part::Comments, Part::Notes, Part::Answers, Part::Id}) {
        drop(record, part);
    }
    note_year(record);
    wthor::WthorGame game{.names = numbers_of(record)};
    set_scores(record, game);
    for (std::size_t count = 0; const Game::Step& step : record.game.history()) {
        if (step.move.is_pass()) continue;
        const Square square = step.move.square();
        game.moves[count++] = static_cast<std::uint8_t>(10 * square.row() + square.column() + 11);
    }
    append_value(games_, game);
    ++header_.games;
    return {};
}

WthorNumbers WthorWriter::numbers_of(const Record& record) {
    WthorNumbers numbers = record.wthor_numbers;
    bool keeps_event = true;
    bool keeps_players = true;
    numbers.event = tournaments_.number_of(record.event, numbers.event, keeps_event);
    for (const Colour colour : {Colour::Black, Colour::White}) {
        numbers.players[colour] =
            players_.number_of(record.players[colour], numbers.players[colour], keeps_players);
    }
    if (!keeps_event) drop(record, Part::Event);
    if (!keeps_players) drop(record, Part::Players);
    return numbers;
}

void WthorWriter::set_scores(const Record& record, wthor::WthorGame& game) {
    const std::optional<GameResult> result = record.final_result();
    std::optional<int> margin;
    if (result && result->black_margin) margin = result->black_margin->count();
    game.discs = black_discs_for(margin);
    if (game.discs == wthor::kUnknownScore) drop(record, Part::Result);

    // All the theoretical scores of a file are taken at the same point.
    const int empties = to_integer(record.tag(tags::kPerfectEmpties)).value_or(0);
    if (header_.empties == 0 && empties > 0 && empties < kSquareCount) {
        header_.empties = static_cast<std::uint8_t>(empties);
    }
    const bool fits = empties > 0 && empties == header_.empties;
    game.perfect_discs =
        black_discs_for(fits ? to_integer(record.tag(tags::kPerfectScore)) : std::nullopt);
    const std::size_t tags_kept = game.perfect_discs == wthor::kUnknownScore ? 0 : 2;
    if (record.tags.size() > tags_kept) drop(record, Part::Tags);
}

void WthorWriter::note_year(const Record& record) {
    const std::string_view digits = std::string_view{record.date}.substr(0, 4);
    const bool has_year = skip_while(record.date, 0, is_digit) == 4;
    const auto year = static_cast<std::uint16_t>(has_year ? to_integer(digits).value_or(0) : 0);
    if (header_.games == 0) header_.year = year;
    has_one_year_ = has_one_year_ && year == header_.year;
    if (has_year && record.date == digits) {
        ++games_with_year_alone_;
    } else {
        drop(record, Part::Date);
    }
}

std::string WthorWriter::finish() {
    if (!has_one_year_) {
        header_.year = 0;
        if (games_with_year_alone_ > 0) count_losses(Part::Date, games_with_year_alone_);
    }
    players_.save();
    tournaments_.save();
    return header_.bytes() + games_;
}

}  // namespace outflank::formats
